/* What each kind of tile, thing and creature looks like, to every painter. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "game/game.h"
#include "ui/theme.h"

enum { BLOBS_MAX = 4, PICTURES_MAX = 4 };

/* How the painter of pixels draws a tile. */
enum relief { RELIEF_FLAT, RELIEF_RAISED, RELIEF_NET, RELIEF_PORTAL, RELIEF_GAP };

/* An ink of INK_SNAKE stands for the owner's colour. */
struct art {
    int style;

    /* Each is two characters, or two for each direction that it can face. */
    const wchar_t *ascii, *plain; /* For looks without paint; plain needs a rich font. */
    const wchar_t *painted;       /* NULL to be drawn in pixels at any scale. */

    /* Letters for art_tone(), or 0. In a painted look the first replaces the style's ink, and the
     * second colours the ground. With a `tip`, `painted` is drawn in that on a block of the ink. */
    char tone, fill, tip;

    /* Square pictures in those letters, smallest first, with dots for holes and 'h' for the owner's
     * colour. A tile has a coarse one and a fine one, either of which may be NULL, and they are
     * stretched over its cell. */
    const char *pixels[PICTURES_MAX];
    wchar_t badge; /* For a tile with no coarse picture: a character for its middle; or 0. */
    bool turns;    /* They face right and turn with it; others are only mirrored. */
    int size;      /* in cells, if more than 1 */

    /* For sizes beyond the pictures: ovals, back to front, in units of its width from its middle.
     * The one in the style's ink stands for the whole where there is no room for more. */
    struct blob {
        float x, y, width, height;
        enum ink ink;
    } blobs[BLOBS_MAX];

    enum relief relief;
    int rank; /* Where one pixel stands for several cells, the tile with the highest is shown. */

    /* For a tile of the second pair, or a creature that has flown out of sight. May be NULL. */
    const struct art *other;

    bool heralded;      /* Sparks show where it appears. */
    const char *legend; /* Shown while one lies on the board; may be NULL. */
    const char *spell;  /* Names its effect while that lasts. */
    const char *crash;  /* Says that a snake ran into it; may be NULL. */
};

extern const struct art tile_arts[TILES], light_arts[LIGHTS], thing_arts[THING_KINDS],
    creature_arts[CREATURE_KINDS];
extern const struct art spark_art, ghost_art, ghost_head_art;

/* A snake's head, for each width from FACE_MIN to FACE_MAX. */
enum { FACE_MIN = 4, FACE_MAX = 8 };
extern const char *const faces[FACE_MAX - FACE_MIN + 1];

/* What a world strews on its floor, and the face of its walls. */
extern const struct scenery {
    struct art litter, wall;
} sceneries[WORLDS];

/* One of the 256 colours. */
int art_tone(char letter);

#endif
