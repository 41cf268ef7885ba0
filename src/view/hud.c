#include "view/hud.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/unicode.h"
#include "game/aims.h"
#include "game/things.h"
#include "view/aim_words.h"
#include "view/art.h"
#include "view/verdict.h"

enum {
    GAUGE_CELLS = 4,
    SHORT_NAME = 5,
    LEADER_NAME = 8,
    BAR_COLUMNS = 9,
    MULTIPLIER_COLUMNS = BAR_COLUMNS + 5, /* which the leaders leave free for the corner */
    ROOMY_COLUMNS = 56,
    CUT_NEWS_MOVES = 12,
    HURRY_MS = 16000
};

struct phrase hud_short_name(const char *name, int columns)
{
    const char *slash = strchr(name, '/');
    const char *part = slash && columns_of(name) > columns ? slash : name;

    return phrase_of("%.*s", columns_fitting(part, columns), part);
}

struct phrase hud_name(const struct game_view *view, int seat)
{
    const struct rules *rules = &view->game->rules;
    enum driver driver = rules->seat[seat].driver;
    if (text_same(rules->seat[seat].name, rival_names[seat])) /* A record has no capitals. */
        return phrase_of("%s", rival_names[seat]);
    if (*rules->seat[seat].name)
        return unicode_for_terminal(rules->seat[seat].name);
    if (seat == view->you || driver_is_rival(driver))
        return phrase_of("%s", seat == view->you ? _("You") : rival_names[seat]);
    if (rules_count(rules, driver) == 1 && driver != DRIVER_BOT)
        /* TRANSLATORS: Snakes' names. "Pilot" is the autopilot. */
        return phrase_of(driver == DRIVER_PERSON ? _("Player") : _("Pilot"));
    return phrase_of(driver == DRIVER_PERSON ? _("Player %d")
                     : driver == DRIVER_BOT  ? _("Bot %d")
                                             : _("Pilot %d"),
                     seat + 1);
}

void hud_player(struct line *line, const struct game_view *view, int seat)
{
    glyphs_swatch(line, seat);
    line_add(line, STYLE_STRONG, " %s", hud_name(view, seat).text);
}

static void add_gauge(struct line *line, const struct game *game, int seat)
{
    int waiting = game->snake[seat].cooldown * GAUGE_CELLS;
    int full =
        GAUGE_CELLS - (waiting + game->edition->venom.cooldown - 1) / game->edition->venom.cooldown;

    line_add(line, STYLE_PLAIN, " ");
    for (int cell = 0; cell < GAUGE_CELLS; cell++)
        line_add(line, cell < full ? INK_SNAKE + seat : STYLE_DIM, "%s",
                 cell < full ? theme_glyph("■", "=") : theme_glyph("·", "."));
}

static void add_spit(struct line *line, const struct game *game)
{
    /* TRANSLATORS: This and the next are labels on the status line, which may have only 40 columns.
     */
    line_add(line, STYLE_PLAIN, "  %s", _("Spit"));
    add_gauge(line, game, 0);
}

static void add_standing(struct line *line, const struct game_view *view, int seat,
                         int name_columns, bool detailed)
{
    const struct game *game = view->game;
    bool away = view->away & 1U << seat && seat != view->you;
    struct phrase name = away ? phrase_of(_("(away)")) : hud_name(view, seat);

    /* Part of a login still tells who it is, but part of a word is only noise. */
    if ((away || !*game->rules.seat[seat].name) && columns_of(name.text) > name_columns)
        name = away ? phrase_of("--") : phrase_of("%s", "");
    glyphs_swatch(line, seat);
    if (name_columns > 0)
        line_add(line,
                 away                ? STYLE_DIM
                 : seat == view->you ? STYLE_STRONG
                                     : STYLE_PLAIN,
                 "%s%s", name_columns > SHORT_NAME ? " " : "",
                 hud_short_name(name.text, name_columns).text);
    line_add(line, STYLE_STRONG, "%s %d", name_columns > SHORT_NAME && *name.text ? ":" : "",
             game_standing(game, seat));
    if (game_has(game, TWIST_VENOM) && detailed)
        add_gauge(line, game, seat);
    if (game->winning_length && detailed)
        line_add(line, STYLE_DIM, " %2d/%d", game->snake[seat].length, game->winning_length);
    line_add(line, STYLE_PLAIN, "%s", name_columns > SHORT_NAME ? "   " : " ");
}

/* With as much as there is room for. The player's own details go last. */
static void add_standings(struct line *line, const struct game_view *view, int columns)
{
    static const int name_columns[] = {16, 16, 8, SHORT_NAME, 0};

    for (int attempt = 0; attempt < COUNT(name_columns); attempt++) {
        *line = (struct line){0};
        for (int seat = 0; seat < view->game->rules.seats; seat++)
            add_standing(line, view, seat, name_columns[attempt],
                         attempt == 0 || seat == view->you);
        if (line_width(line) - 1 <= columns)
            return;
    }
}

/* In order of score, as many as there is room for, and always the player. */
static void add_leaders(struct line *line, const struct game_view *view, int columns)
{
    const struct game *game = view->game;
    struct line entries[SEATS_MAX] = {0};
    int own = view->you == NO_SEAT ? 0 : game_place(game, view->you);

    for (int seat = 0; seat < game->rules.seats; seat++)
        add_standing(&entries[game_place(game, seat)], view, seat, LEADER_NAME, false);
    columns -= line_width(&entries[own]);
    for (int place = 0; place < game->rules.seats; place++) {
        columns -= place == own ? 0 : line_width(&entries[place]);
        if (place == own || columns >= 0)
            line_append(line, &entries[place]);
    }
}

static void add_feat(struct line *line, const struct game *game, const struct goal *goal)
{
    int stars = game->journey.stars[game->journey.stage];
    bool met = stars ? stars & STAR_FEAT : aim_is_met(game, (enum aim)goal->feat, goal->feat_quota);

    line_add(line, met ? STYLE_ACCENT : STYLE_DIM, "  %s ",
             met ? theme_rare_glyph("★", "*") : theme_glyph("·", "."));
    aim_count(line, met ? STYLE_ACCENT : STYLE_DIM, game, goal->feat, goal->feat_quota);
}

static void add_progress(struct line *line, const struct game *game, bool roomy)
{
    const struct goal *goal = &game_stage(game)->goal;
    int racer = aim_racer(game);

    if (game->rules.first_stage)
        line_add(
            line, STYLE_PLAIN, roomy ? "%s  " : "%s ",
            phrase_of(roomy ? _("Stage %d") : "%d", game->rules.first_stage + game->journey.stage)
                .text);
    for (int life = 1; game->rules.lives > 1 && life <= game->journey.lives; life++)
        line_add(line, INK_FOOD, life < game->journey.lives ? "%s" : "%s  ",
                 theme_rare_glyph("♥", "+"));
    bool met = aim_is_met(game, (enum aim)goal->aim, goal->quota);
    if (game->journey.stars[game->journey.stage])
        line_add(line, STYLE_ACCENT, _("Done!"));
    else if (met)
        line_add(line, STYLE_ACCENT, _("To the exit!"));
    else
        aim_count(line, met ? STYLE_ACCENT : STYLE_STRONG, game, goal->aim, goal->quota);
    if (racer != NO_SEAT)
        line_add(line, INK_SNAKE + racer, "  %s %d", _("Rival"),
                 game->snake[racer].tally[goal->aim]);
    if (goal->feat_quota && roomy)
        add_feat(line, game, goal);
    line_add(line, game->journey.clock_ms > goal->par * 1000 ? STYLE_DIM : STYLE_PLAIN, "  %s",
             describe_time(game->journey.clock_ms).text);
    if (roomy)
        line_add(line, STYLE_DIM, " %s",
                 phrase_of(_("par %s"), describe_time(goal->par * 1000).text).text);
    line_add(line, STYLE_PLAIN, "  ");
}

static void add_lead(struct line *line, int columns, const char *gap, int lead)
{
    if (lead)
        line_offer(line, columns, lead > 0 ? INK_SNAKE : INK_FOOD, "%s%s", gap,
                   phrase_of(lead > 0 ? _("%d ahead") : _("%d behind"), abs(lead)).text);
}

void hud_lead(struct line *line, const struct game *game, const struct game *ghost)
{
    const struct snake *ours = &game->snake[0];
    const struct snake *theirs = &ghost->snake[0];
    int aim = rules_is_try(&game->rules) ? game_stage(game)->goal.aim : AIMS;

    add_lead(line, LINE_SIZE, "",
             aim < AIMS ? ours->tally[aim] - theirs->tally[aim] : ours->score - theirs->score);
}

static void add_race(struct line *line, const struct game_view *view, int columns)
{
    const struct game *game = view->game;
    int rival = game_best_rival(game);

    line_add(line, STYLE_PLAIN, "   ");
    glyphs_swatch(line, rival);
    line_add(line, STYLE_PLAIN, " %s %d", hud_name(view, rival).text, game->snake[rival].score);
    add_lead(line, columns, "  ", game->snake[0].score - game->snake[rival].score);
}

static void add_bar(struct line *line, int ink, int left, int whole)
{
    for (int column = 0; column < BAR_COLUMNS; column++) {
        bool lit = column * whole < left * BAR_COLUMNS;
        line_add(line, lit ? ink : STYLE_DIM, "%s",
                 lit ? theme_rare_glyph("━", "=") : theme_glyph("─", "."));
    }
}

void hud_countdown(struct line *line, const struct game_view *view)
{
    const struct game *game = view->game;
    const struct snake *snake = &game->snake[max(view->you, 0)];
    int gold = things_find_prize(game);

    if (snake_multiplier(snake) > 1 && game->mode->chain_gap) {
        line_add(line, STYLE_ACCENT, "%s%d ", theme_glyph("×", "x"), snake_multiplier(snake));
        add_bar(line, INK_ACCENT, snake->chain_until - game->beat, game->mode->chain_gap);
    } else if (snake_multiplier(snake) > 1 && !rules_is_try(&game->rules)) {
        /* TRANSLATORS: A multiplier, as in "Points ×2". */
        line_add(line, STYLE_ACCENT, _("Points %s%d"), theme_glyph("×", "x"),
                 snake_multiplier(snake));
    } else if (gold != NO_CELL) {
        line_add(line, STYLE_ACCENT, "+%d ", thing_score(game, gold));
        add_bar(line, INK_ACCENT, thing_moves_left(game, gold), thing_lifetime(game));
    } else if (game->move < game->spell_until) {
        int ink = thing_arts[game->spell].style & STYLE_INK;
        line_add(line, ink, "%s ", _(thing_arts[game->spell].spell));
        add_bar(line, ink, game->spell_until - game->move, thing_types[game->spell].spell_moves);
    }
}

static void add_misfit(struct line *line, const struct game *game)
{
    int excess = aim_progress(game, AIM_LENGTH) - game_stage(game)->goal.quota;

    if (game->phase == PHASE_PLAYING && !game->snake[0].growth && excess)
        line_add(line, STYLE_ACCENT, excess > 0 ? _("Too long by %d") : _("Too short by %d"),
                 abs(excess));
}

void hud_legend(struct line *line, const struct game *game)
{
    /* TRANSLATORS: Boa is a rival's name. These, and the notes on items, have at most 40 columns.
     */
    static const char *const boa[] = {N_("Boa circles its lair."), N_("Boa is hunting you!"),
                                      N_("Boa is furious, and spits!")};

    if (game->snake[0].fate != FATE_ALIVE && game->mode->time_limit_ms &&
        rules_count(&game->rules, DRIVER_PERSON) == 1)
        verdict_crash(line, game, 0);
    else if (game->snake[0].cut_at > game->round_began &&
             game->move - game->snake[0].cut_at < CUT_NEWS_MOVES && !game->match)
        line_add(line, INK_FOOD | STYLE_BOLD, _("Your tail was cut off!"));
    else if (game_stage(game) && game_stage(game)->goal.aim == AIM_LENGTH)
        add_misfit(line, game);
    else if (game_has(game, TWIST_BOA) && game_has(game, TWIST_VENOM) &&
             game->phase == PHASE_PLAYING)
        line_add(line, STYLE_ACCENT, "%s",
                 _(boa[min(game->snake[0].tally[AIM_RIVALS], COUNT(boa) - 1)]));
    for (int kind = 0; kind < THING_KINDS && line->length == 0; kind++)
        if (game->lying[kind] && thing_arts[kind].legend)
            line_add(line, thing_arts[kind].style, "%s", _(thing_arts[kind].legend));
}

void hud_stars(struct line *line, int stars)
{
    for (int star = STAR_CLEARED; star <= STAR_UNDER_PAR; star <<= 1)
        line_add(line, stars & star ? STYLE_ACCENT : STYLE_DIM, "%s",
                 stars & star ? theme_rare_glyph("★", "*") : theme_glyph("·", "."));
}

void hud_status(struct line *line, const struct game_view *view, int columns)
{
    const struct game *game = view->game;
    int score = game->snake[0].score;

    if (game->mode->time_limit_ms) {
        int left_ms = max(game->mode->time_limit_ms - game->played_ms + 999, 0);
        line_add(line, left_ms < HURRY_MS ? INK_FOOD | STYLE_BOLD : STYLE_STRONG, "%s   ",
                 describe_time(left_ms).text);
    }
    if (game->match && game->mode->time_limit_ms)
        add_leaders(line, view, columns - line_width(line) - MULTIPLIER_COLUMNS);
    else if (game->match)
        add_standings(line, view, columns);
    if (game->match)
        return;
    if (game_stage(game)) {
        struct line roomy = *line;
        add_progress(&roomy, game, true);
        add_progress(line, game, columns >= ROOMY_COLUMNS && line_width(&roomy) <= columns);
    }
    if (game->rules.stage_count == 1 && !game->rules.daily) {
        int aim = game_stage(game)->goal.aim;
        struct line spit = {0};
        if (game_has(game, TWIST_VENOM))
            add_spit(&spit, game);
        if (aim != AIM_LENGTH && aim != AIM_GROW && !game->journey.stars[0])
            line_offer(line, columns - line_width(&spit), STYLE_DIM, _("Length %d"),
                       snake_full_length(game->snake));
        line_append(line, &spit);
        return;
    }
    line_add(line, STYLE_PLAIN, "%s ", _("Score"));
    line_add(line, view->best && score > view->best ? STYLE_ACCENT : STYLE_STRONG, "%d", score);
    if (game_has(game, TWIST_VENOM))
        add_spit(line, game);
    if (game->mode->time_limit_ms && game->rules.seats == 1 && columns >= ROOMY_COLUMNS)
        line_add(line, STYLE_DIM, "   %s",
                 phrase_of(_("Length %d"), snake_full_length(game->snake)).text);
    if (!game_stage(game) && game->rules.seats > 1)
        add_race(line, view, columns);
    else if (view->best && score > view->best)
        line_offer(line, columns, STYLE_ACCENT, "   %s", _("Best yet!"));
    else if (view->best && !game_stage(game))
        line_offer(line, columns, STYLE_DIM, "   %s", phrase_of(_("Best %d"), view->best).text);
}
