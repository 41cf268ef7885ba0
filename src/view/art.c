#include "view/art.h"

#include "base/i18n.h"

int art_tone(char letter)
{
    static const unsigned char tones[128] = {
        /* clang-format off */
    ['k'] = 16,  ['d'] = 238, ['g'] = 245, ['l'] = 252, ['w'] = 231, /* greys */
    ['R'] = 88,  ['r'] = 197, ['q'] = 204, ['p'] = 218, ['P'] = 213, ['m'] = 171, ['M'] = 54,
    ['O'] = 166, ['o'] = 208, ['a'] = 215, ['Y'] = 220, ['y'] = 229, ['n'] = 142, ['N'] = 58,
    ['B'] = 94,  ['b'] = 130, ['T'] = 137, ['t'] = 180, ['X'] = 52,
    ['E'] = 28,  ['e'] = 64,  ['G'] = 106, ['L'] = 154, ['F'] = 23,
    ['U'] = 17,  ['u'] = 25,  ['C'] = 32,  ['c'] = 51,  ['S'] = 110, ['I'] = 117, ['i'] = 195,
        /* clang-format on */
    };
    return tones[(int)letter];
}

/* clang-format off */
#define FRUIT(ink, ascii, plain) \
    {(ink) | STYLE_BOLD, ascii, plain, L" ▝", .tip = 'L', \
     .pixels = {".G." "whh" "hhh", "..G." "hhhh" "hwhh" ".hh.", "..GG." ".hhh." "hwhhh" "hhhhh" ".hhh."}, \
     .blobs = {{0, 0.06F, 0.9F, 0.86F, ink}, {0.14F, -0.4F, 0.3F, 0.2F, INK_LEAF}, \
               {-0.18F, -0.1F, 0.16F, 0.2F, INK_WHITE}}}

const struct art thing_arts[THING_KINDS] = {
    [THING_FOOD] = FRUIT(INK_FOOD, L"()", L"●●"),
    [THING_GOLD] = FRUIT(INK_GOLD, L"$$", L"$$"),
    [THING_SHOT] = {INK_SNAKE | STYLE_BOLD, L"||--||--", L"││══││══",
        .blobs = {{0, 0, 0.75F, 0.75F, INK_SNAKE}, {0, 0, 0.3F, 0.3F, INK_WHITE}}},
    [THING_BALL] = {INK_BALL | STYLE_BOLD | STYLE_REVERSE, L"@@", L"()",
        .blobs = {{0, 0.17F, 0.9F, 1, INK_SHADOW}, {0, 0, 1, 1, INK_BALL}}},
    [THING_SHEARS] = {INK_BALL | STYLE_BOLD, L"8<", L"8<", L"8<",
        .pixels = {"h.h" ".h." "m.m", "h...h" ".h.h." "..h.." "mm.mm" "mm.mm",
                   "h.....h" ".h...h." "..h.h.." "...h..." "mmm.mmm" "m.m.m.m" "mmm.mmm"},
        .legend = N_("Gold for points, or shears to shorten")},
    [THING_ICE] = {(INK_PORTAL + 1) | STYLE_BOLD, L"**", L"**", L"**",
        .pixels = {".h." "hwh" ".h.", "h.h.h" ".hhh." "hhwhh" ".hhh." "h.h.h",
                   "...h..." ".h.h.h." "..hhh.." "hhhwhhh" "..hhh.." ".h.h.h." "...h..."},
        .legend = N_("Gold for points, or ice to slow down"), .spell = N_("slow")},
    [THING_EXIT] = {INK_GOLD | STYLE_BOLD | STYLE_REVERSE, L"GO", L"GO", L"GO",
        .pixels = {"wYw" "YkY" "wYw"},
        .blobs = {{0, 0, 1, 1, INK_GOLD}, {0, 0, 0.6F, 0.6F, INK_BLACK}}, .heralded = true},
    [THING_BERRY] = {INK_FOOD, L". ", L"• ", L"• ", .tone = 'q',
        .pixels = {"wh" "hh", "...." ".wh." ".hh." "....", "..G.." ".whh." ".hhh." "..h.." ".....",
                   "..G..." ".whh.." ".hhhh." ".hhhh." "..hh.." "......"}},
    [THING_GEM] = {INK_GOLD | STYLE_BOLD, L"<>", L"◆◆", L"◆◆", .tone = 'y',
        .pixels = {".w." "yYY" ".o.", "..y.." "yywYY" ".yYY." ".YoY." ".Y.o.",
                   "...y..." "..yyY.." "yyywYYY" ".yyYYY." "..YYY.." ".YYoYo." ".Y...o."}},
};

const struct art spark_art = {INK_SNAKE | STYLE_BOLD, L"* ", L"* ",
                              .blobs = {{0, 0, 0.3F, 0.3F, INK_SNAKE}}};

const struct art ghost_art = {INK_DIM, L"..", L"..", L"··", .tone = 'l', .badge = L'o',
                              .pixels = {NULL, "......" "..gg.." ".g..g." ".g..g." "..gg.." "......"}};
const struct art ghost_head_art = {INK_DIM, L"::", L"::", L"°°", .tone = 'l',
                                   .pixels = {"lll" "klk" "l.l", ".llll." "llllll" "lkllkl" "llllll" "llllll" "l.ll.l"}};

/* The eyes stay inside the outline, or they would split the head. At the least width they are
 * characters. */
const char *const faces[] = {
    "hhh." "hhhh" "hhhh" "hhh.",
    "hhhh." "hwkhh" "hhhhh" "hwkhh" "hhhh.",
    ".hhhh." "hhwkhh" "hhhhhh" "hhhhhh" "hhwkhh" ".hhhh.",
    ".hhhh.." "hhwwhh." "hhwkhhh" "hhhhhhh" "hhwkhhh" "hhwwhh." ".hhhh..",
    ".hhhhh.." "hhwwwhh." "hhwwkhhh" "hhhhhhhh" "hhhhhhhh" "hhwwkhhh" "hhwwwhh." ".hhhhh..",
};
/* clang-format on */
