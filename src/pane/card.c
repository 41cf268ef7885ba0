#include "pane/card.h"

#include <string.h>

#include "app/hints.h"
#include "game/mode.h"
#include "game/twists.h"
#include "run/daily.h"
#include "store/catalog.h"
#include "view/aim_words.h"
#include "view/hud.h"

bool card_is_due(const struct game *game)
{
    if (game_stage(game))
        return game->move == game->round_began && game->journey.crashes == 0;
    return (game->rules.seats > 1 || game->rules.twists || game->mode->time_limit_ms) &&
           game->move == 0;
}

static void add_player(struct line *line, const struct app *app, const struct game_view *view,
                       int seat)
{
    if (app->run->people == 1) {
        glyphs_swatch(line, seat);
        line_add(line, STYLE_STRONG, " This snake is yours.");
        return;
    }
    hud_player(line, view, seat);
    line_add(line, STYLE_DIM, " steers with ");
    hints_add_steering(line, app, seat ? ACTION_UP2 : ACTION_UP, true);
    if (game_has(view->game, TWIST_VENOM)) {
        line_add(line, STYLE_DIM, ", spits with ");
        hints_add_keys(line, app, seat ? ACTION_FIRE2 : ACTION_FIRE, true, 1);
    }
}

static void list_twists(struct panel *panel, int twists)
{
    for (int i = 0; i < TWISTS; i++)
        if (twists & ~(TWIST_BONUS | TWIST_COIL) & 1 << i)
            line_add(panel_line(panel), STYLE_PLAIN, "%s", twist_types[i].summary);
}

static void explain_match(const struct app *app, struct game_view *view)
{
    const struct game *game = view->game;

    if (game->match || game->mode->time_limit_ms)
        line_add(panel_line(&view->panel), STYLE_PLAIN, "%s", game->mode->summary);
    else if (game->rules.seats > 1)
        line_add(panel_line(&view->panel), STYLE_PLAIN,
                 "Rivals come back from a crash. You do not.");
    list_twists(&view->panel, game->rules.twists);
    for (int seat = 0; game->rules.seats > 1 && seat < app->run->people; seat++)
        add_player(panel_line(&view->panel), app, view, seat);
}

static void introduce_numbered(struct panel *panel, const struct stage *stage, int number)
{
    struct level level;

    catalog_read_builtin(&builtin_stages[number - 1], &level);
    line_add(panel_line(panel), STYLE_ACCENT, "Stage %d: %s", number, stage->name);
    if (strcmp(level.name, stage->name) == 0)
        line_add(panel_line(panel), STYLE_PLAIN, "%s", level.comment);
    level_free(&level);
}

static void introduce_by_twists(struct panel *panel, const struct game *game)
{

    line_add(panel_line(panel), STYLE_ACCENT,
             game->rules.daily ? "The daily game: %s" : "Stage: %s", game_stage(game)->name);
    list_twists(panel, game->twists);
}

static void explain_stage(struct game_view *view)
{
    const struct game *game = view->game;
    int number = game->rules.first_stage ? game->rules.first_stage + game->journey.stage : 0;

    if (number && number <= STAGES_MAX)
        introduce_numbered(&view->panel, game_stage(game), number);
    else
        introduce_by_twists(&view->panel, game);
    const struct goal *goal = &game_stage(game)->goal;
    struct line *line = panel_line(&view->panel);
    aim_ask(line, STYLE_STRONG, goal->aim, goal->quota);
    if (goal->aim == AIM_EAT || (game->journey.door != NO_CELL && goal->aim != AIM_EXIT))
        line_add(line, STYLE_STRONG, " Then take the golden exit.");
    if (goal->feat_quota) {
        line_add(line, STYLE_ACCENT, "  %s ", theme_rare_glyph("★", "*"));
        aim_ask(line, STYLE_DIM, goal->feat, goal->feat_quota);
    }
    if (game->rules.daily)
        line_add(panel_line(&view->panel), STYLE_DIM, "%s",
                 daily_deadline((int)game->rules.seed).text);
    if (view->ghost)
        line_add(panel_line(&view->panel), STYLE_DIM, "The faint snake is your best run today: %d.",
                 view->best);
}

void card_write(const struct app *app, struct game_view *view)
{
    if (game_stage(view->game))
        explain_stage(view);
    else
        explain_match(app, view);
    if (game_has(view->game, TWIST_VENOM) && app->run->people == 1)
        line_add(panel_line(&view->panel), STYLE_DIM, "%s spits when the gauge at the top is full.",
                 hints_key(app, ACTION_FIRE).text);
}
