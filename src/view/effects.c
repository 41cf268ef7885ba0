#include "view/effects.h"

#include <math.h>
#include <stdio.h>

#include "base/number.h"
#include "game/aims.h"

#define BURST_TIME (650 * MILLISECONDS)
#define GILDING_TIME (900 * MILLISECONDS)
#define POINTS_TIME (700 * MILLISECONDS)
#define EFFECT_PERIOD (50 * MILLISECONDS)
#define EVENT_TIME (1100 * MILLISECONDS)
#define FIREWORK_GAP (220 * MILLISECONDS)
#define BURST_RADIUS 3.5F
#define EVENT_RADIUS 1.2F

enum { BURST_SPARKS = 14, EVENT_SPARKS = 8, FIREWORKS = 8 };

static struct burst *burst(struct effects *effects, const struct game *game, int cell, int colour,
                           instant now)
{
    struct burst *next = &effects->bursts[effects->next_burst++ % BURSTS_MAX];

    *next = (struct burst){pose_point(game, cell), colour, BURST_RADIUS, now};
    return next;
}

/* One after another, in a spiral out from where the last blow fell. */
static void light_fireworks(struct effects *effects, const struct game *game, instant now)
{
    int cell = game->events[(game->event_count - 1) % EVENTS_KEPT].cell;

    for (int i = 0; i < FIREWORKS; i++) {
        struct burst *next = burst(effects, game, cell, theme_skin(i).head, now + i * FIREWORK_GAP);
        next->at.x =
            fminf(fmaxf(next->at.x + (float)i * cosf(2.4F * (float)i), 1), (float)game->width);
        next->at.y =
            fminf(fmaxf(next->at.y + (float)i * sinf(2.4F * (float)i), 1), (float)game->height);
    }
}

static int winner_of(const struct game *game)
{
    return game->outcome == OUTCOME_WON       ? 0
           : game->outcome == OUTCOME_DECIDED ? game->winner
                                              : NO_SEAT;
}

bool effects_notice(struct effects *effects, const struct game *game, int32_t final, int you,
                    int best, const struct frame_clock *clock)
{
    const struct snake *own = &game->snake[max(you, 0)];
    const struct effects before = *effects;
    const int gold = theme_colour(INK_GOLD);
    bool rings = false;

    effects->points = 0;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        effects->points += snake->points;
        if (snake->crashed_at > final || snake->crashed_at == before.crashed_at[seat])
            continue;
        effects->crashed_at[seat] = snake->crashed_at;
        if (snake->crashed_at > before.crashed_at[seat]) {
            burst(effects, game, snake->head, theme_skin(seat).head, clock->now);
            rings |= snake == own;
        }
    }
    effects->events = game->event_count;
    for (int i = max(before.events, game->event_count - BURSTS_MAX); i < game->event_count; i++)
        burst(effects, game, game->events[i % EVENTS_KEPT].cell, theme_colour(INK_BALL), clock->now)
            ->radius = EVENT_RADIUS;
    effects->score = own->score;
    if (best && before.score <= best && own->score > best)
        burst(effects, game, own->head, gold, clock->now);
    effects->heralded_cell = NO_CELL;
    for (enum thing_kind kind = 0; kind < THING_KINDS; kind++)
        if (thing_arts[kind].heralded && game->lying[kind])
            effects->heralded_cell = things_find(game, kind);
    if (effects->heralded_cell != NO_CELL && effects->heralded_cell != before.heralded_cell)
        burst(effects, game, effects->heralded_cell, gold, clock->now);
    effects->ball_cell = game->ball.cell;
    if (game->mode->has_ball && effects->points > before.points &&
        (game->cause == CAUSE_MISS || game->ball.from == game->ball.cell))
        burst(effects, game, before.ball_cell, gold, clock->now);
    effects->won = winner_of(game) != NO_SEAT && game->move <= final;
    if (effects->won && !before.won) {
        effects->won_at = clock->now;
        burst(effects, game, game->snake[winner_of(game)].head, gold, clock->now);
    }
    effects->slain = aim_boss_is_beaten(game) && game->event_count > 0;
    if (effects->slain && !before.slain)
        light_fireworks(effects, game, clock->now);
    if (clock->following)
        return rings || effects->score > before.score || effects->points > before.points ||
               effects->won > before.won;

    effects->won_at = 0;
    for (int i = 0; i < BURSTS_MAX; i++)
        effects->bursts[i].began = 0;
    return false;
}

void effects_gild(const struct effects *effects, struct pose *pose, const struct game *game,
                  struct frame_clock *clock)
{
    bool shows = effects->won;
    float done = shows ? frame_clock_run(clock, effects->won_at, GILDING_TIME, EFFECT_PERIOD) : 0;

    for (int seat = 0; seat < game->rules.seats; seat++)
        pose->figures[seat].gilded = shows && game_allied(game, seat, winner_of(game))
                                         ? (int)ceilf(done * (float)game->snake[seat].length)
                                         : 0;
}

/* They fly out fast and slow down, every other one less far. */
static void add_sparks(struct pose *pose, const struct burst *burst, float age)
{
    const int count = burst->radius < BURST_RADIUS ? EVENT_SPARKS : BURST_SPARKS;

    for (int i = 0; i < count; i++) {
        float angle = 2 * (float)M_PI * ((float)i + 0.3F) / (float)count;
        float reach = (0.8F + burst->radius * age * (2 - age)) * (i % 2 ? 0.65F : 1);
        pose->movers[pose->mover_count++] = (struct mover){
            .at = {burst->at.x + reach * cosf(angle), burst->at.y + reach * sinf(angle)},
            .art = &spark_art,
            .colour = i % 2 ? theme_colour(INK_ACCENT) : burst->colour,
            .size = 1.6F - 1.2F * age,
        };
    }
}

/* On the floor beside a cell, to one side of a heading if that is not -1. */
static void add_number(struct pose *pose, int cell, int heading, int number)
{
    const struct game *game = pose->game;

    for (int way = RIGHT; way < RIGHT + DIRECTIONS; way++) {
        int beside = cell + game->offset[way % DIRECTIONS];
        if (game->cells[beside].content == CONTENT_NONE && (heading < 0 || is_turn(heading, way))) {
            struct label *label = &pose->labels[pose->label_count++];
            *label = (struct label){beside, INK_ACCENT | STYLE_BOLD, "", false};
            snprintf(label->text, sizeof label->text, "+%d", number % 1000);
            return;
        }
    }
}

void effects_add(const struct effects *effects, struct pose *pose, int you,
                 struct frame_clock *clock)
{
    const struct game *game = pose->game;
    int gold = things_find_prize(game);

    for (int i = 0; i < BURSTS_MAX; i++) {
        float age = frame_clock_run(clock, effects->bursts[i].began, BURST_TIME, EFFECT_PERIOD);
        if (age >= 0 && age < 1)
            add_sparks(pose, &effects->bursts[i], age);
    }
    for (int seat = 0; pose->moving && seat < game->rules.seats; seat++) {
        const struct snake *snake = &game->snake[seat];
        if ((you == NO_SEAT || seat == you) && snake->fed_at > game->round_began &&
            snake->fed_score &&
            (instant)(game->move - snake->fed_at) * clock->tick_us < POINTS_TIME)
            add_number(pose, snake->fed_cell, snake->fed_heading,
                       rules_is_try(&game->rules) ? 1 : snake->fed_score);
    }
    for (int i = max(game->event_count - EVENTS_KEPT, 0); pose->moving && i < game->event_count;
         i++) {
        const struct event *event = &game->events[i % EVENTS_KEPT];
        if (event->gain && event->move > game->round_began &&
            (instant)(game->move - event->move) * clock->tick_us < EVENT_TIME) {
            struct label *label = &pose->labels[pose->label_count++];
            *label = (struct label){event->cell, INK_ACCENT | STYLE_BOLD | STYLE_REVERSE, "", true};
            snprintf(label->text, sizeof label->text, "+%d", clamp(event->gain, 0, 9999));
        }
    }
    if (gold != NO_CELL)
        add_number(pose, gold, -1, thing_score(game, gold));
}
