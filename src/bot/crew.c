#include "bot/crew.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/json.h"

void crew_start(struct crew *crew, const struct game *game, const char *const commands[])
{
    if (rules_count(&game->rules, DRIVER_BOT) == 0)
        return;
    for (int seat = 0; seat < game->rules.seats; seat++) {
        if (game->rules.seat[seat].driver == DRIVER_BOT) {
            crew->bots[seat] = memory_new(1, sizeof *crew->bots[seat]);
            bot_start(crew->bots[seat], *commands++);
        }
    }
    crew->started = loop_now();
    crew_ask(crew, game);
}

void crew_stop(struct crew *crew)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (crew->bots[seat])
            bot_stop(crew->bots[seat]);
        free(crew->bots[seat]);
        crew->bots[seat] = NULL;
    }
    crew->started = 0;
    buffer_free(&crew->scenery);
}

void crew_ask(struct crew *crew, const struct game *game)
{
    if (!crew->started || game->outcome != OUTCOME_UNFINISHED || game->phase != PHASE_PLAYING)
        return;
    if (crew->scenery.length == 0 || crew->terrain != game->terrain) {
        crew->scenery.length = 0;
        crew->terrain = game->terrain;
        json_scenery(&crew->scenery, game);
    }
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (crew->bots[seat] && game->snake[seat].fate == FATE_ALIVE)
            bot_ask(crew->bots[seat], game, seat, &crew->scenery);
}

void crew_watch(const struct crew *crew, struct waiting *waiting)
{
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (crew->bots[seat])
            bot_watch(crew->bots[seat], waiting);
}

void crew_poll(struct crew *crew, struct timeline *timeline, const struct waiting *ready)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        uint8_t order = 0;
        int32_t move = crew->bots[seat] ? bot_poll(crew->bots[seat], ready, &order) : 0;
        if (move == timeline->present + 1)
            timeline_place(timeline, move, seat, order);
    }
}

bool crew_owes_answers(const struct crew *crew)
{
    for (int seat = 0; crew->started && seat < SEATS_MAX; seat++)
        if (crew->bots[seat] && crew->bots[seat]->asked)
            return true;
    return false;
}

void crew_blame(struct crew *crew)
{
    for (int seat = 0; crew->started && seat < SEATS_MAX; seat++)
        if (crew->bots[seat] && crew->bots[seat]->asked)
            bot_overdue(crew->bots[seat]);
}

int crew_take_fault(struct crew *crew)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        struct bot *bot = crew->bots[seat];
        if (bot && *bot->fault.text) {
            message_set(&crew->fault, "bot %d %s", seat + 1, bot->fault.text);
            bot->fault.text[0] = '\0';
            return seat;
        }
    }
    return NO_SEAT;
}
