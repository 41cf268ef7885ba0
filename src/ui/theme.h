/* Colours by what they are for, and what this terminal can show of a look. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include "format/settings.h"
#include "term/canvas.h"
#include "term/images.h"

enum { PORTAL_INKS = 5 };

enum ink {
    INK_TEXT,
    INK_DIM,
    INK_ACCENT,
    INK_WALL,
    INK_FOOD,
    INK_BALL,
    INK_NET,
    INK_PORTAL, /* plus the digit, modulo PORTAL_INKS */

    /* A plain look has none of these. */
    INK_PAGE = INK_PORTAL + PORTAL_INKS,
    INK_FLOOR,
    INK_FLOOR_ODD,
    INK_SHADOW,
    INK_WALL_TOP,
    INK_LEAF,
    INK_WHITE,
    INK_BLACK,
    INK_GOLD,
    INK_MOUTH,

    INK_SNAKE, /* plus the seat */
};

/* A style is an ink with any of these. */
enum { STYLE_BOLD = 0x20, STYLE_REVERSE = 0x40, STYLE_BAND = 0x80, STYLE_INK = 0x1f };

struct skin {
    short head, body, band;
};

/* The colours of a board. */
struct ground {
    short floor[2]; /* of the two kinds of square */
    short shadow, wall, wall_top;
    bool scenic; /* A world's scenery goes with them. */
};

/* What theme_use() has made of the look. */
extern struct theme {
    int name;     /* the look's theme */
    bool painted; /* the whole screen has the theme's colours; else the terminal's own paper */
    bool unicode;
    bool rich_font; /* Unicode beyond what a console has */
    bool halves;    /* two pixels can share a character */
    int colours;    /* 0, 8 or 256 */
    bool patterned; /* colour alone cannot tell eight snakes apart */
    int band_cells; /* the length of a stripe */
    const struct palette *palette;
    int skin;      /* that the favoured seat has chosen, or 0 */
    int lookalike; /* the wearer that is most like that skin, which takes the first one instead; or
                      0 */
    int favoured;  /* the seat that wears the first skin, so that a player's snake never changes */

    /* Set by medium_choose(). */
    bool thrifty;              /* the link is too narrow for large cells */
    bool chequered;            /* it can carry a floor of two colours */
    struct pixel_size sprites; /* a character's size if they are used, else 0 */
} theme;

/* Once the canvas is open. */
void theme_use(const struct look *look);
int theme_colour(int ink);
struct ground theme_ground(enum world world);
struct skin theme_skin(int seat);
struct skin theme_gilded(int seat); /* a winner's */

/* The colour of the segment that a snake laid with this step. */
int theme_stripe(int seat, int step);

/* How far apart two of the 256 colours look, from 0 to about 440. Neither may be of the first 16.
 */
int theme_distance(int colour, int other);

/* False if the skin that the player has chosen cannot be worn in this look. */
bool theme_shows_skins(void);

/* Which of the eight skins and patterns a seat wears. */
int theme_wearer(int seat);

/* For text on the page. */
struct paint theme_paint(int style);

/* One of the two, as the terminal allows. */
const char *theme_glyph(const char *unicode, const char *ascii);

/* The same for a glyph that a console lacks. */
const char *theme_rare_glyph(const char *rich, const char *otherwise);

/* Clears the canvas to the page's colour. */
void theme_erase(void);

#endif
