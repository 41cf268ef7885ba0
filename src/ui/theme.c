#include "ui/theme.h"

#include <math.h>

struct palette {
    short inks[INK_SNAKE];
    struct skin skins[SEATS_MAX];
};

enum { OWN = OWN_INK, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* clang-format off */
/* A line of inks for text and things, one for portals, one from INK_PAGE on; then the skins.
 * Snakes that share a hue for the red- or green-blind differ in lightness. */
static const struct palette painted[THEME_PLAIN] = {
    [THEME_GARDEN] = {
        {253, 245, 220, 60, 197, 231, 239,
         171, 45, 214, 147, 191,
         233, 234, 235, 232, 103, 70, 231, 16, 220, 88},
        {{83, 41, 35}, {39, 33, 27}, {208, 202, 166}, {99, 57, 56},
         {220, 184, 142}, {212, 205, 169}, {231, 255, 252}, {174, 131, 95}}},
    [THEME_MEADOW] = {
        {235, 242, 130, 64, 160, 231, 107,
         213, 51, 214, 147, 226,
         230, 149, 150, 107, 70, 28, 231, 16, 214, 88},
        {{33, 27, 26}, {208, 202, 166}, {133, 90, 53}, {241, 236, 234},
         {225, 219, 213}, {37, 30, 23}, {173, 137, 94}, {231, 255, 252}}},
    [THEME_DUSK] = {
        {189, 103, 215, 97, 203, 231, 60,
         51, 226, 213, 120, 252,
         17, 235, 236, 233, 140, 78, 231, 16, 221, 88},
        {{221, 215, 209}, {51, 45, 39}, {212, 205, 169}, {71, 28, 22},
         {231, 255, 252}, {69, 63, 27}, {191, 190, 148}, {173, 131, 130}}},
    /* After Okabe and Ito. The hues run out at four, so the rest are striped. */
    [THEME_COLORBLIND] = {
        {253, 245, 220, 241, 214, 231, 238,
         75, 227, 255, 172, 27,
         233, 234, 235, 232, 245, 251, 231, 16, 220, 88},
        {{117, 75, 39}, {227, 227, 221}, {173, 130, 130}, {253, 254, 251},
         {69, 26, 255}, {227, 220, 26}, {173, 130, 255}, {221, 130, 227}}},
};

#define FLAT(colour) {colour, colour, colour}

/* These are all middle tones, which show on black and on white. */
static const struct palette plain = {
    {OWN, 244, 172, 243, 196, OWN, 243, 135, 135, 135, 135, 135},
    {FLAT(35), FLAT(33), FLAT(214), FLAT(127), FLAT(37), FLAT(100), FLAT(93), FLAT(125)}};
static const struct palette plain_colorblind = {
    {OWN, 244, 172, 243, 202, OWN, 243, 175, 175, 175, 175, 175},
    {FLAT(32), FLAT(178), FLAT(36), FLAT(169), FLAT(74), FLAT(142), FLAT(61), FLAT(130)}};
static const struct palette basic = {
    {OWN, OWN, GREEN, BLUE, RED, OWN, BLUE, MAGENTA, MAGENTA, MAGENTA, MAGENTA, MAGENTA},
    {FLAT(GREEN), FLAT(CYAN), FLAT(MAGENTA), FLAT(YELLOW),
     FLAT(GREEN), FLAT(CYAN), FLAT(MAGENTA), FLAT(YELLOW)}};
static const struct palette basic_colorblind = {
    {OWN, OWN, CYAN, BLUE, RED, OWN, BLUE, MAGENTA, MAGENTA, MAGENTA, MAGENTA, MAGENTA},
    {FLAT(CYAN), FLAT(YELLOW), FLAT(MAGENTA), FLAT(BLUE),
     FLAT(CYAN), FLAT(YELLOW), FLAT(MAGENTA), FLAT(BLUE)}};

/* Rivals have one hue each, so these have several. None is dark, or it would look like a gap. */
enum { STRIPES = 6 };
static const struct {
    short head, stripes[STRIPES];
} earned[SKINS] = {
    {0, {0}},
    {210, {203, 203, 231, 203, 203, 231}},
    {123, {44, 44, 159, 44, 44, 159}},
    {219, {213, 219, 231, 213, 219, 231}},
    {220, {202, 208, 220, 208, 202, 196}},
    {219, {135, 177, 219, 177, 135, 129}},
    {228, {190, 190, 214, 190, 190, 214}},
    {122, {49, 45, 75, 141, 75, 45}},
    {231, {196, 208, 226, 46, 39, 135}},
};
/* clang-format on */

struct theme theme;

int theme_distance(int colour, int other)
{
    int squares = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        int apart =
            (int)(canvas_rgb(colour) >> shift & 255) - (int)(canvas_rgb(other) >> shift & 255);
        squares += apart * apart;
    }
    return (int)sqrt(squares);
}

/* The colour-blind need their snakes' bodies as they are, so there a skin is only a head. */
static bool wears_stripes(void)
{
    return theme.skin && theme.palette != &painted[THEME_COLORBLIND];
}

static int find_lookalike(void)
{
    const struct skin *skins = theme.palette->skins;
    int body = earned[theme.skin].stripes[0];
    int nearest = 0;

    for (int wearer = 1; wearer < SEATS_MAX; wearer++)
        if (theme_distance(skins[wearer].body, body) < theme_distance(skins[nearest].body, body))
            nearest = wearer;
    return nearest;
}

bool theme_shows_skins(void)
{
    return theme.painted;
}

void theme_use(const struct look *look)
{
    bool colorblind = look->theme == THEME_COLORBLIND;
    int colours = canvas_colours();

    theme = (struct theme){.name = look->theme,
                           .unicode = !look->ascii && canvas_has_utf8(),
                           .thrifty = theme.thrifty,
                           .chequered = theme.chequered};
    /* Terminfo says nothing of fonts, but terminals with many colours have many glyphs. */
    theme.rich_font = theme.unicode && colours >= 256 && !canvas_is_console();
    theme.colours = look->theme == THEME_MONO || colours < 8 ? 0 : colours < 256 ? 8 : 256;
    theme.halves = theme.unicode && theme.colours && !canvas_is_console();
    theme.painted = theme.rich_font && look->theme < THEME_PLAIN;
    theme.band_cells = colorblind ? 1 : 2;
    theme.patterned = !theme.painted && (theme.colours < 256 || colorblind);
    if (theme.painted)
        theme.palette = &painted[look->theme];
    else if (theme.colours == 256)
        theme.palette = colorblind ? &plain_colorblind : &plain;
    else
        theme.palette = colorblind ? &basic_colorblind : &basic;
    theme.skin = theme_shows_skins() ? look->skin : 0;
    theme.lookalike = wears_stripes() ? find_lookalike() : 0;
}

int theme_wearer(int seat)
{
    return seat == theme.favoured ? 0 : seat == 0 ? theme.favoured : seat;
}

struct skin theme_skin(int seat)
{
    int wearer = theme_wearer(seat);

    if (!theme.colours)
        return (struct skin)FLAT(OWN_INK);
    struct skin skin = theme.palette->skins[wearer == theme.lookalike ? 0 : wearer];
    if (wearer == 0 && wears_stripes())
        skin = (struct skin){.body = earned[theme.skin].stripes[0], earned[theme.skin].stripes[1]};
    if (wearer == 0 && theme.skin)
        skin.head = earned[theme.skin].head;
    return skin;
}

int theme_stripe(int seat, int step)
{
    if (theme_wearer(seat) == 0 && wears_stripes())
        return earned[theme.skin].stripes[(unsigned)step % STRIPES];
    return step / theme.band_cells % 2 ? theme_skin(seat).band : theme_skin(seat).body;
}

struct skin theme_gilded(int seat)
{
    return theme.painted ? (struct skin){229, 220, 214} : theme_skin(seat);
}

/* The theme for the colour-blind keeps its neutral ground, against which its snakes were chosen. */
struct ground theme_ground(enum world world)
{
    static const struct ground worlds[WORLDS] = {
        [WORLD_ORCHARD] = {{22, 22}, 234, 64, 106, true},
        [WORLD_TOMB] = {{94, 94}, 52, 179, 223, true},
        [WORLD_GLACIER] = {{60, 60}, 17, 189, 231, true},
        [WORLD_FORGE] = {{234, 234}, 232, 240, 246, true},
        [WORLD_DEN] = {{233, 233}, 16, 95, 138, true},
    };
    struct ground ground = {{(short)theme_colour(INK_FLOOR),
                             (short)theme_colour(theme.chequered ? INK_FLOOR_ODD : INK_FLOOR)},
                            (short)theme_colour(INK_SHADOW),
                            (short)theme_colour(INK_WALL),
                            (short)theme_colour(INK_WALL_TOP),
                            false};

    if (world == WORLD_NONE || !theme.painted || theme.palette == &painted[THEME_COLORBLIND])
        return ground;
    ground = worlds[world];
    ground.scenic = theme.chequered;
    return ground;
}

int theme_colour(int ink)
{
    if (ink >= INK_SNAKE && theme.skin && theme_wearer(ink - INK_SNAKE) == 0)
        return theme.palette->skins[0].body; /* Text in a skin's colour might not be legible. */
    if (ink >= INK_SNAKE)
        return theme_skin(ink - INK_SNAKE).body;
    if (ink >= INK_PAGE && !theme.painted) {
        if (ink <= INK_SHADOW || ink == INK_BLACK)
            return OWN_PAPER;
        ink = INK_ACCENT;
    }
    return theme.colours ? theme.palette->inks[ink] : OWN_INK;
}

struct paint theme_paint(int style)
{
    int colour = style & STYLE_BAND ? theme_skin((style & STYLE_INK) - INK_SNAKE).band
                                    : theme_colour(style & STYLE_INK);
    int page = theme_colour(INK_PAGE);
    bool reversed = style & STYLE_REVERSE;

    return (struct paint){reversed ? page : colour, reversed ? colour : page, style & STYLE_BOLD};
}

const char *theme_glyph(const char *unicode, const char *ascii)
{
    return theme.unicode ? unicode : ascii;
}

const char *theme_rare_glyph(const char *rich, const char *otherwise)
{
    return theme.rich_font ? rich : otherwise;
}

void theme_erase(void)
{
    canvas_erase(theme_colour(INK_PAGE));
}
