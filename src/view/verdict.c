#include "view/verdict.h"

#include "base/number.h"
#include "game/creatures.h"
#include "game/mode.h"
#include "view/aim_words.h"
#include "view/hud.h"

/* The first is about one of several snakes, and takes its name. */
static const char *const fates[][2] = {
    [FATE_WALL] = {"%s hit a wall.", "The snake hit the wall."},
    [FATE_SELF] = {"%s doubled back and crashed.", "The snake bit itself."},
    [FATE_SNAKE] = {"%s hit another snake.", "The snake ran into a rival."},
    [FATE_HEAD_ON] = {NULL, "The snake met a rival head-on."},
    [FATE_VENOM] = {"%s took a fatal hit of venom.", "The snake took a fatal hit of venom."},
    [FATE_CREATURE] = {"%s ran into a creature.", "The snake ran into a creature."},
    [FATE_STRUCK] = {"%s got struck on the head.", "The snake's head was on the marked ground."},
    [FATE_FIRE] = {"%s got burnt.", "The snake's head was over a vent as it fired."},
    [FATE_COILED] = {"%s got coiled.", "The snake was caught in a coil."},
    [FATE_OUTRACED] = {NULL, "The rival got there first."},
};

/* What it ran into may have words of its own. */
static const char *explain_crash(const struct game *game)
{
    const struct snake *snake = &game->snake[0];
    int cell = game_ahead(game, snake->head, (enum direction)snake->heading);
    const struct art *art = creature_on(game, cell) ? &creature_arts[creature_on(game, cell)->kind]
                                                    : &tile_arts[game->cells[cell].tile];

    if (snake->fate == FATE_SELF && snake->looped_at + 2 >= game->move &&
        snake->looped_at > snake->caught_at)
        return "The loop was empty, so it did not open.";
    if (snake->fate == FATE_WALL && !art->crash && game_tile(game, snake->head)->slippery)
        return "The slide ended, and the snake did not turn.";
    return art->crash && (snake->fate == FATE_WALL || snake->fate == FATE_CREATURE)
               ? art->crash
               : fates[snake->fate][1];
}

enum prize { PRIZE_POINT, PRIZE_ROUND, PRIZE_MATCH };

static void add_winner(struct line *line, const struct game_view *view, enum prize prize)
{
    enum { LEFT_SIDE, RIGHT_SIDE, YOU, OTHER };
    static const char *const wins[][3] = {
        {"The left side wins the point", "The left side wins the round",
         "The left side wins the match"},
        {"The right side wins the point", "The right side wins the round",
         "The right side wins the match"},
        {"You win the point", "You win the round", "You win the match"},
        {"%s wins the point", "%s wins the round", "%s wins the match"},
    };
    const struct game *game = view->game;
    int who = game->winner == view->you && !*game->rules.seat[game->winner].name ? YOU : OTHER;

    if (game->mode->teams && game->rules.seats > 2) {
        who = game->winner ? RIGHT_SIDE : LEFT_SIDE;
    } else {
        glyphs_swatch(line, game->winner);
        line_add(line, STYLE_STRONG, " ");
    }
    line_add(line, STYLE_STRONG, "%s",
             phrase_fill(wins[who][prize], hud_name(view, game->winner).text).text);
}

static void add_cause(struct panel *panel, const struct game_view *view)
{
    const struct game *game = view->game;
    bool head_on = false;

    if (game->cause == CAUSE_MISS && view->you != NO_SEAT)
        line_add(panel_line(panel), STYLE_DIM,
                 view->you % 2 == game->winner ? "The ball went into their goal."
                                               : "The ball went into your goal.");
    else if (game->cause == CAUSE_MISS)
        line_add(panel_line(panel), STYLE_DIM,
                 game->winner ? "The ball went into the left goal."
                              : "The ball went into the right goal.");
    else if (game->cause == CAUSE_LENGTH)
        line_add(panel_line(panel), STYLE_DIM, "Length %d was reached.", game->winning_length);
    else if (game->cause == CAUSE_FULL)
        line_add(panel_line(panel), STYLE_DIM, "The board is full, so length decides.");
    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        if (snake->fate == FATE_ALIVE || snake->crashed_at != game->round_ended)
            continue;
        if (snake->fate == FATE_HEAD_ON)
            head_on = true;
        else
            line_add(panel_line(panel), STYLE_DIM, "%s",
                     phrase_fill(fates[snake->fate][0], hud_name(view, seat).text).text);
    }
    if (head_on)
        line_add(panel_line(panel), STYLE_DIM, "Snakes met head-on.");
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
        line_add(line, style, "Lose no life.");
}

void verdict_asks(struct panel *panel, const struct goal *goal, int stars)
{
    aim_ask(star_line(panel, stars & STAR_CLEARED), stars & STAR_CLEARED ? STYLE_PLAIN : STYLE_DIM,
            goal->aim, goal->quota);
    add_feat(panel, goal, stars);
    line_add(star_line(panel, stars & STAR_UNDER_PAR),
             stars & STAR_UNDER_PAR ? STYLE_PLAIN : STYLE_DIM, "Finish within %s.",
             describe_time(goal->par * 1000).text);
}

static void add_stars(struct panel *panel, const struct game *game)
{
    const struct goal *goal = &game_stage(game)->goal;
    int stars = game->journey.stars[game->journey.stage];

    line_add(star_line(panel, true), STYLE_ACCENT, "Stage cleared");
    add_feat(panel, goal, stars);
    line_add(star_line(panel, stars & STAR_UNDER_PAR),
             stars & STAR_UNDER_PAR ? STYLE_PLAIN : STYLE_DIM, "%s for a par of %s",
             describe_time(game->journey.clock_ms).text, describe_time(goal->par * 1000).text);
}

static void add_try(struct panel *panel, const struct game *game)
{
    const struct journey *journey = &game->journey;

    if (game->cause == CAUSE_CRASH) {
        line_add(panel_line(panel), STYLE_STRONG, "%s", explain_crash(game));
        line_add(panel_line(panel), INK_FOOD,
                 journey->lives == 1 ? "%d life left" : "%d lives left", journey->lives);
        return;
    }
    add_stars(panel, game);
    if (journey->lives > journey->lives_before)
        line_add(panel_line(panel), INK_FOOD | STYLE_BOLD, "An extra life!");
    else if (journey->lives < LIVES_MAX)
        line_add(panel_line(panel), STYLE_DIM, "Stars to an extra life: %d",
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
        line_add(line, STYLE_STRONG, "The serve is in %d", seconds);
    else if (game->phase == PHASE_READY)
        line_add(line, STYLE_STRONG, "Round %d in %d", game->round, seconds);
    else if (game->winner == NO_SEAT)
        line_add(line, STYLE_STRONG, "A draw");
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
        struct line *line = first;
        for (int other = 0; other < game->rules.seats; other++)
            line += game_standing(game, other) + (other < seat) > game_standing(game, seat);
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
        line_add(panel_line(panel), STYLE_ACCENT, "%s  Cleared in one go  %s", stars, stars);
        line_add(panel_line(panel), STYLE_PLAIN, "%d of %d stars", game_stars(game),
                 3 * game->rules.stage_count);
    } else if (game_stage(game)) {
        add_stars(panel, game);
    } else {
        line_add(panel_line(panel), STYLE_ACCENT, "%s  %s  %s", stars,
                 view->you == NO_SEAT ? "A win!" : "You win!", stars);
        line_add(panel_line(panel), STYLE_PLAIN, "The snake fills the board.");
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
        line_add(panel_line(panel), STYLE_DIM, "Time %s", describe_time(game->played_ms).text);
        return;
    }
    if (game->outcome == OUTCOME_WON) {
        add_triumph(panel, view);
    } else if (game->outcome == OUTCOME_DECIDED) {
        line_add(panel_line(panel), STYLE_ACCENT, "Time is up");
        line_add(panel_line(panel), STYLE_PLAIN, "Berries in a row %d   Best coil %d",
                 snake->tally[AIM_CHAIN], snake->tally[AIM_COIL]);
    } else {
        line_add(panel_line(panel), INK_FOOD | STYLE_BOLD, "Game over");
        line_add(panel_line(panel), STYLE_PLAIN, "%s", explain_crash(game));
    }
    if (game->rules.stage_count == 1 && !game->rules.daily)
        return; /* A single stage is played for its stars and its time. */
    struct line *line = panel_line(panel);
    line_add(line, STYLE_STRONG, "Score %d", snake->score);
    line_add(line, STYLE_DIM, " in %d moves", game->move);
    line_add(panel_line(panel), STYLE_DIM, "Time %s   Length %d",
             describe_time(game->played_ms).text, game->longest[0]);
    if (!game_stage(game) && game->rules.seats > 1 &&
        snake->score > game->snake[game_best_rival(game)].score)
        line_add(panel_line(panel), game->outcome == OUTCOME_WON ? STYLE_ACCENT : STYLE_PLAIN,
                 "That is more than any rival scored.");
}
