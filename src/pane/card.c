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

/* Leaves out what a key's hint or another rule's sentence already tells. */
static void list_twists(struct panel *panel, int twists)
{
    int unsaid = TWIST_BONUS | TWIST_COIL | TWIST_VENOM | (twists & TWIST_BOA ? TWIST_RIVAL : 0);

    for (int i = 0; i < TWISTS; i++)
        if (twists & ~unsaid & 1 << i)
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

/* A record does not hold the stage's comment, so it is looked up. A race has no pack, but is most
 * likely on a stage of the journey. */
static struct message hint_for(const struct app *app, const struct stage *stage)
{
    struct path source = app->run->races ? (struct path){"journey"} : launch_source(app);
    struct level level = {0};
    struct pack pack = {0};
    struct message hint;

    if (*source.text && !app->run->game->rules.first_stage && !app->run->races)
        catalog_load(source.text, &level, IGNORE_ERROR);
    else if (*source.text && pack_open(&pack, source.text, IGNORE_ERROR) &&
             catalog_find(&pack.stages, stage->name) >= 0)
        catalog_read(&pack.stages.items[catalog_find(&pack.stages, stage->name)], &level,
                     IGNORE_ERROR);
    message_set(&hint, "%s", *level.comment ? _(level.comment) : "");
    level_free(&level);
    pack_free(&pack);
    return hint;
}

static struct line stage_title(const struct game *game)
{
    const char *name = C_("level", game_stage(game)->name);
    struct line line = {0};

    if (game->rules.first_stage)
        line_add(&line, STYLE_ACCENT,
                 text_same(game->rules.pack, "secret") ? _("Secret stage %d: %s")
                                                       : _("Stage %d: %s"),
                 game->rules.first_stage + game->journey.stage, name);
    else
        line_add(&line, STYLE_ACCENT, game->rules.daily ? _("The daily game: %s") : _("Stage: %s"),
                 name);
    return line;
}

static void add_asks(struct panel *panel, const struct game *game)
{
    const struct stage *stage = game_stage(game);
    const struct goal *goal = &stage->goal;
    struct line line = {0};
    struct line feat = {0};

    aim_ask(&line, STYLE_STRONG, goal->aim, goal->quota);
    if (goal->aim == AIM_EAT || (game->journey.door != NO_CELL && goal->aim != AIM_EXIT))
        line_add(&line, STYLE_STRONG, " %s", _("Then take the golden exit."));
    else if (aim_racer(game) != NO_SEAT)
        line_add(&line, STYLE_STRONG, " %s", _("Be the first."));
    else if (goal->aim == AIM_CATCH && stage->drawing &&
             goal->quota > aim_drawn(AIM_CATCH, stage->drawing))
        line_add(&line, STYLE_PLAIN, " %s", _("More will come."));
    panel_append(panel, &line);
    if (!goal->feat_quota)
        return;
    line_add(&feat, STYLE_ACCENT, "%s ", theme_rare_glyph("★", "*"));
    aim_ask(&feat, STYLE_DIM, goal->feat, goal->feat_quota);
    panel_append(panel, &feat);
}

static void explain_stage(const struct app *app, struct game_view *view)
{
    const struct game *game = view->game;
    struct panel *panel = &view->panel;
    struct message hint = hint_for(app, game_stage(game));
    struct line ghost = {0};

    *panel_line(panel) = stage_title(game);
    add_asks(panel, game);
    if (view->ghost && app->run->best_ms)
        line_add(&ghost, STYLE_DIM, _("The faint snake is your best run: %s"),
                 describe_tenths(app->run->best_ms).text);
    else if (view->ghost)
        line_add(&ghost, STYLE_DIM, _("The faint snake is your best run today: %d."), view->best);
    if (ghost.length > 0 && !app->run->races)
        panel_append(panel, &ghost);
    if (!*hint.text || (!game->rules.first_stage && !app->run->races))
        list_twists(panel, game->twists);
    if (*hint.text)
        panel_add(panel, STYLE_PLAIN, "%s", hint.text);
    if (game->rules.daily && !app->run->races)
        panel_add(panel, STYLE_DIM, "%s", daily_deadline((int)game->rules.seed).text);
}

bool card_write(const struct app *app, struct game_view *view)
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
    struct panel *panel = &view->panel;
    if (!view->captioned || panel->count == 0 ||
        line_width(&panel->lines[panel->count - 1]) > canvas_columns())
        return true;
    view->footer = panel->lines[--panel->count];
    return false;
}
