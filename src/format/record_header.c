#include "format/record_header.h"

#include <string.h>

#include "base/i18n.h"
#include "format/goal.h"
#include "format/value.h"
#include "game/maze.h"

/* Those up to SEED must be present. Format 1 has those up to PRACTICE, and format 2 those up to
 * STAGE. */
enum field {
    TIME,
    MODE,
    SIZE,
    WRAP,
    TICK,
    PLAYER,
    SEED,
    DAILY,
    LEVEL,
    ROW,
    PRACTICE,
    BY,
    BONUS,
    LIVES,
    FROM,
    STAGE,
    PACK,
    TWIST,
    CHECK,
    FIELDS
};

static const char *const field_names[FIELDS] = {
    "time",     "mode", "size",  "wrap",  "tick", "player", "seed", "daily", "level", "row",
    "practice", "by",   "bonus", "lives", "from", "stage",  "pack", "twist", "check",
};

static const uint64_t time_max = 253402300799; /* the end of the year 9999 */

bool record_header_greet(struct record_reader *reader, char *line, struct message *error)
{
    int version = 0;

    if (strcmp(text_word(&line), "snake") != 0 || strcmp(text_word(&line), "record") != 0 ||
        !value_number(text_word(&line), 1, INT32_MAX, &version, error))
        return fail(error, _("not a record: the first line must be 'snake record %d'"),
                    FORMAT_NEWEST);
    if (version > FORMAT_NEWEST)
        return fail(error,
                    _("record version %d is from a newer snake; this one reads up to version %d"),
                    version, FORMAT_NEWEST);
    reader->rules.old_format = version < FORMAT_NEWEST ? version : 0;
    reader->greeted = true;
    return value_nothing(line, error);
}

static bool read_player(struct rules *rules, const char *number, char **rest, struct message *error)
{
    int seat = 0;
    int driver = 0;

    if (!value_number(number, 1, SEATS_MAX, &seat, error) ||
        !text_choice(text_word(rest), driver_names, DRIVERS, &driver, error))
        return false;
    if (seat != rules->seats + 1)
        return fail(error, _("expected player %d"), rules->seats + 1);
    rules->seat[rules->seats].driver = (enum driver)driver;
    value_user(rules->seat[rules->seats++].name, text_word(rest));
    return true;
}

static bool read_row(struct record_reader *reader, const char *row, struct message *error)
{
    const struct rules *rules = &reader->rules;
    const struct stage *stage = rules->stage_count ? &rules->stages[rules->stage_count - 1] : NULL;
    struct buffer *drawing = &reader->drawings[rules->stage_count];
    size_t columns = (size_t)(stage ? stage->width : rules->width) + 2;

    if (strlen(row) != columns ||
        drawing->length >= columns * (size_t)((stage ? stage->height : rules->height) + 2))
        return fail(error, _("the maze does not fit the size"));
    for (const char *mark = row; *mark; mark++)
        if (maze_mark(*mark) != *mark)
            return fail(error, _("'%c' is not a mark of a maze"), *mark);
    buffer_add(drawing, row, columns);
    return true;
}

static bool read_stage(struct rules *rules, const char *name, char **rest, struct message *error)
{
    if (rules->stage_count == STAGES_MAX)
        return fail(error, _("a journey has at most %d stages"), STAGES_MAX);
    struct stage *stage = &rules->stages[rules->stage_count++];
    value_name(stage->name, name);
    bool good = value_size(text_word(rest), &stage->width, &stage->height, error) &&
                value_number(text_word(rest), 1, QUOTA_MAX, &stage->goal.quota, error) &&
                value_number(text_word(rest), 1, PAR_MAX, &stage->goal.par, error) &&
                value_number(text_word(rest), PACE_MIN, PACE_MAX, &stage->goal.pace, error) &&
                value_twists(*rest, &stage->goal.twists, error);
    **rest = '\0';
    return good;
}

static const char *drawing_problem(const struct buffer *drawing, int width, int height)
{
    int where = 0;

    if (!drawing->bytes)
        return NULL;
    if ((int)drawing->length != (width + 2) * (height + 2))
        return N_("the maze does not fit the size");
    return maze_problem(drawing->bytes, width, height, &where);
}

bool record_header_finish(struct record_reader *reader, struct message *error)
{
    struct rules *rules = &reader->rules;
    const char *problem = NULL;
    for (enum field field = TIME; field <= SEED; field++)
        if (!(reader->fields_read & 1U << field))
            return fail(error, _("the header has no '%s' line"), field_names[field]);
    if (rules->old_format && rules->first_stage)
        text_copy(rules->pack, sizeof rules->pack, ORIGINAL_PACK);
    rules->drawing = reader->drawings[0].bytes;
    problem = drawing_problem(&reader->drawings[0], rules->width, rules->height);
    for (int i = 0; !problem && i < rules->stage_count; i++) {
        rules->stages[i].drawing = reader->drawings[1 + i].bytes;
        problem = drawing_problem(&reader->drawings[1 + i], rules->stages[i].width,
                                  rules->stages[i].height);
    }

    if (!problem && !reader->header_only)
        reader->game = game_new(rules, &problem);
    reader->header_read = !problem;
    return !problem || fail(error, "%s", _(problem));
}

static bool read_field(struct record_reader *reader, enum field field, char **rest,
                       struct message *error)
{
    struct rules *rules = &reader->rules;
    const char *value = text_word(rest);
    uint64_t time = 0;
    int mode = 0;

    switch (field) {
    case TIME:
        if (!value_unsigned(value, &time, error) || time > time_max)
            return fail(error, _("'%s' is not a time in seconds since 1970"),
                        text_excerpt(value).text);
        reader->time = (int64_t)time;
        return true;
    case MODE:
        if (!value_mode(value, &mode, error))
            return false;
        rules->mode = (enum mode_id)mode;
        return true;
    case SIZE:
        return value_size(value, &rules->width, &rules->height, error);
    case WRAP:
        return value_flag(value, &rules->wrap, error);
    case TICK:
        return value_tick(value, &rules->tick_empty_ms, &rules->tick_full_ms, error);
    case PLAYER:
        return read_player(rules, value, rest, error);
    case SEED:
    case DAILY:
        rules->daily = field == DAILY;
        reader->fields_read |= 1U << SEED;
        return value_unsigned(value, &rules->seed, error);
    case LEVEL:
        value_name(rules->level, value);
        return true;
    case BY:
        value_user(rules->owner, value);
        return true;
    case BONUS:
        return value_flag(value, &rules->bonus, error);
    case PRACTICE:
        return value_flag(value, &rules->practice, error);
    case LIVES:
        return value_number(value, 1, LIVES_MAX, &rules->lives, error);
    case FROM:
        return value_number(value, 0, STAGES_MAX, &rules->first_stage, error);
    case PACK:
        value_name(rules->pack, value);
        return true;
    case STAGE:
        return read_stage(rules, value, rest, error);
    default:
        return read_row(reader, value, error);
    }
}

/* These lines describe the stage that was named last. */
static bool read_goal(struct rules *rules, int line, char *value, struct message *error)
{
    struct stage *stage = &rules->stages[rules->stage_count - 1];

    return goal_read(&stage->goal, &stage->world, line, text_trim(value), error) &&
           ((stage->goal.quota != QUOTA_ALL && stage->goal.feat_quota != QUOTA_ALL) ||
            fail(error, _("a number is needed")));
}

bool record_header_line(struct record_reader *reader, const char *keyword, char *line,
                        struct message *error)
{
    int format = reader->rules.old_format;
    int field = 0;

    if (!format && reader->rules.stage_count &&
        text_choice(keyword, goal_line_names, GOAL_LINES, &field, error))
        return read_goal(&reader->rules, field, line, error);
    if (!text_choice(keyword, field_names,
                     format == 1   ? PRACTICE + 1
                     : format == 2 ? STAGE + 1
                                   : FIELDS,
                     &field, error))
        return false;
    if (reader->fields_read & 1U << field && field != PLAYER && field != ROW && field != STAGE)
        return fail(error, _("a second '%s' line"), keyword);
    reader->fields_read |= 1U << field;
    if (field == TWIST)
        return value_twists(line, &reader->rules.twists, error);
    return read_field(reader, (enum field)field, &line, error) && value_nothing(line, error);
}
