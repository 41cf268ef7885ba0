#include "cli/options.h"

#include <getopt.h>
#include <string.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "game/mode.h"
#include "net/ssh.h"

enum { GAMES_MAX = 100000000, LONG_ONLY = 256, SPECS_MAX = 64 };
enum { USAGE_COLUMNS = 27, HELP_COLUMNS = 79 };

static bool set_record(struct request *request, const char *value, struct message *error)
{
    request->settings.record = value;
    return *value || fail(error, _("a file's name is needed"));
}

static bool set_bot(struct request *request, const char *value, struct message *error)
{
    if (request->settings.bot_count == SEATS_MAX)
        return fail(error, _("a game has at most %d snakes"), SEATS_MAX);
    request->settings.bots[request->settings.bot_count++] = value;
    return true;
}

static bool set_player(struct request *request, const char *value, struct message *error)
{
    request->asks_player = !value;
    return !value || value_player(value, request->player, error);
}

static bool set_arena(struct request *request, const char *value, struct message *error)
{
    (void)request;
    return !value || ssh_is_address(value) ||
           fail(error, _("'%s' is not of the form USER@HOST"), text_excerpt(value).text);
}

static bool set_games(struct request *request, const char *value, struct message *error)
{
    return value_number(value, 1, GAMES_MAX, &request->games, error);
}

/* An argument in brackets is optional. */
struct spec {
    const char *name;
    char letter;
    const char *argument;
    enum task task; /* TASK_MENU if it asks for none */
    bool (*set)(struct request *request, const char *value, struct message *error);
    const char *help;
};

static const struct spec extras[] = {
    /* clang-format off */
    {"record", 0, "FILE", TASK_MENU, set_record, N_("also write the game's record to FILE")},
    {"bot", 0, "COMMAND", TASK_MENU, set_bot, N_("a program steers a snake; once for each")},
    {"player", 0, "[NAME]", TASK_MENU, set_player, N_("one of several who share an account")},
    {"resume", 'r', NULL, TASK_RESUME, NULL, N_("continue the newest unfinished game")},
    {"replay", 0, "FILE|CODE", TASK_REPLAY, NULL, N_("watch a record")},
    {"race", 0, "FILE|CODE", TASK_RACE, NULL, N_("play that game against its ghost")},
    {"verify", 0, "FILE|CODE", TASK_VERIFY, NULL, N_("re-run a record and print how it went")},
    {"code", 0, "FILE", TASK_CODE, NULL, N_("print a record as one line, to send")},
    {"scores", 0, NULL, TASK_SCORES, NULL, N_("print the score tables")},
    {"stats", 0, NULL, TASK_STATS, NULL, N_("print your lifetime figures")},
    {"levels", 0, NULL, TASK_LEVELS, NULL, N_("list the mazes")},
    {"demo", 0, NULL, TASK_DEMO, NULL, N_("watch the autopilot")},
    {"simulate", 0, "N", TASK_SIMULATE, set_games, N_("N computer games, with no terminal or clock")},
    {"arena", 0, "[USER@HOST]", TASK_ARENA, set_arena, N_("drop into a machine's running game")},
    {"host", 0, NULL, TASK_HOST, NULL, N_("open a match to this machine's other users")},
    {"join", 'j', "[USER[@HOST]]", TASK_JOIN, NULL, N_("play in a hosted match, here or through ssh")},
    {"watch", 0, "[USER[@HOST]]", TASK_WATCH, NULL, N_("watch a hosted match")},
    {"relay", 0, NULL, TASK_RELAY, NULL, N_("the far end of those, which ssh runs")},
    {"help", 'h', NULL, TASK_HELP, NULL, N_("print this help")},
    {"version", 'V', NULL, TASK_VERSION, NULL, N_("print the version")},
    /* clang-format on */
};

static int argument_rule(const struct spec *spec)
{
    if (!spec->argument)
        return no_argument;
    return *spec->argument == '[' ? optional_argument : required_argument;
}

/* Lists every option: the settings, and then the extras. Returns how many. */
static int list_specs(struct spec specs[SPECS_MAX])
{
    int count = 0;

    for (const struct setting *row = setting_table; row->name; row++)
        specs[count++] = (struct spec){row->name, row->letter, row->argument, .help = row->help};
    memcpy(specs + count, extras, sizeof extras);
    return count + COUNT(extras);
}

static const struct spec *spec_of(const struct spec specs[], int count, int code)
{
    for (int i = 0; i < count; i++)
        if (code == (specs[i].letter ? specs[i].letter : LONG_ONLY + i))
            return &specs[i];
    return NULL;
}

static bool refuse(int code, const struct spec *spec, const char *word, struct message *error)
{
    if (spec && code == ':')
        return fail(error, _("--%s needs a value: %s, %s"), spec->name, spec->argument,
                    _(spec->help));
    if (spec)
        return fail(error, _("--%s takes no value"), spec->name);
    if (optopt)
        return fail(error, _("-%c is not an option; --help lists them"), optopt);
    return fail(error, _("%s is not an option; --help lists them"), text_excerpt(word).text);
}

static bool take(struct request *request, const struct spec *spec, const char *value,
                 struct message *error)
{
    const struct setting *setting = setting_named(spec->name);

    if (spec->task != TASK_MENU) {
        if (request->task_option && request->task_option != spec->name)
            return fail(error, _("--%s and --%s do not go together"), request->task_option,
                        spec->name);
        request->task = spec->task;
        request->task_option = spec->name;
        request->subject = value;
    } else if (request->task == TASK_MENU &&
               (setting ? setting->kind == SETTING_RULE : spec->set == set_bot)) {
        request->task = TASK_PLAY;
    }
    bool good = setting ? setting_read(setting, &request->settings, value ? value : "yes", error)
                        : !spec->set || spec->set(request, value, error);
    return good || fail(error, "--%s: %s", spec->name, error->text);
}

bool options_parse(struct request *request, int argc, char *argv[], struct message *error)
{
    struct settings *settings = &request->settings;
    struct spec specs[SPECS_MAX];
    struct option longs[SPECS_MAX] = {0};
    char letters[3 * SPECS_MAX] = "+:";
    int count = list_specs(specs);

    settings->given = 0;
    for (int i = 0; i < count; i++) {
        int rule = argument_rule(&specs[i]);
        longs[i] = (struct option){specs[i].name, rule, NULL,
                                   specs[i].letter ? specs[i].letter : LONG_ONLY + i};
        if (specs[i].letter)
            snprintf(letters + strlen(letters), 4, "%c%.*s", specs[i].letter, rule, "::");
    }
    optind = 1;
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        const struct spec *spec = spec_of(specs, count, code);
        if (!spec)
            return refuse(code, spec_of(specs, count, optopt), argv[optind - 1], error);
        const char *value = spec->argument ? optarg : NULL;
        if (argument_rule(spec) == optional_argument && !value && argv[optind] &&
            *argv[optind] != '-')
            value = argv[optind++];
        if (!take(request, spec, value, error))
            return false;
    }
    /* The config file's maze gives way to a size, and to a mode with a board of its own. */
    if (!setting_is_given(settings, "level") &&
        (setting_is_given(settings, "size") || modes[settings->rules.mode]->no_mazes ||
         (modes[settings->rules.mode]->staged && request->task != TASK_MENU)))
        settings->rules.level.text[0] = '\0';
    if (setting_is_given(settings, "twist") && settings->rules.twists &&
        !settings_take_twists(settings))
        return fail(error, _("--twist goes with the modes classic, feast and rush"));
    if (settings->bot_count &&
        (request->task == TASK_DEMO || request->task == TASK_ARENA || request->task == TASK_HOST))
        return fail(error, _("--bot and --%s do not go together"), request->task_option);
    return optind == argc || fail(error, _("%s is not an option; --help lists them"),
                                  text_excerpt(argv[optind]).text);
}

/* Wraps the text, on a line that has reached the column `indent`. */
static void print_wrapped(FILE *out, const char *text, int indent)
{
    while (*text) {
        int length = columns_wrap(text, HELP_COLUMNS - indent);
        fprintf(out, "%.*s\n", length, text);
        text += length + (text[length] == ' ');
        fprintf(out, "%*s", *text ? indent : 0, "");
    }
}

void options_help(FILE *out, const char *program)
{
    struct spec specs[SPECS_MAX];
    int count = list_specs(specs);
    const char *last = NULL;

    fprintf(out, _("Usage: %s [OPTION]...\n"), program);
    print_wrapped(out, _("Play snake. With no option, open the menu."), 0);
    for (const struct spec *spec = specs; spec < specs + count; spec++) {
        const struct setting *setting = setting_named(spec->name);
        const char *heading = setting && setting->kind == SETTING_RULE
                                  ? _("Rules; any of these goes straight to the board:")
                              : spec->task ? _("Instead of a new game:")
                                           : _("Other options:");
        struct phrase usage =
            phrase_of("--%s %s", spec->name, spec->argument ? spec->argument : "");
        if (!last || strcmp(heading, last) != 0)
            fprintf(out, "\n%s\n", last = heading);

        fprintf(out, "  %-3s %-20s ", spec->letter ? phrase_of("-%c,", spec->letter).text : "",
                usage.text);
        print_wrapped(out, _(spec->help), USAGE_COLUMNS);
    }
    fputc('\n', out);
    print_wrapped(
        out, _("Arrows, WASD or hjkl steer; p pauses; ? shows all keys; q saves and quits."), 0);
    fprintf(out, _("The manual has the rest: man %s\n"), program);
}
