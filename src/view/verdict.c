#include "view/verdict.h"

#include "base/i18n.h"
#include "base/number.h"
#include "game/aims.h"
#include "game/creatures.h"
#include "game/mode.h"
#include "view/aim_words.h"
#include "view/hud.h"

/* clang-format off */
static const struct {
    const char *named, *yours; /* in a match, about one of its snakes */
    const char *alone;
} fates[] = {
    /* TRANSLATORS: Here and in who wins, %s is a player's name, whose gender is unknown. */
    [FATE_WALL] = {N_("%s hit a wall."), N_("You hit a wall."), N_("The snake hit the wall.")},
    [FATE_SELF] = {N_("%s doubled back and crashed."), N_("You doubled back and crashed."),
                   N_("The snake bit itself.")},
    [FATE_SNAKE] = {N_("%s hit another snake."), N_("You hit another snake."),
                    N_("The snake ran into a rival.")},
    [FATE_HEAD_ON] = {.yours = N_("You met another snake head-on."), .alone = N_("The snake met a rival head-on.")},
    [FATE_VENOM] = {N_("%s took a fatal hit of venom."), N_("You took a fatal hit of venom."),
                    N_("The snake took a fatal hit of venom.")},
    [FATE_CREATURE] = {N_("%s ran into a creature."), N_("You ran into a creature."),
                       N_("The snake ran into a creature.")},
    [FATE_STRUCK] = {N_("%s got struck on the head."), N_("You got struck on the head."),
                     N_("The snake's head was on the marked ground.")},
    [FATE_FIRE] = {N_("%s got burnt."), N_("You got burnt."),
                   N_("The snake's head was over a vent as it fired.")},
    [FATE_COILED] = {N_("%s got coiled."), N_("You got coiled."), N_("The snake was caught in a coil.")},
    [FATE_OUTRACED] = {.alone = N_("The rival got there first.")},
};
/* clang-format on */

static bool goes_by_you(const struct game_view *view, int seat)
{
    return seat == view->you && !*view->game->rules.seat[seat].name;
}

/* What it ran into may have words of its own. */
static const char *explain_crash(const struct game *game)
{
    const struct snake *snake = &game->snake[0];
    int cell = game_ahead(game, snake->head, (enum direction)snake->heading);
    const struct art *art = creature_on(game, cell) ? &creature_arts[creature_on(game, cell)->kind]
                                                    : &tile_arts[game->cells[cell].tile];

    if (snake->fate == FATE_SELF && snake->looped_at + 2 >= game->move &&
        snake->looped_at > snake->caught_at)
        return _("A loop lets you through only if there is prey inside.");
    if (snake->fate == FATE_WALL && !art->crash && game_tile(game, snake->head)->slippery)
        return _("The slide ended, and the snake did not turn.");
    return art->crash && (snake->fate == FATE_WALL || snake->fate == FATE_CREATURE)
               ? _(art->crash)
               : _(fates[snake->fate].alone);
}

void verdict_crash(struct line *line, const struct game *game, int seat)
{
    line_add(line, INK_FOOD | STYLE_BOLD, "%s", _(fates[game->snake[seat].fate].yours));
    line_offer(line, canvas_columns(), STYLE_PLAIN, " %s", _("Back in a moment."));
}

enum prize { PRIZE_POINT, PRIZE_ROUND, PRIZE_MATCH };

static void add_winner(struct line *line, const struct game_view *view, enum prize prize)
{
    enum { LEFT_SIDE, RIGHT_SIDE, YOU, OTHER };
    static const char *const wins[][3] = {
        {N_("The left side wins the point"), N_("The left side wins the round"),
         N_("The left side wins the match")},
        {N_("The right side wins the point"), N_("The right side wins the round"),
         N_("The right side wins the match")},
        {N_("You win the point"), N_("You win the round"), N_("You win the match")},
        {N_("%s wins the point"), N_("%s wins the round"), N_("%s wins the match")},
    };
    const struct game *game = view->game;
    int who = goes_by_you(view, game->winner) ? YOU : OTHER;

    if (game->mode->teams && game->rules.seats > 2) {
        who = game->winner ? RIGHT_SIDE : LEFT_SIDE;
    } else {
        glyphs_swatch(line, game->winner);
        line_add(line, STYLE_STRONG, " ");
    }
    line_add(line, STYLE_STRONG, "%s",
             phrase_fill(_(wins[who][prize]), hud_name(view, game->winner).text).text);
}

static void add_cause(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    bool head_on = false;

    if (game->cause == CAUSE_MISS && view->you != NO_SEAT)
        line_add(panel_line(panel), STYLE_DIM,
                 view->you % 2 == game->winner ? _("The ball went into their goal.")
                                               : _("The ball went into your goal."));
    else if (game->cause == CAUSE_MISS)
        line_add(panel_line(panel), STYLE_DIM,
                 game->winner ? _("The ball went into the left goal.")
                              : _("The ball went into the right goal."));
    else if (game->cause == CAUSE_LENGTH)
        line_add(panel_line(panel), STYLE_DIM, _("Length %d was reached."), game->winning_length);
    else if (game->cause == CAUSE_FULL)
        line_add(panel_line(panel), STYLE_DIM, _("The board is full, so length decides."));
    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        if (snake->fate == FATE_ALIVE || snake->crashed_at != game->round_ended)
            continue;
        if (snake->fate == FATE_HEAD_ON)
            head_on = true;
        else
            line_add(
                panel_line(panel), STYLE_DIM, "%s",
                goes_by_you(view, seat)
                    ? _(fates[snake->fate].yours)
                    : phrase_fill(_(fates[snake->fate].named), hud_name(view, seat).text).text);
    }
    if (head_on)
        line_add(panel_line(panel), STYLE_DIM, _("Snakes met head-on."));
}

static struct line *star_line(struct panel *panel, bool earned)
{
    struct line *line = panel_line(panel);

    line_add(line, earned ? STYLE_ACCENT : STYLE_DIM, "%s ",
             earned ? theme_rare_glyph("★", "*") : theme_glyph("·", "."));
    return line;
}

static void add_feat(struct panel *panel, const struct goal *goal, int stars)
{
    struct line *line = star_line(panel, stars & STAR_FEAT);
    int style = stars & STAR_FEAT ? STYLE_PLAIN : STYLE_DIM;

    if (goal->feat_quota)
        aim_ask(line, style, goal->feat, goal->feat_quota);
    else
        line_add(line, style, _("Lose no life."));
}

void verdict_asks(struct panel *panel, const struct goal *goal, int stars)
{
    aim_ask(star_line(panel, stars & STAR_CLEARED), stars & STAR_CLEARED ? STYLE_PLAIN : STYLE_DIM,
            goal->aim, goal->quota);
    add_feat(panel, goal, stars);
    line_add(star_line(panel, stars & STAR_UNDER_PAR),
             stars & STAR_UNDER_PAR ? STYLE_PLAIN : STYLE_DIM, _("Finish within %s."),
             describe_time(goal->par * 1000).text);
}

static void add_stars(struct panel *panel, const struct game *game)
{
    const struct goal *goal = &game_stage(game)->goal;
    int stars = game->journey.stars[game->journey.stage];

    line_add(star_line(panel, true), STYLE_ACCENT,
             aim_boss_is_beaten(game) ? _("The boss is beaten!") : _("Stage cleared"));
    add_feat(panel, goal, stars);
    line_add(star_line(panel, stars & STAR_UNDER_PAR),
             stars & STAR_UNDER_PAR ? STYLE_PLAIN : STYLE_DIM,
             /* TRANSLATORS: The player's time, and the time to beat. */
             _("%s for a par of %s"), describe_time(game->journey.clock_ms).text,
             describe_time(goal->par * 1000).text);
}

static void add_try(struct panel *panel, const struct game *game)
{
    const struct journey *journey = &game->journey;

    if (game->cause == CAUSE_CRASH) {
        line_add(panel_line(panel), STYLE_STRONG, "%s", explain_crash(game));
        line_add(panel_line(panel), INK_FOOD, P_("%d life left", "%d lives left", journey->lives),
                 journey->lives);
        return;
    }
    add_stars(panel, game);
    if (journey->lives > journey->lives_before)
        line_add(panel_line(panel), INK_FOOD | STYLE_BOLD, _("An extra life!"));
    else if (journey->lives < LIVES_MAX)
        line_add(panel_line(panel), STYLE_DIM, _("Stars to an extra life: %d"),
                 STARS_A_LIFE - game_stars(game) % STARS_A_LIFE);
}

void verdict_round(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    int seconds = (game->phase_left + 1) / 2;

    if (game->phase == PHASE_PLAYING || game->phase == PHASE_LEAVING ||
        (view->timeline && game->round_ended > view->timeline->final))
        return;
    if (game_stage(game)) {
        add_try(panel, game);
        return;
    }
    struct line *line = panel_line(panel);
    if (game->phase == PHASE_READY && game->mode->has_ball)
        /* TRANSLATORS: This and "Round %d in %d" count down the seconds. */
        line_add(line, STYLE_STRONG, _("The serve is in %d"), seconds);
    else if (game->phase == PHASE_READY)
        line_add(line, STYLE_STRONG, _("Round %d in %d"), game->round, seconds);
    else if (game->winner == NO_SEAT)
        line_add(line, STYLE_STRONG, _("A draw"));
    else
        add_winner(line, view, game->mode->has_ball ? PRIZE_POINT : PRIZE_ROUND);
    if (game->phase == PHASE_ROUND_OVER)
        add_cause(panel, view);
}

static void add_scoreboard(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    struct line *first = &panel->lines[panel->count];
    int width = 16;

    for (int seat = 0; seat < game->rules.seats; seat++) {
        struct line line = {0};
        hud_player(&line, view, seat);
        width = max(width, line_width(&line));
    }
    for (int seat = 0; seat < game->rules.seats; seat++) {
        struct line *line = first + game_place(game, seat);
        hud_player(line, view, seat);
        line_pad(line, STYLE_PLAIN, width);
        line_add(line, STYLE_PLAIN, game->mode->time_limit_ms ? "%6d" : "%3d",
                 game_standing(game, seat));
        panel->count++;
    }
}

static void add_triumph(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    const char *stars = theme_rare_glyph("★ ★ ★", "* * *");

    if (game->rules.stage_count > 1) {
        line_add(panel_line(panel), STYLE_ACCENT, "%s  %s  %s", stars, _("Cleared in one go"),
                 stars);
        line_add(panel_line(panel), STYLE_PLAIN,
                 P_("%d of %d star", "%d of %d stars", 3 * game->rules.stage_count),
                 game_stars(game), 3 * game->rules.stage_count);
    } else if (game_stage(game)) {
        add_stars(panel, game);
    } else {
        line_add(panel_line(panel), STYLE_ACCENT, "%s  %s  %s", stars,
                 view->you == NO_SEAT ? _("A win!") : _("You win!"), stars);
        line_add(panel_line(panel), STYLE_PLAIN, _("The snake fills the board."));
    }
}

void verdict_ending(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    const struct snake *snake = &game->snake[0];

    if (game->outcome == OUTCOME_DECIDED && game->rules.seats > 1) {
        add_winner(panel_line(panel), view, PRIZE_MATCH);
        if (game->round_ended == game->move && game->rules.seats <= 4)
            add_cause(panel, view);
        panel_line(panel);
        add_scoreboard(panel, view);
        line_add(panel_line(panel), STYLE_DIM, _("Time %s"), describe_time(game->played_ms).text);
        return;
    }
    if (game->outcome == OUTCOME_WON) {
        add_triumph(panel, view);
    } else if (game->outcome == OUTCOME_DECIDED) {
        line_add(panel_line(panel), STYLE_ACCENT, _("Time is up"));
        line_add(panel_line(panel), STYLE_PLAIN, _("Berries in a row %d   Best coil %d"),
                 snake->tally[AIM_CHAIN], snake->tally[AIM_COIL]);
    } else {
        line_add(panel_line(panel), INK_FOOD | STYLE_BOLD, _("Game over"));
        line_add(panel_line(panel), STYLE_PLAIN, "%s", explain_crash(game));
    }
    if (game->rules.stage_count == 1 && !game->rules.daily)
        return; /* A single stage is played for its stars and its time. */
    panel_add(panel, STYLE_STRONG, P_("Score %d in %d move", "Score %d in %d moves", game->move),
              snake->score, game->move);
    line_add(panel_line(panel), STYLE_DIM, _("Time %s   Length %d"),
             describe_time(game->played_ms).text, game->longest[0]);
    if (!game_stage(game) && game->rules.seats > 1 &&
        snake->score > game->snake[game_best_rival(game)].score)
        line_add(panel_line(panel), game->outcome == OUTCOME_WON ? STYLE_ACCENT : STYLE_PLAIN,
                 _("That is more than any rival scored."));
}
