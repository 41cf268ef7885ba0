#include "term/images.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "term/canvas.h"

enum {
    WINDOWS_MAX = 64,
    HOLES_MAX = 16,
    PIECE_IDS = 1 << 24,  /* from the id of one piece of a placement to the next */
    CHUNK_BYTES = 3072,   /* the protocol's limit, before base64 */
    HELD_MAX = 128 << 20, /* kitty drops images unasked at 320 MB. */
};

/* Numbers keys from 1, in the order in which they are added. Starts zeroed. */
struct index {
    struct entry {
        uint64_t key;
        int number;
    } * entries;
    size_t capacity;
    int count;
};

struct window {
    struct image_window at;
    struct pixel_box holes[HOLES_MAX]; /* where its characters show */
    int hole_count;
};

struct placement {
    struct wish {
        int image; /* 0 for none */
        struct pixel_box box, shown;
        int layer;
    } wish;
    int window;
    int shown_image, pieces; /* on the terminal */
    bool cut;                /* by a hole */
    bool stale, queued;
    int next; /* in the queue, or 0 */
};

static struct images {
    struct index ids, names;
    struct placement *placements; /* by the name's number, which is also its id */
    size_t capacity;
    int queue; /* of placements that have changed */
    struct window windows[WINDOWS_MAX];
    int window_count, window;
    bool any_stale;
    size_t held; /* bytes of pixels */
    struct buffer commands;
} images;

static struct entry *find(const struct index *index, uint64_t key)
{
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32);

    while (index->entries[at % index->capacity].number &&
           index->entries[at % index->capacity].key != key)
        at++;
    return &index->entries[at % index->capacity];
}

/* 0 if it has not been added. */
static int number_of(const struct index *index, uint64_t key)
{
    return index->count ? find(index, key)->number : 0;
}

static int add(struct index *index, uint64_t key)
{
    if (2 * (size_t)index->count >= index->capacity) {
        struct index old = *index;
        index->capacity = 2 * old.capacity + 1023;
        index->entries = memory_new(index->capacity, sizeof *index->entries);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].number)
                *find(index, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    *find(index, key) = (struct entry){key, ++index->count};
    return index->count;
}

/* Returns its id. */
static int transmit(const struct image *image)
{
    int id = add(&images.ids, image->key);
    uLong length = 4 * (uLong)image->size.width * (uLong)image->size.height;
    uLongf packed_length = compressBound(length);
    uint8_t *rgba = memory_new(length + packed_length, 1);
    uint8_t *packed = rgba + length;

    image->draw(image->context, rgba);
    compress(packed, &packed_length, rgba, length);
    for (size_t at = 0; at < packed_length; at += CHUNK_BYTES) {
        bool more = at + CHUNK_BYTES < packed_length;
        buffer_printf(&images.commands, "\033_G");
        if (at == 0)
            buffer_printf(&images.commands, "a=t,i=%d,s=%d,v=%d,o=z,", id, image->size.width,
                          image->size.height);
        buffer_printf(&images.commands, "m=%d,q=2;", more);
        buffer_add_base64(&images.commands, packed + at, more ? CHUNK_BYTES : packed_length - at);
        buffer_printf(&images.commands, "\033\\");
    }
    images.held += length;
    free(rgba);
    return id;
}

static void add_key(char key, int value)
{
    if (value)
        buffer_printf(&images.commands, ",%c=%d", key, value);
}

static struct pixel_box overlap(struct pixel_box one, struct pixel_box other)
{
    return (struct pixel_box){max(one.left, other.left), max(one.top, other.top),
                              min(one.right, other.right), min(one.bottom, other.bottom)};
}

static bool is_empty(struct pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static struct pixel_box bounds(const struct image_window *window)
{
    return (struct pixel_box){0, 0, window->columns * window->character.width,
                              window->rows * window->character.height};
}

static void put_piece(int id, struct pixel_box piece)
{
    struct placement *placement = &images.placements[id];
    const struct image_window *window = &images.windows[placement->window].at;
    const struct wish *wish = &placement->wish;

    buffer_printf(&images.commands, "\033[%d;%dH\033_Ga=p,i=%d,p=%d,z=%d",
                  1 + window->y + piece.top / window->character.height,
                  1 + window->x + piece.left / window->character.width, wish->image,
                  id + PIECE_IDS * placement->pieces++, wish->layer);
    add_key('X', piece.left % window->character.width);
    add_key('Y', piece.top % window->character.height);
    add_key('x', piece.left - wish->box.left);
    add_key('y', piece.top - wish->box.top);
    add_key('w', piece.right < wish->box.right ? piece.right - piece.left : 0);
    add_key('h', piece.bottom < wish->box.bottom ? piece.bottom - piece.top : 0);
    buffer_printf(&images.commands, ",C=1,q=2\033\\");
}

/* Each hole splits the pieces that it meets into those above, below and beside it. */
static void put_pieces(int id)
{
    struct placement *placement = &images.placements[id];
    const struct window *window = &images.windows[placement->window];
    struct {
        struct pixel_box box;
        int hole; /* the next to try */
    } stack[3 * HOLES_MAX + 1] = {{overlap(placement->wish.shown, bounds(&window->at)), 0}};

    for (int count = 1; count > 0;) {
        struct pixel_box box = stack[--count].box;
        int hole = stack[count].hole;
        while (hole < window->hole_count && is_empty(overlap(box, window->holes[hole])))
            hole++;
        if (hole == window->hole_count) {
            if (!is_empty(box))
                put_piece(id, box);
            continue;
        }
        const struct pixel_box gap = overlap(box, window->holes[hole]);
        const struct pixel_box rest[] = {{box.left, box.top, box.right, gap.top},
                                         {box.left, gap.bottom, box.right, box.bottom},
                                         {box.left, gap.top, gap.left, gap.bottom},
                                         {gap.right, gap.top, box.right, gap.bottom}};
        for (int i = 0; i < COUNT(rest); i++) {
            stack[count].box = rest[i];
            stack[count++].hole = hole + 1;
        }
        placement->cut = true;
    }
}

/* Placing under the same ids moves a piece. Deleting is never answered, so it needs no `q`. */
static void update(int id)
{
    struct placement *placement = &images.placements[id];
    int old_pieces = placement->pieces;

    placement->pieces = 0;
    placement->cut = placement->queued = false;
    if (placement->wish.image)
        put_pieces(id);
    for (int piece = placement->wish.image == placement->shown_image ? placement->pieces : 0;
         piece < old_pieces; piece++)
        buffer_printf(&images.commands, "\033_Ga=d,d=i,i=%d,p=%d\033\\", placement->shown_image,
                      id + PIECE_IDS * piece);
    placement->shown_image = placement->wish.image;
}

static void enqueue(int id)
{
    struct placement *placement = &images.placements[id];

    if (!placement->queued) {
        placement->queued = true;
        placement->next = images.queue;
        images.queue = id;
    }
}

static void wish_for(int id, struct wish wish)
{
    if (memcmp(&images.placements[id].wish, &wish, sizeof wish) != 0)
        enqueue(id);
    images.placements[id].wish = wish;
    images.placements[id].stale = false;
}

static uint64_t name_key(int name)
{
    return (uint64_t)name * WINDOWS_MAX + (uint64_t)images.window;
}

void images_select(struct image_window window, bool afresh)
{
    int at = 0;

    while (at < min(images.window_count, WINDOWS_MAX - 1) &&
           (images.windows[at].at.x != window.x || images.windows[at].at.y != window.y))
        at++;
    bool moved = memcmp(&images.windows[at].at, &window, sizeof window) != 0;
    images.windows[images.window = at].at = window;
    images.window_count = max(images.window_count, at + 1);
    if (!afresh)
        return;
    for (int y = window.y; y < window.y + window.rows; y++)
        for (int x = window.x; x < window.x + window.columns; x++)
            canvas_give_up(x, y, window.paper);
    for (int id = 1; id <= images.names.count; id++) {
        images.placements[id].stale |= images.placements[id].window == at;
        if (moved && images.placements[id].window == at)
            enqueue(id);
    }
    images.any_stale = true;
}

void images_place(int name, const struct image *image, int x, int y, int layer,
                  const struct pixel_box *clip)
{
    const struct pixel_box box = {x, y, x + image->size.width, y + image->size.height};
    struct wish wish = {number_of(&images.ids, image->key), box, clip ? overlap(box, *clip) : box,
                        layer};
    int id = number_of(&images.names, name_key(name));

    if (is_empty(overlap(wish.shown, bounds(&images.windows[images.window].at)))) {
        images_remove(name);
        return;
    }
    if (!wish.image)
        wish.image = transmit(image);
    if (!id) {
        id = add(&images.names, name_key(name));
        images.placements = memory_grow(images.placements, &images.capacity, (size_t)id + 1,
                                        sizeof *images.placements);
        images.placements[id] = (struct placement){.window = images.window};
    }
    wish_for(id, wish);
}

void images_remove(int name)
{
    int id = number_of(&images.names, name_key(name));

    if (id)
        wish_for(id, (struct wish){0});
}

void images_erase(void)
{
    if (images.held > HELD_MAX) {
        struct buffer commands = {0};
        images_release(&commands);
        images.commands = commands;
    }
    for (int id = 1; id <= images.names.count; id++)
        images.placements[id].stale = true;
    images.any_stale = true;
    images.window_count = 0;
}

/* A run of characters lengthens the hole above it, if that is as wide. */
static void add_hole(struct window *window, struct pixel_box run)
{
    for (struct pixel_box *hole = window->holes; hole < window->holes + window->hole_count;
         hole++) {
        if (hole->left == run.left && hole->right == run.right && hole->bottom == run.top) {
            hole->bottom = run.bottom;
            return;
        }
    }
    if (window->hole_count < HOLES_MAX)
        window->holes[window->hole_count++] = run;
}

static void find_holes(int index)
{
    const struct image_window at = images.windows[index].at;
    const int wide = at.character.width;
    const int high = at.character.height;
    struct window window = {.at = at};

    for (int y = 0; y < at.rows; y++) {
        for (int x = 0, from = 0; x <= at.columns; x++) {
            if (x < at.columns && !canvas_is_given_up(at.x + x, at.y + y))
                continue;
            if (from < x)
                add_hole(&window,
                         (struct pixel_box){from * wide, y * high, x * wide, (y + 1) * high});
            from = x + 1;
        }
    }
    if (memcmp(&window, &images.windows[index], sizeof window) == 0)
        return;
    images.windows[index] = window;
    for (int id = 1; id <= images.names.count; id++) {
        const struct placement *placement = &images.placements[id];
        bool touched = placement->cut;
        for (int hole = 0; hole < window.hole_count; hole++)
            touched |= !is_empty(overlap(placement->wish.shown, window.holes[hole]));
        if (touched && placement->window == index)
            enqueue(id);
    }
}

void images_flush(struct buffer *output)
{
    bool reclaimed = canvas_has_reclaimed();

    for (int i = 0; (images.any_stale || reclaimed) && i < images.window_count; i++)
        find_holes(i);
    for (int id = 1; images.any_stale && id <= images.names.count; id++)
        if (images.placements[id].stale)
            wish_for(id, (struct wish){0});
    images.any_stale = false;
    for (; images.queue; images.queue = images.placements[images.queue].next)
        update(images.queue);
    if (images.commands.length == 0)
        return;
    canvas_lose_cursor();
    buffer_add(output, images.commands.bytes, images.commands.length);
    buffer_drop(&images.commands, images.commands.length);
}

bool images_held(void)
{
    return images.ids.count > 0;
}

/* Konsole frees an image only when another takes its id, so each is replaced by one pixel. */
void images_release(struct buffer *output)
{
    for (int id = 1; id <= images.ids.count; id++)
        buffer_printf(output, "\033_Gi=%d,s=1,v=1,f=24,q=2;AAAA\033\\", id);
    if (images_held())
        buffer_printf(output, "\033_Ga=d,d=A\033\\");
    free(images.ids.entries);
    free(images.names.entries);
    free(images.placements);
    buffer_free(&images.commands);
    images = (struct images){0};
}
