#include "format/record.h"

#include <inttypes.h>

#include "format/goal.h"
#include "format/value.h"
#include "game/mode.h"
#include "game/random.h"

enum { CHECK_PERIOD_US = 900000 };

static uint64_t hash_name(uint64_t hash, const char *name)
{
    do
        hash = hash_add(hash, (unsigned char)*name);
    while (*name++);
    return hash;
}

int32_t record_header_check(const struct game *game, int64_t time)
{
    uint64_t hash = hash_name(hash_add((uint32_t)game->check, time), game->rules.level);

    for (int seat = 0; seat < game->rules.seats; seat++)
        hash = hash_name(hash, game->rules.seat[seat].name);
    for (int i = 0; i < game->rules.stage_count; i++)
        hash = hash_name(hash, game->rules.stages[i].name);
    return (int32_t)(*game->rules.owner ? hash_name(hash, game->rules.owner) : hash);
}

static void write_check(struct record *record, int32_t check)
{
    buffer_printf(&record->text, "check %d %08x\n", record->move, (unsigned)check);
    record->checked = record->move;
    record->unchecked_us = 0;
}

static void write_rows(struct buffer *text, const char *drawing, int width)
{
    for (const char *row = drawing; row && *row; row += width + 2)
        buffer_printf(text, "row %.*s\n", width + 2, row);
}

static void write_journey(struct buffer *text, const struct rules *rules)
{
    buffer_printf(text, "lives %d\nfrom %d\n", rules->lives, rules->first_stage);
    if (*rules->pack && !rules->old_format)
        buffer_printf(text, "pack %s\n", rules->pack);
    for (const struct stage *stage = rules->stages; stage < rules->stages + rules->stage_count;
         stage++) {
        goal_write(text, stage);
        write_rows(text, stage->drawing, stage->width);
    }
}

void record_begin(struct record *record, const struct game *game, int64_t time)
{
    const struct rules *rules = &game->rules;
    struct buffer *text = &record->text;

    buffer_printf(text, "snake record %d\ntime %" PRId64 "\nmode %s\nsize %dx%d\nwrap %s\n",
                  rules->old_format ? rules->old_format : FORMAT_NEWEST, time, game->mode->name,
                  rules->width, rules->height, rules->wrap ? "yes" : "no");
    buffer_printf(text, "tick %d:%d\n%s %" PRIu64 "\n", rules->tick_empty_ms, rules->tick_full_ms,
                  rules->daily ? "daily" : "seed", rules->seed);
    for (int seat = 0; seat < rules->seats; seat++) {
        const char *name = rules->seat[seat].name;
        buffer_printf(text, "player %d %s%s%s\n", seat + 1, driver_names[rules->seat[seat].driver],
                      *name ? " " : "", name);
    }
    if (*rules->owner)
        buffer_printf(text, "by %s\n", rules->owner);
    buffer_printf(text, "%s%s", rules->bonus ? "bonus yes\n" : "",
                  rules->practice ? "practice yes\n" : "");
    if (rules->twists) {
        buffer_printf(text, "twist");
        goal_write_twists(text, rules->twists);
        buffer_printf(text, "\n");
    }
    if (rules->drawing)
        buffer_printf(text, "level %s\n", rules->level);
    write_rows(text, rules->drawing, rules->width);
    if (rules->stage_count)
        write_journey(text, rules);

    write_check(record, record_header_check(game, time));
}

void record_write_orders(struct buffer *text, int32_t move, struct input input)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        uint8_t order = input.order[seat];
        if (order & ORDER_TURN)
            buffer_printf(text, "turn %d %d %s\n", move, seat + 1,
                          direction_names[order & ORDER_DIRECTION]);
        if (order & ORDER_FIRE)
            buffer_printf(text, "fire %d %d\n", move, seat + 1);
    }
}

bool record_add(struct record *record, const struct move *move)
{
    record_write_orders(&record->text, move->number, move->input);
    record->move = move->number;
    record->check = move->check;
    record->unchecked_us += move->tick_us;
    if (record->unchecked_us < CHECK_PERIOD_US && record->move - record->checked < CHECK_MOVES_MAX)
        return false;
    record_seal(record);
    return true;
}

void record_seal(struct record *record)
{
    if (record->checked < record->move)
        write_check(record, record->check);
}

void record_rename(struct record *record, struct game *game, int seat, const char *name)
{
    buffer_printf(&record->text, "name %d %d %s\n", record->move, seat + 1, name);
    value_user(game->rules.seat[seat].name, name);
}
