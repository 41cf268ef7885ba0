/* Real pixels on the canvas, by kitty's graphics protocol.
 *
 * An image is drawn and sent when it is first placed, and a placement costs bytes only when it
 * changes. Images go over the text, and are cut away where characters are drawn after them. The
 * protocol can put them under it, but with Mesa's software renderer kitty then garbles every
 * background. */
#ifndef TERM_IMAGES_H
#define TERM_IMAGES_H

#include <stdint.h>

#include "base/text.h"

/* For a crash: ends any command that was cut short, and frees what is shown. */
#define IMAGES_FAREWELL "\033\\\033_Ga=d,d=A,q=2\033\\"

struct pixel_size {
    int width, height;
};

/* From a window's corner. The last two are outside it. */
struct pixel_box {
    int left, top, right, bottom;
};

struct image {
    uint64_t key; /* is the same only for the same pixels */
    struct pixel_size size;
    void (*draw)(const void *context, uint8_t *rgba); /* row by row, without premultiplying */
    const void *context;
};

/* A rectangle of the canvas, at whose edges images are cut off. */
struct image_window {
    int x, y, columns, rows;
    struct pixel_size character;
    int paper; /* shows where there is no image */
};

/* The calls below are then about this window, which is known by its corner. With `afresh` its
 * characters are cleared, and whatever is not placed again in this frame goes. */
void images_select(struct image_window window, bool afresh);

/* Shows the image in place of any other under this name. Its top left corner is so many pixels from
 * the window's, and a higher layer covers a lower. Only what is inside `clip` shows, unless that is
 * NULL. */
void images_place(int name, const struct image *image, int x, int y, int layer,
                  const struct pixel_box *clip);
void images_remove(int name);

/* Whatever is not placed again in this frame goes, from every window. */
void images_erase(void);

/* Adds the bytes that bring the terminal up to date. */
void images_flush(struct buffer *output);

/* True from the first image until images_release(). */
bool images_held(void);

/* Adds the bytes that make the terminal free every image. */
void images_release(struct buffer *output);

#endif
