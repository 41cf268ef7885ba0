#include "format/goal.h"

#include "format/value.h"
#include "game/aims.h"
#include "game/twists.h"

enum { QUOTA, PAR, PACE, TWIST, GOAL, FEAT, LENGTH, GROWTH, WORLD };
const char *const goal_line_names[GOAL_LINES] = {"quota", "par",    "pace",   "twist", "goal",
                                                 "feat",  "length", "growth", "world"};

static bool read_aim(char *value, int *aim, int *quota, struct message *error)
{
    if (!text_choice(text_word(&value), aim_names, AIMS, aim, error))
        return false;
    *quota = QUOTA_ALL;
    value = text_trim(value);
    return !*value || text_same(value, "all") || value_number(value, 1, QUOTA_MAX, quota, error);
}

bool goal_read(struct goal *goal, int *world, int line, char *value, struct message *error)
{
    switch (line) {
    case QUOTA:
        return value_number(value, 1, QUOTA_MAX, &goal->quota, error);
    case PAR:
        return value_number(value, 1, PAR_MAX, &goal->par, error);
    case PACE:
        return value_number(value, PACE_MIN, PACE_MAX, &goal->pace, error);
    case TWIST:
        return value_twists(value, &goal->twists, error);
    case GOAL:
        return read_aim(value, &goal->aim, &goal->quota, error);
    case FEAT:
        return read_aim(value, &goal->feat, &goal->feat_quota, error);
    case LENGTH:
        return value_number(value, 2, LENGTH_MAX, &goal->length, error);
    case GROWTH:
        return value_number(value, 1, GROWTH_MAX, &goal->growth, error);
    default:
        return text_choice(value, world_names, WORLDS, world, error);
    }
}

void goal_write_twists(struct buffer *text, int twists)
{
    for (int i = 0; i < TWISTS; i++)
        if (twists & 1 << i)
            buffer_printf(text, " %s", twist_types[i].name);
}

void goal_write(struct buffer *text, const struct stage *stage)
{
    const struct goal *goal = &stage->goal;

    buffer_printf(text, "stage %s %dx%d %d %d %d", stage->name, stage->width, stage->height,
                  goal->quota, goal->par, goal->pace);
    goal_write_twists(text, goal->twists);
    buffer_printf(text, "\n");
    if (goal->aim != AIM_EAT)
        buffer_printf(text, "goal %s %d\n", aim_names[goal->aim], goal->quota);
    if (goal->feat_quota)
        buffer_printf(text, "feat %s %d\n", aim_names[goal->feat], goal->feat_quota);
    if (goal->length)
        buffer_printf(text, "length %d\n", goal->length);
    if (goal->growth)
        buffer_printf(text, "growth %d\n", goal->growth);
    if (stage->world)
        buffer_printf(text, "world %s\n", world_names[stage->world]);
}
