#include "cli/tasks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "net/relay.h"
#include "run/setup.h"
#include "store/pack.h"
#include "store/preferences.h"

/* This comes before curses starts, so the terminal's own line editing works. */
static bool ask_player(char player[PLAYER_SIZE], struct message *error)
{
    char line[256];

    while (isatty(STDIN_FILENO)) {
        fprintf(stderr, "%s ", _("Your name, for your saved games and scores:"));
        ssize_t length = read(STDIN_FILENO, line, sizeof line - 1);
        if (length <= 0)
            break;
        line[length] = '\0';
        line[strcspn(line, "\r\n")] = '\0';
        if (value_player(text_trim(line), player, error))
            return true;
        fprintf(stderr, "%s\n", error->text);
    }
    return fail(error, _("--player needs a name"));
}

static bool gives_rules(const struct settings *line)
{
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (setting->kind == SETTING_RULE && setting_is_given(line, setting->name))
            return true;
    return false;
}

static void fill_menu(struct request *request, const struct settings *line,
                      const struct settings *configured, int argc, char *argv[])
{
    struct request recalled = {.settings = *configured};
    const char *no_color = getenv("NO_COLOR");

    preferences_recall(&recalled.settings);
    request->choices = request->settings;
    request->choices.bot_count = 0;
    request->choices.look = recalled.settings.look;
    if (!gives_rules(line) || line->rules.daily)
        request->choices.rules = recalled.settings.rules;
    /* The menu has no row for these, so they would stay in force unseen. */
    if (request->task != TASK_MENU)
        request->choices.rules.daily = request->choices.rules.seeded = false;
    request->choices.rules.stage = 0;
    pack_pin(&request->choices.rules.level);

    options_parse(&recalled, argc, argv, IGNORE_ERROR);
    request->look = recalled.settings.look;
    /* A theme asked for by name beats NO_COLOR, as that convention has it; a remembered one does
     * not. */
    if (no_color && *no_color && !setting_is_given(line, "theme") &&
        !setting_is_given(configured, "theme"))
        request->look.theme = THEME_MONO;
}

bool request_gather(struct request *request, const struct request *line, int argc, char *argv[],
                    struct message *error)
{
    struct config config = {default_settings, bindings_set, &request->bindings};

    if (line->task < TASK_VERIFY && !preferences_load(&config, error))
        return false;
    if (config.settings.rules.daily && !setting_is_given(&config.settings, "mode"))
        config.settings.rules.mode = MODE_JOURNEY;
    request->settings = config.settings;
    /* Everyone's daily game is the same, apart from rules given with it. */
    if (line->settings.rules.daily)
        setup_daily(&request->settings);
    options_parse(request, argc, argv, error);
    if (relay_is_wanted() &&
        (request->task == TASK_MENU || request->task == TASK_ARENA || request->task == TASK_JOIN))
        request->task = TASK_RELAY;
    if (request->asks_player && request->task < TASK_VERIFY && request->task != TASK_RELAY &&
        !ask_player(request->player, error))
        return false;
    path_set_player(request->player);
    if (request->task < TASK_RELAY)
        fill_menu(request, &line->settings, &config.settings, argc, argv);
    return true;
}
