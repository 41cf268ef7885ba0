#include "kitty.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "../sandbox.h"
#include "base/memory.h"
#include "base/number.h"

static void add_decoded(struct buffer *bytes, const char *text, const char *end)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;

    REQUIRE(end - text <= 4096 && (end - text) % 4 == 0);
    for (int count = 0; text < end && *text != '='; text++) {
        bits = bits << 6 | (unsigned)(strchr(digits, *text) - digits);
        if ((count += 6) >= 8)
            buffer_add(bytes, &(char){(char)(bits >> (count -= 8))}, 1);
    }
}

/* An id of 0 stands for any. */
static void take_down(struct kitty *kitty, int image, int id)
{
    for (size_t i = kitty->count; i-- > 0;)
        if ((!image || kitty->placements[i].image == image) &&
            (!id || kitty->placements[i].id == id))
            kitty->placements[i] = kitty->placements[--kitty->count];
}

void kitty_forget(struct kitty *kitty)
{
    for (int i = 0; i < KITTY_IMAGES_MAX; i++)
        free(kitty->images[i].rgba);
    free(kitty->placements);
    buffer_free(&kitty->arriving);
    *kitty = (struct kitty){kitty->name, kitty->width, kitty->height, .taken = kitty->taken};
}

static void receive(struct kitty *kitty, const int keys[], const char *payload, const char *end)
{
    if (!kitty->arriving_id) {
        REQUIRE(keys['i'] > 0 && keys['i'] < KITTY_IMAGES_MAX);
        kitty->arriving_id = keys['i'];
        kitty->arriving_packed = keys['o'] == 'z';
        take_down(kitty, keys['i'], 0);
        free(kitty->images[keys['i']].rgba);
        kitty->images[keys['i']] = (struct kitty_image){
            keys['s'], keys['v'], memory_new((size_t)keys['s'] * (size_t)keys['v'], 4)};
    }
    kitty->image_bytes += (size_t)(end - payload);
    add_decoded(&kitty->arriving, payload, end);
    if (keys['m'])
        return;
    const struct kitty_image *image = &kitty->images[kitty->arriving_id];
    const uLongf wanted = 4 * (uLongf)image->width * (uLongf)image->height;
    uLongf length = wanted;
    REQUIRE(!kitty->arriving_packed ||
            uncompress(image->rgba, &length, (const Bytef *)kitty->arriving.bytes,
                       kitty->arriving.length) == Z_OK);
    REQUIRE(length == wanted);
    buffer_free(&kitty->arriving);
    kitty->arriving_id = 0;
}

static void place(struct kitty *kitty, const int keys[], VTerm *terminal)
{
    const struct kitty_image *image = &kitty->images[keys['i']];
    VTermPos cursor;

    REQUIRE(image->rgba && keys['C'] == 1);
    REQUIRE(keys['x'] + keys['w'] <= image->width && keys['y'] + keys['h'] <= image->height);
    vterm_state_get_cursorpos(vterm_obtain_state(terminal), &cursor);
    take_down(kitty, keys['i'], keys['p']);
    kitty->placements = memory_grow(kitty->placements, &kitty->capacity, kitty->count + 1,
                                    sizeof *kitty->placements);
    kitty->placements[kitty->count++] =
        (struct kitty_placement){keys['i'],
                                 keys['p'],
                                 keys['z'],
                                 cursor.col * kitty->width + min(keys['X'], kitty->width - 1),
                                 cursor.row * kitty->height + min(keys['Y'], kitty->height - 1),
                                 keys['x'],
                                 keys['y'],
                                 keys['w'] ? keys['w'] : image->width - keys['x'],
                                 keys['h'] ? keys['h'] : image->height - keys['y']};
}

static void obey(struct kitty *kitty, VTerm *terminal, const char *at, const char *end)
{
    int keys[128] = {['a'] = 't'};

    while (at < end && at[-1] != ';') {
        keys[(int)*at] = at[2] >= 'A' ? at[2] : (int)strtol(at + 2, NULL, 10);
        at += strcspn(at, ",;\033") + 1;
    }
    REQUIRE(keys['a'] == 'd' || keys['q'] == 2);
    if (keys['a'] == 't')
        receive(kitty, keys, at, end);
    else if (keys['a'] == 'p')
        place(kitty, keys, terminal);
    else
        take_down(kitty, keys['i'], keys['p']);
}

static bool begins(const char *bytes, const char *sequence)
{
    return strncmp(bytes, sequence, strlen(sequence)) == 0;
}

/* Each step runs from one ESC to the next. */
void kitty_input(struct kitty *kitty, VTerm *terminal, const char *bytes, size_t end,
                 VTermOutputCallback *answer, void *context)
{
    while (kitty->taken < end) {
        const char *at = bytes + kitty->taken;
        size_t length = 1 + strcspn(at + 1, "\033");
        struct buffer text = {0};
        if (*at == '\033' && (!at[1] || (at[1] == '_' && kitty->taken + length + 2 > end)))
            return;
        if (begins(at, "\033_G")) {
            obey(kitty, terminal, at + 3, at + length);
            kitty->taken += length + 2;
            continue;
        }
        if (begins(at, "\033[>q"))
            buffer_printf(&text, "\033P>|%s\033\\", kitty->name);
        else if (begins(at, "\033[16t"))
            buffer_printf(&text, "\033[6;%d;%dt", kitty->height, kitty->width);
        else if (begins(at, "\033[2J"))
            kitty_forget(kitty);
        if (text.length > 0)
            answer(text.bytes, text.length, context);
        buffer_free(&text);
        length = kitty->taken + length > end ? end - kitty->taken : length;
        vterm_input_write(terminal, at, length);
        kitty->taken += length;
    }
}

size_t kitty_held(const struct kitty *kitty)
{
    size_t held = 0;

    for (int i = 0; i < KITTY_IMAGES_MAX; i++)
        held += 4 * (size_t)kitty->images[i].width * (size_t)kitty->images[i].height;
    return held;
}

/* Terminals differ on the order within a layer, so this one goes by where each image begins. */
static int back_to_front(const void *one, const void *other)
{
    const struct kitty_placement *a = one;
    const struct kitty_placement *b = other;

    return 4 * COMPARE(a->z, b->z) + 2 * COMPARE(a->y - a->top, b->y - b->top) +
           COMPARE(a->x - a->left, b->x - b->left);
}

uint8_t *kitty_draw(struct kitty *kitty, int columns, int rows)
{
    const int width = columns * kitty->width;
    uint8_t *screen = memory_new((size_t)width * (size_t)rows * (size_t)kitty->height, 4);

    if (kitty->count > 0)
        qsort(kitty->placements, kitty->count, sizeof *kitty->placements, back_to_front);
    for (size_t i = 0; i < kitty->count; i++) {
        const struct kitty_placement *at = &kitty->placements[i];
        const struct kitty_image *image = &kitty->images[at->image];
        REQUIRE(at->x + at->width <= width && at->y + at->height <= rows * kitty->height);
        for (int y = 0; y < at->height; y++) {
            const uint8_t *from =
                &image->rgba[4 * (size_t)((at->top + y) * image->width + at->left)];
            uint8_t *to = &screen[4 * (size_t)((at->y + y) * width + at->x)];
            for (int byte = 0; byte < 4 * at->width; byte++)
                to[byte] = (uint8_t)(to[byte] + ((byte % 4 == 3 ? 255 : from[byte]) - to[byte]) *
                                                    from[byte | 3] / 255);
        }
    }
    return screen;
}
