#include "game/creatures.h"

#include "game/engine.h"

enum {
    COURTESY = 4, /* cells in front of a head into which nothing steps */
    NECK = 3,     /* segments that nothing bites */
    SMARTING = 8, /* moves after a blow in which another does nothing */
    SMALL = HARM_COIL | HARM_VENOM | HARM_FIRE | HARM_GATE,
};

const struct creature_type creature_types[CREATURE_KINDS] = {
    [CREATURE_MOUSE] = {"mouse", "m", .harms = HARM_BITE | HARM_COIL | HARM_VENOM, 1, 5, AIM_CATCH,
                        mouse_act},
    [CREATURE_HEDGEHOG] = {"hedgehog", "h", .deadly = true, .harms = HARM_COIL, 1, 8, AIM_CATCH,
                           hedgehog_act},
    [CREATURE_BEETLE] = {"beetle", "bi", .deadly = true, .bites = true,
                         HARM_COIL | HARM_VENOM | HARM_GATE, 1, 8, AIM_CATCH, beetle_act},
    [CREATURE_CRATE] = {"crate", "o", .health = 1, .aim = AIM_CRATES, crate_act, .met = crate_met},
    [CREATURE_TOAD] = {"toad", "t", .deadly = true, .harms = HARM_COIL, 5, 15, AIM_BOSS, toad_act,
                       toad_hurt},
    [CREATURE_SCARAB] = {"scarab", "s", .deadly = true, .harms = HARM_GATE, 3, 20, AIM_BOSS,
                         scarab_act, scarab_hurt},
    [CREATURE_OWL] = {"owl", "w", .harms = HARM_COIL, 3, 20, AIM_BOSS, owl_act, owl_hurt},
    [CREATURE_CENTIPEDE] = {"centipede", "c", .deadly = true, .bites = true, SMALL, 1, 5, AIM_BOSS,
                            centipede_act},
    [CREATURE_SEGMENT] = {"segment", "n", .harms = SMALL | HARM_BITE, 1, 2, AIM_BOSS, segment_act},
};

struct creature *creature_spawn(struct game *game, enum creature_kind kind, int cell,
                                enum direction heading)
{
    struct creature *creature = game->creatures;

    while (creature < game->creatures + game->creature_count && creature->health)
        creature++;
    if (creature == game->creatures + CREATURES_MAX)
        return NULL;
    add(game, &game->creature_count, creature == game->creatures + game->creature_count);
    add(game, &game->alive[kind], 1);
    put(game, &creature->kind, (int32_t)kind);
    put(game, &creature->health, creature_types[kind].health);
    put(game, &creature->heading, (int32_t)heading);
    put(game, &creature->home, cell);
    put(game, &creature->cell, cell);
    put(game, &creature->aloft, true);
    put(game, &creature->safe_until, 0);
    creature_enter(game, creature, 0, 0);
    creature_move(game, creature, cell, 0, false);
    return creature;
}

void creature_lift(struct game *game, struct creature *creature)
{
    if (!creature->aloft)
        board_set(game, creature->cell, CONTENT_NONE);
    put(game, &creature->aloft, true);
}

void creature_move(struct game *game, struct creature *creature, int cell, int stride, bool aloft)
{
    creature_lift(game, creature);
    put(game, &creature->from, creature->cell);
    put(game, &creature->cell, cell);
    put(game, &creature->moved_at, game->beat);
    put(game, &creature->stride, stride);
    if (aloft)
        return;
    put(game, &creature->aloft, false);
    board_set(game, cell, CONTENT_CREATURE);
    put(game, &game->cells[cell].next, (int32_t)(creature - game->creatures));
}

void creature_enter(struct game *game, struct creature *creature, int state, int moves)
{
    put(game, &creature->state, state);
    put(game, &creature->until, game->beat + moves);
}

static bool is_before_a_head(const struct game *game, int cell)
{
    for (const struct snake *snake = game->snake; snake < game->snake + game->rules.seats; snake++)
        for (int steps = 1; snake->fate == FATE_ALIVE && steps <= COURTESY; steps++)
            if (snake->head + steps * game->offset[snake->heading] == cell)
                return true;
    return false;
}

bool creature_can_bite(const struct game *game, int cell)
{
    return game_owner(game, cell) != NO_SEAT && game_depth(game, cell) >= NECK;
}

bool creature_walk(struct game *game, struct creature *creature, enum direction way, int stride)
{
    const struct creature_type *type = &creature_types[creature->kind];
    int cell = game_ahead(game, creature->cell, way);

    if (type->bites && creature_can_bite(game, cell))
        snake_cut(game, cell);
    if (game->cells[cell].content != CONTENT_NONE || (type->deadly && is_before_a_head(game, cell)))
        return false;
    put(game, &creature->heading, (int32_t)way);
    creature_move(game, creature, cell, stride, false);
    return true;
}

static void take_away(struct game *game, struct creature *creature)
{
    creature_lift(game, creature);
    put(game, &creature->health, 0);
    add(game, &game->alive[creature->kind], -1);
}

bool creature_hurt(struct game *game, struct creature *creature, enum harm harm, int seat)
{
    const struct creature_type *type = &creature_types[creature->kind];

    if (!(type->harms & (int)harm) || game->beat < creature->safe_until)
        return false;
    add(game, &game->snake[seat].tally[type->aim], 1);
    add(game, &game->snake[seat].score, type->score);
    if (harm == HARM_COIL)
        board_event(game, creature->cell);
    else
        board_reward(game, creature->cell, type->score, 1);
    put(game, &creature->safe_until, game->beat + SMARTING);
    add(game, &creature->health, -1);
    if (creature->health == 0)
        take_away(game, creature);
    else if (type->hurt)
        type->hurt(game, creature);
    return true;
}

void creatures_clear(struct game *game)
{
    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].health)
            take_away(game, &game->creatures[i]);
    put(game, &game->creature_count, 0);
}

void creatures_act(struct game *game)
{
    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].health)
            creature_types[game->creatures[i].kind].act(game, &game->creatures[i]);
}
