/* What kitty adds to libvterm: its name, the size of a character, and images. A command that kitty
 * would refuse or answer is fatal. */
#ifndef TESTS_E2E_KITTY_H
#define TESTS_E2E_KITTY_H

#include <stdint.h>
#include <vterm.h>

#include "base/text.h"

enum { KITTY_IMAGES_MAX = 8192 };

/* Starts zeroed, apart from the first group. */
struct kitty {
    const char *name;
    int width, height; /* of a character */

    size_t taken;
    size_t image_bytes; /* that have carried pixels */
    struct kitty_image {
        int width, height;
        uint8_t *rgba;
    } images[KITTY_IMAGES_MAX];
    struct kitty_placement {
        int image, id, z;
        int x, y, left, top, width, height;
    } * placements;
    size_t count, capacity;
    struct buffer arriving; /* the image whose id is next */
    int arriving_id;
    bool arriving_packed;
};

/* Takes the whole sequences in `bytes` from where it left off up to `end`, and passes on to the
 * terminal those that are not for it. Its answers go to `answer`. */
void kitty_input(struct kitty *kitty, VTerm *terminal, const char *bytes, size_t end,
                 VTermOutputCallback *answer, void *context);

/* As clearing the screen does. */
void kitty_forget(struct kitty *kitty);

/* Bytes of pixels that it holds. */
size_t kitty_held(const struct kitty *kitty);

/* Draws the placements, which must be inside the screen, as RGBA. The caller frees it. */
uint8_t *kitty_draw(struct kitty *kitty, int columns, int rows);

#endif
