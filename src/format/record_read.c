#include "format/record_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/goal.h"
#include "format/lines.h"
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

static bool nothing_in(char *rest, struct message *error)
{
    const char *extra = text_word(&rest);
    return !*extra || fail(error, "unexpected '%.40s'", extra);
}

static bool read_greeting(struct record_reader *reader, char *line, struct message *error)
{
    int version = 0;

    if (strcmp(text_word(&line), "snake") != 0 || strcmp(text_word(&line), "record") != 0 ||
        !value_number(text_word(&line), 1, INT32_MAX, &version, error))
        return fail(error, "not a record: the first line must be 'snake record %d'", FORMAT_NEWEST);
    if (version > FORMAT_NEWEST)
        return fail(error,
                    "record version %d is from a newer snake; this one reads up to version %d",
                    version, FORMAT_NEWEST);
    reader->rules.old_format = version < FORMAT_NEWEST ? version : 0;
    reader->greeted = true;
    return nothing_in(line, error);
}

static bool read_player(struct rules *rules, const char *number, char **rest, struct message *error)
{
    int seat = 0;
    int driver = 0;

    if (!value_number(number, 1, SEATS_MAX, &seat, error) ||
        !text_choice(text_word(rest), driver_names, DRIVERS, &driver, error))
        return false;
    if (seat != rules->seats + 1)
        return fail(error, "expected player %d", rules->seats + 1);
    rules->seat[rules->seats].driver = (enum driver)driver;
    value_name(rules->seat[rules->seats++].name, text_word(rest));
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
        return fail(error, "the maze does not fit the size");
    for (const char *mark = row; *mark; mark++)
        if (maze_mark(*mark) != *mark)
            return fail(error, "'%c' is not a mark of a maze", *mark);
    buffer_add(drawing, row, columns);
    return true;
}

static bool read_stage(struct rules *rules, const char *name, char **rest, struct message *error)
{
    if (rules->stage_count == STAGES_MAX)
        return fail(error, "a journey has at most %d stages", STAGES_MAX);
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
        return "the maze does not fit the size";
    return maze_problem(drawing->bytes, width, height, &where);
}

static bool finish_header(struct record_reader *reader, struct message *error)
{
    struct rules *rules = &reader->rules;
    const char *problem = NULL;
    for (enum field field = TIME; field <= SEED; field++)
        if (!(reader->fields_read & 1U << field))
            return fail(error, "the header has no '%s' line", field_names[field]);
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
    return !problem || fail(error, "%s", problem);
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
            return fail(error, "'%.40s' is not a time in seconds since 1970", value);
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
        value_name(rules->owner, value);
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

bool record_read_reach(struct record_reader *reader, int32_t move, struct message *error)
{
    struct game *game = reader->game;

    if (move < game->move)
        return fail(error, "the moves are out of order");
    if (move - reader->record.checked > CHECK_MOVES_MAX)
        return fail(error, "more than %d moves pass without a check", CHECK_MOVES_MAX);
    if (reader->move_limit && move > reader->move_limit)
        return fail(error, "the game is longer than %d moves", reader->move_limit);
    while (game->move < move) {
        struct input input = reader->pending;
        if (game->outcome != OUTCOME_UNFINISHED)
            return fail(error, "the record is damaged: its game ended at move %d", game->move);
        game_step(game, &input);
        if (memcmp(&input, &reader->pending, sizeof input) != 0)
            return fail(error, "the record is damaged: move %d cannot be played so", game->move);
        reader->pending = (struct input){0};
        reader->has_pending = false;
    }
    reader->record.move = game->move;
    reader->record.check = game->check;
    return true;
}

static bool read_check(struct record_reader *reader, char *rest, struct message *error)
{
    int move = 0;

    if (!value_number(text_word(&rest), 0, MOVES_MAX, &move, error))
        return false;
    const char *digits = text_word(&rest);
    if (strlen(digits) != 8 || strspn(digits, "0123456789abcdef") != 8)
        return fail(error, "'%.40s' is not a check of 8 hexadecimal digits", digits);
    if (!nothing_in(rest, error))
        return false;
    if (!reader->header_read && move > 0)
        return fail(error, "the header must end with 'check 0'");
    if (!reader->header_read && !finish_header(reader, error))
        return false;
    if (reader->header_only)
        return true;
    if (!record_read_reach(reader, move, error))
        return false;
    int32_t check = move ? reader->game->check : record_header_check(reader->game, reader->time);
    if (strtoul(digits, NULL, 16) != (uint32_t)check)
        return fail(error, "the record is damaged: the check of move %d does not match", move);
    reader->record.checked = move;
    return true;
}

bool record_read_order(const char *keyword, char *rest, int seats, struct order *order,
                       struct message *error)
{
    bool turn = strcmp(keyword, "turn") == 0;
    int move = 0;
    int player = 0;
    int way = 0;

    if (!turn && strcmp(keyword, "fire") != 0)
        return fail(error, "'%.40s' is not one of turn, fire, check", keyword);
    if (!value_number(text_word(&rest), 1, MOVES_MAX, &move, error) ||
        !value_number(text_word(&rest), 1, seats, &player, error) ||
        (turn && !text_choice(text_word(&rest), direction_names, DIRECTIONS, &way, error)))
        return false;
    *order = (struct order){move, (uint8_t)(player - 1), ORDER_FIRE};
    if (turn)
        order->order = order_turn((enum direction)way);
    return nothing_in(rest, error);
}

static bool read_order(struct record_reader *reader, const char *keyword, char *rest,
                       struct message *error)
{
    struct order order = {0};

    if (!record_read_order(keyword, rest, reader->rules.seats, &order, error) ||
        !record_read_reach(reader, order.move - 1, error))
        return false;
    if (reader->pending.order[order.seat] & order.order & (ORDER_TURN | ORDER_FIRE))
        return fail(error, "the record is damaged: a second %s in one move", keyword);
    reader->pending.order[order.seat] |= order.order;
    reader->has_pending = true;
    if (reader->keep_orders) {
        reader->orders = memory_grow(reader->orders, &reader->order_capacity,
                                     reader->order_count + 1, sizeof order);
        reader->orders[reader->order_count++] = order;
    }
    return true;
}

/* These lines describe the stage that was named last. */
static bool read_goal(struct rules *rules, int line, char *value, struct message *error)
{
    struct stage *stage = &rules->stages[rules->stage_count - 1];

    return goal_read(&stage->goal, &stage->world, line, text_trim(value), error) &&
           ((stage->goal.quota != QUOTA_ALL && stage->goal.feat_quota != QUOTA_ALL) ||
            fail(error, "a number is needed"));
}

static bool interpret(struct record_reader *reader, char *line, struct message *error)
{
    int field = 0;

    if (!reader->greeted)
        return read_greeting(reader, line, error);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, field_names[CHECK]) == 0)
        return read_check(reader, line, error);
    if (reader->header_read)
        return read_order(reader, keyword, line, error);
    int format = reader->rules.old_format;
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
        return fail(error, "a second '%s' line", keyword);
    reader->fields_read |= 1U << field;
    if (field == TWIST)
        return value_twists(line, &reader->rules.twists, error);
    return read_field(reader, (enum field)field, &line, error) && nothing_in(line, error);
}

bool record_read_line(struct record_reader *reader, char *line, struct message *error)
{
    struct buffer *text = &reader->record.text;
    size_t length = text->length;

    if (line_is_empty(line))
        return true;
    text_lower(line);
    if (reader->keep_text) {
        buffer_add(text, line, strlen(line));
        buffer_add(text, "\n", 1);
    }
    if (interpret(reader, line, error))
        return true;
    text->length = length;
    return false;
}

/* True if the line is the beginning of a move's line, and not all of it. */
static bool is_torn(const char *line)
{
    char copy[LINE_BYTES_MAX + 1];
    char *rest = copy;

    text_copy(copy, sizeof copy, line);
    const char *keyword = text_word(&rest);
    text_word(&rest);
    const char *second = text_word(&rest);
    if (text_same(keyword, "check"))
        return strlen(second) < 8;
    if (!text_same(keyword, "turn"))
        return !*second;
    const char *way = text_word(&rest);
    for (int i = 0; i < DIRECTIONS; i++)
        if (strlen(way) < strlen(direction_names[i]) &&
            strncmp(way, direction_names[i], strlen(way)) == 0)
            return true;
    return false;
}

bool record_read(struct record_reader *reader, FILE *file, const char *name, struct message *error)
{
    struct lines lines = {file, name, RECORD_BYTES_MAX, error, .head = reader->head};

    while (!(reader->header_only && reader->header_read) && lines_next(&lines)) {
        if (!lines.terminated && reader->header_read && (lines.has_nul || is_torn(lines.text)))
            break;
        if (!record_read_line(reader, lines.text, error))
            return lines_blame(&lines);
        reader->sound_bytes = lines.offset;
        reader->unterminated = !lines.terminated;
    }
    if (lines.failed)
        return false;
    if (!reader->header_read) {
        message_set(error,
                    reader->greeted ? "the record ends inside its header" : "the file is empty");
        return lines_blame(&lines);
    }
    lines.number--;
    return !reader->has_pending || record_read_reach(reader, reader->game->move + 1, error) ||
           lines_blame(&lines);
}

bool record_read_path(struct record_reader *reader, const char *path, struct message *error)
{
    FILE *file = lines_open(path, error);
    bool good = file && record_read(reader, file, path, error);

    if (file)
        fclose(file);
    return good;
}

bool record_read_text(struct record_reader *reader, const struct buffer *text, const char *name,
                      struct message *error)
{
    FILE *file = memory_stream(text->bytes, text->length);
    bool good = record_read(reader, file, name, error);

    fclose(file);
    return good;
}

void record_reader_free(struct record_reader *reader)
{
    game_free(reader->game);
    buffer_free(&reader->record.text);
    for (int i = 0; i < COUNT(reader->drawings); i++)
        buffer_free(&reader->drawings[i]);
    free(reader->orders);
    *reader = (struct record_reader){0};
}
