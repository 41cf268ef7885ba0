#include "format/record_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "format/lines.h"
#include "format/record_header.h"
#include "format/value.h"

bool record_read_reach(struct record_reader *reader, int32_t move, struct message *error)
{
    struct game *game = reader->game;

    if (move < game->move)
        return fail(error, _("the moves are out of order"));
    if (move - reader->record.checked > CHECK_MOVES_MAX)
        return fail(error, _("more than %d moves pass without a check"), CHECK_MOVES_MAX);
    if (reader->move_limit && move > reader->move_limit)
        return fail(error, _("the game is longer than %d moves"), reader->move_limit);
    while (game->move < move) {
        struct input input = reader->pending;
        if (game->outcome != OUTCOME_UNFINISHED)
            return fail(error, _("the record is damaged: its game ended at move %d"), game->move);
        game_step(game, &input);
        if (memcmp(&input, &reader->pending, sizeof input) != 0)
            return fail(error, _("the record is damaged: move %d cannot be played so"), game->move);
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
        return fail(error, _("'%s' is not a check of 8 hexadecimal digits"),
                    text_excerpt(digits).text);
    if (!value_nothing(rest, error))
        return false;
    if (!reader->header_read && move > 0)
        return fail(error, _("the header must end with 'check 0'"));
    if (!reader->header_read && !record_header_finish(reader, error))
        return false;
    if (reader->header_only)
        return true;
    if (!record_read_reach(reader, move, error))
        return false;
    int32_t check = move ? reader->game->check : record_header_check(reader->game, reader->time);
    if (strtoul(digits, NULL, 16) != (uint32_t)check)
        return fail(error, _("the record is damaged: the check of move %d does not match"), move);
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
        return fail(error, _("'%s' is not one of turn, fire, check"), text_excerpt(keyword).text);
    if (!value_number(text_word(&rest), 1, MOVES_MAX, &move, error) ||
        !value_number(text_word(&rest), 1, seats, &player, error) ||
        (turn && !text_choice(text_word(&rest), direction_names, DIRECTIONS, &way, error)))
        return false;
    *order = (struct order){move, (uint8_t)(player - 1), ORDER_FIRE};
    if (turn)
        order->order = order_turn((enum direction)way);
    return value_nothing(rest, error);
}

static bool read_order(struct record_reader *reader, const char *keyword, char *rest,
                       struct message *error)
{
    struct order order = {0};

    if (!record_read_order(keyword, rest, reader->rules.seats, &order, error) ||
        !record_read_reach(reader, order.move - 1, error))
        return false;
    if (reader->pending.order[order.seat] & order.order & (ORDER_TURN | ORDER_FIRE))
        return fail(error, _("the record is damaged: a second '%s' in one move"), keyword);
    reader->pending.order[order.seat] |= order.order;
    reader->has_pending = true;
    if (reader->keep_orders) {
        reader->orders = memory_grow(reader->orders, &reader->order_capacity,
                                     reader->order_count + 1, sizeof order);
        reader->orders[reader->order_count++] = order;
    }
    return true;
}

static bool read_name(struct record_reader *reader, char *rest, struct message *error)
{
    struct naming naming = {0};
    int player = 0;

    if (!value_number(text_word(&rest), 0, MOVES_MAX, &naming.move, error) ||
        !value_number(text_word(&rest), 1, reader->rules.seats, &player, error) ||
        !record_read_reach(reader, naming.move, error))
        return false;
    naming.seat = player - 1;
    value_user(naming.name, text_word(&rest));
    text_copy(reader->game->rules.seat[naming.seat].name, USER_NAME_SIZE, naming.name);
    if (reader->keep_orders) {
        reader->namings = memory_grow(reader->namings, &reader->naming_capacity,
                                      reader->naming_count + 1, sizeof naming);
        reader->namings[reader->naming_count++] = naming;
    }
    return value_nothing(rest, error);
}

static bool interpret(struct record_reader *reader, char *line, struct message *error)
{
    if (!reader->greeted)
        return record_header_greet(reader, line, error);
    const char *keyword = text_word(&line);
    if (strcmp(keyword, "check") == 0)
        return read_check(reader, line, error);
    if (reader->header_read && !reader->rules.old_format && strcmp(keyword, "name") == 0)
        return read_name(reader, line, error);
    if (reader->header_read)
        return read_order(reader, keyword, line, error);
    return record_header_line(reader, keyword, line, error);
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
        message_set(error, reader->greeted ? _("the record ends inside its header")
                                           : _("the file is empty"));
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

struct input record_read_input(const struct record_reader *reader, size_t *next, int32_t move)
{
    struct input input = {0};

    for (; *next < reader->order_count && reader->orders[*next].move <= move; ++*next)
        input.order[reader->orders[*next].seat] |= reader->orders[*next].order;
    return input;
}

void record_reader_free(struct record_reader *reader)
{
    game_free(reader->game);
    buffer_free(&reader->record.text);
    for (int i = 0; i < COUNT(reader->drawings); i++)
        buffer_free(&reader->drawings[i]);
    free(reader->orders);
    free(reader->namings);
    *reader = (struct record_reader){0};
}
