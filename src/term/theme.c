#include "term/theme.h"

const char *const theme_names[THEMES] = {"garden", "colorblind", "dusk", "mono"};

enum { OWN = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* The 256 are all middle tones, which show on black and on white. The colour-blind ones follow
 * Okabe and Ito's palette, and never set red against green. */
static const short rich[THEME_MONO][INKS] = {
    [THEME_GARDEN] = {OWN, 244, 172, 243, 196, 135, 34, 33, 172, 164, 37, 100, 99, 131},
    [THEME_COLORBLIND] = {OWN, 244, 172, 243, 202, 175, 32, 178, 36, 169, 74, 142, 61, 130},
    [THEME_DUSK] = {OWN, 103, 168, 60, 208, 36, 135, 38, 168, 71, 69, 178, 30, 131},
};

static const short basic[THEME_MONO][INKS] = {
    [THEME_GARDEN] = {OWN, OWN, GREEN, BLUE, RED, MAGENTA, GREEN, CYAN, MAGENTA, YELLOW, GREEN,
                      CYAN, MAGENTA, YELLOW},
    [THEME_COLORBLIND] = {OWN, OWN, CYAN, BLUE, RED, MAGENTA, CYAN, YELLOW, MAGENTA, BLUE, CYAN,
                          YELLOW, MAGENTA, BLUE},
    [THEME_DUSK] = {OWN, OWN, MAGENTA, BLUE, RED, GREEN, MAGENTA, CYAN, GREEN, YELLOW, MAGENTA,
                    CYAN, GREEN, YELLOW},
};

int theme_colour(int theme, enum ink ink, int colours)
{
    if (theme == THEME_MONO || colours < 8)
        return OWN;
    /* With more than 256, the numbers are red, green and blue rather than a palette. */
    return (colours == 256 ? rich : basic)[theme][ink];
}
