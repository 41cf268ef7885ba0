#include "pane/card.h"

#include <string.h>

#include "app/hints.h"
#include "game/mode.h"
#include "run/daily.h"
#include "store/catalog.h"
#include "view/hud.h"

bool card_is_due(const struct game *game)
{
    if (game_stage(game))
        return game->move == game->round_began && game->journey.crashes == 0;
    return game->rules.seats > 1 && game->move == 0;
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

static void explain_match(const struct app *app, struct game_view *view)
{
    line_add(panel_line(&view->panel), STYLE_PLAIN, "%s",
             view->game->match ? view->game->mode->summary
                               : "Have the highest score when you crash.");
    for (int seat = 0; seat < app->run->people; seat++)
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
    static const char *const twists[TWISTS] = {"Golden fruit.", "Food piles up.", "A rival.",
                                               "Venom.", "No edges."};

    line_add(panel_line(panel), STYLE_ACCENT,
             game->rules.daily ? "The daily game: %s" : "Stage: %s", game_stage(game)->name);
    struct line *line = panel_line(panel);
    line_add(line, STYLE_PLAIN, game->journey.lives == 1 ? "One life." : "%d lives.",
             game->journey.lives);
    for (int i = 0; i < TWISTS; i++)
        if (game_has(game, (enum twist)(1 << i)))
            line_add(line, STYLE_PLAIN, " %s", twists[i]);
}

static void explain_stage(struct game_view *view)
{
    const struct game *game = view->game;
    int number = game->rules.first_stage ? game->rules.first_stage + game->journey.stage : 0;

    if (number && number <= STAGES_MAX)
        introduce_numbered(&view->panel, game_stage(game), number);
    else
        introduce_by_twists(&view->panel, game);
    line_add(panel_line(&view->panel), STYLE_DIM, "Eat %d, then take the golden exit.",
             game_stage(game)->goal.quota);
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
