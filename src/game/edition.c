#include "game/edition.h"

static const struct edition editions[FORMAT_NEWEST + 1] = {
    [1] = {.venom = {.cooldown = 16, .winning_length = 25},
           .pong = {.serve_moves = 10, .gears = {3, 7}}},
    [2] = {.feast_feeds_all = true,
           .rivals_take_ties = true,
           .venom = {.cooldown = 16,
                     .winning_length = 25,
                     .spit = {.starts_empty = true, .windup = 4, .neck = 2}},
           .pong = {.pauses = true, .serve_moves = 1, .gears = {3, 5, 7, 9}}},
    [3] = {.feast_feeds_all = true,
           .rivals_take_ties = true,
           .venom = {.cooldown = 16,
                     .winning_length = 50,
                     .armour = 9,
                     .spit = {.starts_empty = true, .windup = 4, .neck = 2}},
           .pong = {.pauses = true, .serve_moves = 1, .gears = {3, 5, 7, 9}}},
};

const struct edition *edition_of(const struct rules *rules)
{
    return &editions[rules->old_format ? rules->old_format : FORMAT_NEWEST];
}

int edition_helpings(const struct rules *rules)
{
    return edition_of(rules)->feast_feeds_all ? (rules->seats + 2) / 2 : 1;
}

int edition_ball_pace(const struct edition *edition, int rally)
{
    int pace = 2;

    for (int gear = 0; gear < BALL_GEARS; gear++)
        pace += edition->pong.gears[gear] && rally >= edition->pong.gears[gear];
    return pace;
}

int edition_ball_steps(const struct edition *edition, int rally, int move)
{
    return (edition_ball_pace(edition, rally) + move % 2) / 2;
}
