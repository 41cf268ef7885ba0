/* What each kind of tile and thing looks like, to every painter. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "game/game.h"
#include "ui/theme.h"

enum { BLOBS_MAX = 7 };

/* How the painter of pixels draws a tile. */
enum relief { RELIEF_FLAT, RELIEF_RAISED, RELIEF_NET, RELIEF_PORTAL, RELIEF_GAP };

/* An ink of INK_SNAKE stands for the owner's colour. */
struct art {
    int style;

    /* Each is two characters, or two for each direction that it can face. */
    const wchar_t *ascii, *plain; /* For looks without paint; plain needs a rich font. */
    const wchar_t *painted;       /* NULL to be drawn in pixels at any scale. */
    const wchar_t *stalk;         /* Goes on the cell above `painted`; may be NULL. */

    /* Ovals, back to front, in units of a head's width from the middle of the cell. The one in the
     * style's ink stands for the whole where there is no room for more. */
    struct blob {
        float x, y, width, height;
        enum ink ink;
    } blobs[BLOBS_MAX];

    enum relief relief;
    int rank; /* Where one pixel stands for several cells, the tile with the highest is shown. */

    bool heralded;      /* Sparks show where it appears. */
    const char *legend; /* Shown while one lies on the board; may be NULL. */
    const char *spell;  /* Names its effect while that lasts. */
};

extern const struct art tile_arts[TILES], thing_arts[THING_KINDS];
extern const struct art spark_art;

#endif
