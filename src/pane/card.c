#include "pane/card.h"

#include "app/hints.h"
#include "app/launch.h"
#include "base/i18n.h"
#include "game/aims.h"
#include "game/mode.h"
#include "game/twists.h"
#include "run/daily.h"
#include "run/race.h"
#include "store/pack.h"
#include "view/aim_words.h"
#include "view/hud.h"

enum { CAPTION_LINES = 3 }; /* So many fit round a board that fills the window. */

bool card_is_due(const struct run *run)
{
    const struct game *game = run->game;

    if (run->races && game->move == 0)
        return true;
    if (game_stage(game) && run->repeated && game->move == 0)
        return false;
    if (game_stage(game))
        return game->move == game->round_began && game->journey.crashes == 0;
    return (game->rules.seats > 1 || game->rules.twists || game->mode->time_limit_ms) &&
           game->move == 0;
}

static void add_player(struct line *line, const struct app *app, const struct game_view *view,
                       int seat)
{
    struct line steering = {0};
    struct line fire = {0};

    hints_add_steering(&steering, app, seat ? ACTION_UP2 : ACTION_UP, true);
    hints_add_keys(&fire, app, seat ? ACTION_FIRE2 : ACTION_FIRE, true, 1);
    glyphs_swatch(line, seat);
    line_add(line, STYLE_STRONG, " ");
    line_add(line, STYLE_STRONG,
             app->run->people == 1               ? _("This snake is yours.")
             : game_has(view->game, TWIST_VENOM) ? _("%s steers with %s, spits with %s")
                                                 : _("%s steers with %s"),
             hud_name(view, seat).text, steering.text, fire.text);
}

static void list_twists(struct panel *panel, int twists)
{
    for (int i = 0; i < TWISTS; i++)
        if (twists & ~(TWIST_BONUS | TWIST_COIL) & 1 << i)
            panel_add(panel, STYLE_PLAIN, "%s", _(twist_types[i].summary));
}

static void explain_match(const struct app *app, struct game_view *view)
{
    const struct game *game = view->game;

    if (game->match || game->mode->time_limit_ms)
        panel_add(&view->panel, STYLE_PLAIN, "%s", _(game->mode->summary));
    else if (game->rules.seats > 1)
        panel_add(&view->panel, STYLE_PLAIN, _("Rivals come back from a crash. You do not."));
    list_twists(&view->panel, game->rules.twists);
    for (int seat = 0; game->rules.seats > 1 && seat < app->run->people; seat++)
        add_player(panel_line(&view->panel), app, view, seat);
}

/* A record does not hold the stage's comment, so it is looked up. */
static bool add_hint(struct panel *panel, const struct app *app, const struct stage *stage)
{
    struct path source = launch_source(app);
    struct level level = {0};
    struct pack pack = {0};

    if (*source.text && !app->run->game->rules.first_stage)
        catalog_load(source.text, &level, IGNORE_ERROR);
    else if (*source.text && pack_open(&pack, source.text, IGNORE_ERROR) &&
             catalog_find(&pack.stages, stage->name) >= 0)
        catalog_read(&pack.stages.items[catalog_find(&pack.stages, stage->name)], &level,
                     IGNORE_ERROR);
    bool hinted = *level.comment;
    if (hinted)
        panel_add(panel, STYLE_PLAIN, "%s", _(level.comment));
    level_free(&level);
    pack_free(&pack);
    return hinted;
}

static void explain_stage(const struct app *app, struct game_view *view)
{
    const struct game *game = view->game;
    const struct stage *stage = game_stage(game);
    struct line *title = &view->panel.lines[view->panel.count];

    if (game->rules.first_stage)
        panel_add(&view->panel, STYLE_ACCENT,
                  text_same(game->rules.pack, "secret") ? _("Secret stage %d: %s")
                                                        : _("Stage %d: %s"),
                  game->rules.first_stage + game->journey.stage, C_("level", stage->name));
    else
        panel_add(&view->panel, STYLE_ACCENT,
                  game->rules.daily ? _("The daily game: %s") : _("Stage: %s"),
                  C_("level", stage->name));
    if (!add_hint(&view->panel, app, stage) || !game->rules.first_stage)
        list_twists(&view->panel, game->twists);
    const struct goal *goal = &game_stage(game)->goal;
    struct line *line = panel_line(&view->panel);
    aim_ask(line, STYLE_STRONG, goal->aim, goal->quota);
    if (goal->aim == AIM_EAT || (game->journey.door != NO_CELL && goal->aim != AIM_EXIT))
        line_add(line, STYLE_STRONG, " %s", _("Then take the golden exit."));
    else if (aim_racer(game) != NO_SEAT)
        line_add(line, STYLE_STRONG, " %s", _("Be the first."));
    else if (goal->aim == AIM_CATCH && stage->drawing &&
             goal->quota > aim_drawn(AIM_CATCH, stage->drawing))
        line_add(line, STYLE_PLAIN, " %s", _("More will come."));
    if (goal->feat_quota) {
        struct line feat = {0};
        line_add(&feat, STYLE_ACCENT, "%s ", theme_rare_glyph("★", "*"));
        aim_ask(&feat, STYLE_DIM, goal->feat, goal->feat_quota);
        panel_append(&view->panel, &feat);
    }
    if (app->run->races)
        return;
    if (game->rules.daily)
        panel_add(&view->panel, STYLE_DIM, "%s", daily_deadline((int)game->rules.seed).text);
    if (view->ghost && app->run->best_ms)
        line_add(title, STYLE_DIM, "   %s",
                 phrase_of(_("The faint snake is your best run: %s"),
                           describe_tenths(app->run->best_ms).text)
                     .text);
    else if (view->ghost)
        panel_add(&view->panel, STYLE_DIM, _("The faint snake is your best run today: %d."),
                  view->best);
}

void card_write(const struct app *app, struct game_view *view)
{
    if (app->run->races)
        panel_add(&view->panel, STYLE_ACCENT, "%s",
                  race_challenge(app->run->ghost.source.game).text);
    if (game_stage(view->game))
        explain_stage(app, view);
    else
        explain_match(app, view);
    view->captioned = (game_stage(view->game) || view->game->rules.seats == 1) &&
                      view->panel.count <= CAPTION_LINES;
    if (game_has(view->game, TWIST_VENOM) && app->run->people == 1 && !view->captioned)
        panel_add(&view->panel, STYLE_DIM, /* TRANSLATORS: %s is a key. */
                  _("%s spits when the gauge at the top is full."),
                  hints_key(app, ACTION_FIRE).text);
}
