#include "game/rules.h"

#include <stddef.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "game/edition.h"
#include "game/mode.h"
#include "game/random.h"

const char *const direction_names[DIRECTIONS] = {"up", "right", "down", "left"};
const char *const driver_names[DRIVERS] = {"person",
                                           "autopilot",
                                           "bot",
                                           NC_("skill", "easy"),
                                           NC_("skill", "normal"),
                                           NC_("skill", "hard")};

const char *const world_names[WORLDS] = {"none",
                                         NC_("world", "orchard"),
                                         NC_("world", "tomb"),
                                         NC_("world", "glacier"),
                                         NC_("world", "forge"),
                                         NC_("world", "den")};

void rules_set_speed(struct rules *rules, int speed)
{
    static const int tick_ms[SPEED_MAX] = {330, 270, 225, 180, 150, 120, 100, 75, 55};
    const struct mode *mode = modes[rules->mode];

    rules->tick_empty_ms = tick_ms[speed - 1] * mode->pace_percent / 100;
    rules->tick_full_ms = mode->quickens ? rules->tick_empty_ms * 4 / 15 : rules->tick_empty_ms;
}

bool rules_add_seats(struct rules *rules, int count, enum driver driver)
{
    if (rules->seats + count > SEATS_MAX)
        return false;
    while (count-- > 0)
        rules->seat[rules->seats++] = (struct seat){driver, ""};
    return true;
}

int rules_count(const struct rules *rules, enum driver driver)
{
    int count = 0;
    for (int seat = 0; seat < rules->seats; seat++)
        count += rules->seat[seat].driver == driver;
    return count;
}

int rules_rivals(const struct rules *rules)
{
    int count = 0;
    for (int seat = 0; seat < rules->seats; seat++)
        count += driver_is_rival(rules->seat[seat].driver);
    return count;
}

bool rules_match(const struct rules *rules)
{
    return modes[rules->mode]->min_seats > 1 || rules->seats - rules_rivals(rules) > 1;
}

const char *rules_problem(const struct rules *rules)
{
    const struct mode *mode = modes[rules->mode];

    if (rules->seats < mode->min_seats)
        return N_("this mode needs more snakes");
    for (int seat = 0; seat < rules->seats - rules_rivals(rules); seat++)
        if (driver_is_rival(rules->seat[seat].driver))
            return N_("rivals must take the last seats");
    if (driver_is_rival(rules->seat[0].driver))
        return N_("the first snake cannot be a rival");
    if (mode->staged != (rules->stage_count > 0))
        return N_("a journey needs stages, and no other mode has them");
    if (rules->bonus && !mode->takes_bonus)
        return N_("this mode has no bonus items");
    if (rules->twists && !mode->takes_bonus)
        return N_("twists go with classic, feast, rush and the journey");
    if (!rules->drawing && !mode->staged && rules->width < 2 * rules->seats)
        return N_("the board is too narrow: each snake needs 2 columns");
    if (rules->drawing && mode->no_mazes)
        return N_("this mode is played on an open court, not in a maze");
    return mode->problem ? mode->problem(rules) : NULL;
}

static uint64_t hash_drawing(uint64_t key, const char *drawing)
{
    for (const char *mark = drawing; mark && *mark; mark++)
        key = hash_add(key, *mark);
    return key;
}

static uint64_t hash_stage(uint64_t key, const struct stage *stage)
{
    const struct goal *goal = &stage->goal;
    const int parts[] = {stage->width, stage->height, goal->quota,
                         goal->par,    goal->pace,    goal->twists};
    const int since_format_3[] = {goal->aim, goal->feat, goal->feat_quota, goal->length,
                                  goal->growth};

    for (int i = 0; i < COUNT(parts); i++)
        key = hash_add(key, parts[i]);
    for (int i = 0; i < COUNT(since_format_3); i++)
        key = since_format_3[i] ? hash_add(key, -(since_format_3[i] * 8 + i)) : key;
    return hash_drawing(key, stage->drawing);
}

/* What a later format added counts only where it is in use, so the earlier tables carry on. */
uint64_t rules_key(const struct rules *rules)
{
    const int64_t parts[] = {
        rules->mode,
        rules->width,
        rules->height,
        rules->wrap,
        rules->tick_empty_ms,
        rules->tick_full_ms,
        rules->daily ? (int64_t)rules->seed : -1,
    };
    uint64_t key = 1;

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        key = hash_add(key, parts[i]);
    for (int seat = 0; seat < rules->seats; seat++)
        key = hash_add(key, rules->seat[seat].driver);
    key = hash_drawing(key, rules->drawing);
    for (int i = 0; i < rules->stage_count; i++)
        key = hash_stage(key, &rules->stages[i]);
    bool scaled = modes[rules->mode]->twists & TWIST_PILES && edition_helpings(rules) > 1;
    int extras = rules->bonus | rules->practice << 1 | scaled << 2 | rules->lives << 3 |
                 rules->first_stage << 8 | rules->twists << 16;
    return extras ? hash_add(key, -extras) : key;
}
