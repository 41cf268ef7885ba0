#include "bot/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/creatures.h"
#include "game/things.h"

enum { BODY_MIN = 3 }; /* as in Battlesnake, so that no bot takes its neck for a tail to follow */

static void add(struct buffer *line, const char *text)
{
    buffer_add(line, text, strlen(text));
}

/* A comma, unless the list has only just been opened. */
static void separate(struct buffer *line)
{
    if (line->bytes[line->length - 1] != '[')
        add(line, ",");
}

/* By hand, because printf() was most of the cost of a move with a long snake. */
static char *put_coordinate(char *at, char axis, int value)
{
    *at++ = '"';
    *at++ = axis;
    *at++ = '"';
    *at++ = ':';
    for (int unit = value >= 100 ? 100 : value >= 10 ? 10 : 1; unit > 0; unit /= 10)
        *at++ = (char)('0' + value / unit % 10);
    return at;
}

/* Leaves the object open. */
static void begin_cell(struct buffer *line, const struct game *game, int cell)
{
    char text[24] = "{";
    char *end = put_coordinate(text + 1, 'x', game_x(game, cell));

    *end++ = ',';
    end = put_coordinate(end, 'y', game_y(game, cell));
    buffer_add(line, text, (size_t)(end - text));
}

static void list_cell(struct buffer *line, const struct game *game, int cell)
{
    separate(line);
    begin_cell(line, game, cell);
    add(line, "}");
}

/* Lists a cell with further members. */
#define LIST_WITH(line, game, cell, format, ...) \
    (separate(line), begin_cell(line, game, cell), buffer_printf(line, "," format "}", __VA_ARGS__))

static void list_if_wall(struct buffer *line, const struct game *game, int cell)
{
    const struct tile_type *tile = game_tile(game, cell);

    if ((tile->solid && !tile->passage) || tile->harmful)
        list_cell(line, game, cell);
}

static void list_if_portal(struct buffer *line, const struct game *game, int cell)
{
    if (game_tile(game, cell)->passage)
        LIST_WITH(line, game, cell, "\"pair\":%d", game->cells[cell].pair);
}

static void list_gaps_beside(struct buffer *line, const struct game *game, int cell)
{
    /* With wrap, the whole border would be most of every line. */
    for (enum direction way = UP; !game_has(game, TWIST_WRAP) && way < DIRECTIONS; way++)
        if (game->cells[cell + game->offset[way]].tile == TILE_GAP)
            LIST_WITH(line, game, cell, "\"direction\":\"%s\"", direction_names[way]);
}

static void list_if_named(struct buffer *line, const struct game *game, int cell)
{
    if (game_tile(game, cell)->name)
        LIST_WITH(line, game, cell, "\"kind\":\"%s\",\"pair\":%d", game_tile(game, cell)->name,
                  game->cells[cell].pair);
}

/* Leaves the list open. */
static void list_scenery(struct buffer *line, const struct game *game, const char *opening,
                         void (*list)(struct buffer *, const struct game *, int cell))
{
    add(line, opening);
    for (int y = 0; y < game->height; y++)
        for (int x = 0; x < game->width; x++)
            list(line, game, game_cell(game, x, y));
}

void json_scenery(struct buffer *scenery, const struct game *game)
{
    buffer_printf(scenery, "\"width\":%d,\"height\":%d", game->width, game->height);
    list_scenery(scenery, game, ",\"tiles\":[", list_if_named);
    list_scenery(scenery, game, "],\"portals\":[", list_if_portal);
    list_scenery(scenery, game, "],\"gaps\":[", list_gaps_beside);
    list_scenery(scenery, game, "],\"hazards\":[", list_if_wall);
}

static void list_if_warned(struct buffer *line, const struct game *game, int cell)
{
    if (game_light(game, cell) == LIGHT_WARNED)
        list_cell(line, game, cell);
}

/* Ends the list of hazards with the deadly creatures, and then lists every creature. */
static void add_creatures(struct buffer *line, const struct game *game)
{
    const struct creature *end = game->creatures + game->creature_count;
    bool warns = false;

    for (const struct creature *creature = game->creatures; creature < end; creature++)
        if (creature->health && !creature->aloft && creature_types[creature->kind].deadly)
            list_cell(line, game, creature->cell);
    add(line, "],\"creatures\":[");
    for (const struct creature *creature = game->creatures; creature < end; creature++) {
        warns |= creature_types[creature->kind].health > 1;
        if (creature->health)
            LIST_WITH(line, game, creature->cell,
                      "\"kind\":\"%s\",\"direction\":\"%s\",\"health\":%d,\"aloft\":%s",
                      creature_types[creature->kind].name, direction_names[creature->heading],
                      creature->health, creature->aloft ? "true" : "false");
    }
    if (warns)
        list_scenery(line, game, "],\"warnings\":[", list_if_warned);
    add(line, "]");
}

/* Head first. The tail is repeated for each move that it will stay put. */
static void add_body(struct buffer *line, const struct game *game, const struct snake *snake)
{
    int length = max(snake->length + snake->growth, BODY_MIN);
    int *body = memory_new((size_t)snake->length, sizeof *body);

    for (int i = snake->length, cell = snake->tail; i-- > 0; cell = game->cells[cell].next)
        body[i] = cell;
    add(line, "\"body\":[");
    for (int i = 0; i < length; i++)
        list_cell(line, game, i < snake->length ? body[i] : snake->tail);
    add(line, "],\"head\":");
    begin_cell(line, game, snake->head);
    buffer_printf(line, "},\"length\":%d", length);
    free(body);
}

static void add_snake(struct buffer *line, const struct game *game, int seat)
{
    const struct snake *snake = &game->snake[seat];
    const char *squad = game_allied(game, seat, 0) ? "1" : "2";

    buffer_printf(line, "{\"id\":\"%d\",\"name\":\"%s %d\",\"health\":100,", seat + 1,
                  driver_names[game->rules.seat[seat].driver], seat + 1);
    add_body(line, game, snake);
    buffer_printf(line,
                  ",\"latency\":\"0\",\"shout\":\"\",\"squad\":\"%s\",\"customizations\":"
                  "{\"color\":\"#888888\",\"head\":\"default\",\"tail\":\"default\"}",
                  game->mode->teams ? squad : "");
    buffer_printf(line,
                  ",\"heading\":\"%s\",\"score\":%d,\"points\":%d,\"cooldown\":%d,\"windup\":%d}",
                  direction_names[snake->heading], snake->score, snake->points, snake->cooldown,
                  snake->windup);
}

static void add_flying(struct buffer *line, const struct game *game, const struct thing *thing)
{
    begin_cell(line, game, thing->cell);
    if (thing->heading >= 0)
        buffer_printf(line, ",\"direction\":\"%s\"", direction_names[thing->heading]);
    else
        buffer_printf(line, ",\"dx\":%d,\"dy\":%d", thing->dx, thing->dy);
    if (thing->owner != NO_SEAT)
        buffer_printf(line, ",\"id\":\"%d\"", thing->owner + 1);
    add(line, "}");
}

static void list_item(struct buffer *line, const struct game *game, int cell)
{
    if (thing_lying(game, cell)->fades)
        LIST_WITH(line, game, cell, "\"score\":%d,\"moves\":%d", thing_score(game, cell),
                  thing_moves_left(game, cell) - 1);
    else
        list_cell(line, game, cell);
}

/* A list under the kind's name, or a single thing by itself. The rarer kinds are left out when
 * there is none. */
static void add_things(struct buffer *line, const struct game *game, const struct thing_type *type)
{
    struct thing things[FLYING_MAX];
    int count = type->flying ? type->flying(game, things) : 0;

    if (count == 0 && (type->single ||
                       ((type->eaten || type->aim != AIM_EAT) && !game->lying[type - thing_types])))
        return;
    buffer_printf(line, ",\"%s\":%s", type->name, type->single ? "" : "[");
    for (int i = 0; i < count; i++) {
        add(line, i ? "," : "");
        add_flying(line, game, &things[i]);
    }
    for (int slot = 0; !type->flying && slot < game->items.count; slot++)
        if (thing_lying(game, game->items.cells[slot]) == type)
            list_item(line, game, game->items.cells[slot]);
    add(line, type->single ? "" : "]");
}

static const char *ruleset_name(const struct game *game)
{
    if (game_has(game, TWIST_WRAP))
        return "wrapped";
    return game->rules.seats == 1 ? "solo" : "standard";
}

/* Each round has its own id, since a Battlesnake game has one board and no second life. The
 * manual's recipe relies on the id coming first. Hazards are walls, so they take all health. */
static void add_rules(struct buffer *line, const struct game *game)
{
    buffer_printf(line,
                  "\"game\":{\"id\":\"%" PRIu64 "-%d\",\"ruleset\":{\"name\":\"%s\","
                  "\"version\":\"" PACKAGE_VERSION "\",\"settings\":{\"foodSpawnChance\":0,"
                  "\"minimumFood\":1,\"hazardDamagePerTurn\":100,"
                  "\"royale\":{\"shrinkEveryNTurns\":0},\"squad\":{\"allowBodyCollisions\":false,"
                  "\"sharedElimination\":false,\"sharedHealth\":false,\"sharedLength\":false}}},"
                  "\"map\":\"standard\",\"timeout\":%d,\"source\":\"custom\"}",
                  game->rules.seed, game->round, ruleset_name(game), game_tick_us(game) / 1000);
}

void json_game(struct buffer *line, const struct game *game, int seat, const struct buffer *scenery)
{
    add(line, "{");
    add_rules(line, game);
    buffer_printf(line, ",\"turn\":%d,\"mode\":\"%s\",\"wrap\":%s,\"board\":{", game->beat,
                  game->mode->name, game_has(game, TWIST_WRAP) ? "true" : "false");
    buffer_add(line, scenery->bytes, scenery->length);
    add_creatures(line, game);
    for (int kind = 0; kind < THING_KINDS; kind++)
        add_things(line, game, &thing_types[kind]);
    add(line, ",\"snakes\":[");
    for (int other = 0; other < game->rules.seats; other++) {
        if (game->snake[other].fate == FATE_ALIVE) {
            separate(line);
            add_snake(line, game, other);
        }
    }
    add(line, "]},\"you\":");
    add_snake(line, game, seat);
    add(line, "}\n");
}

uint8_t json_read_answer(char *line)
{
    const char *way = text_word(&line);
    const char *extra = text_word(&line);

    for (enum direction direction = UP; direction < DIRECTIONS; direction++)
        if (text_same(way, direction_names[direction]) && (!*extra || text_same(extra, "fire")))
            return (uint8_t)(order_turn(direction) | (*extra ? ORDER_FIRE : 0));
    return 0;
}
