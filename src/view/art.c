#include "view/art.h"

int art_tone(char letter)
{
    static const unsigned char tones[128] = {
        /* clang-format off */
    ['k'] = 16,  ['d'] = 238, ['g'] = 245, ['l'] = 252, ['w'] = 231, /* greys */
    ['R'] = 88,  ['r'] = 197, ['p'] = 218, ['P'] = 213, ['m'] = 171, ['M'] = 54,
    ['O'] = 166, ['o'] = 208, ['Y'] = 220, ['y'] = 229, ['n'] = 142, ['N'] = 58,
    ['B'] = 94,  ['b'] = 130, ['T'] = 137, ['t'] = 180, ['X'] = 52,
    ['E'] = 28,  ['e'] = 64,  ['G'] = 106, ['L'] = 154, ['F'] = 23,
    ['U'] = 17,  ['u'] = 25,  ['C'] = 32,  ['c'] = 51,  ['S'] = 110, ['I'] = 117, ['i'] = 195,
        /* clang-format on */
    };
    return tones[(int)letter];
}

int art_colour(const struct art *art)
{
    return theme.painted && art->tone ? art_tone(art->tone) : theme_colour(art->style & STYLE_INK);
}

const struct art thing_arts[THING_KINDS] = {
    [THING_FOOD] = {INK_FOOD | STYLE_BOLD, L"()", L"●●", .painted = L"●●", .stalk = L"/\\",
                    .blobs = {{0, 0.17F, 0.9F, 1, INK_SHADOW},
                              {0, 0, 1, 1, INK_FOOD},
                              {0.2F, -0.58F, 0.36F, 0.24F, INK_LEAF},
                              {-0.2F, -0.16F, 0.17F, 0.2F, INK_WHITE}}},
    [THING_SHOT] = {INK_SNAKE | STYLE_BOLD, L"||--||--", L"││══││══",
                    .blobs = {{0, 0, 0.75F, 0.75F, INK_SNAKE}, {0, 0, 0.3F, 0.3F, INK_WHITE}}},
    [THING_BALL] = {INK_BALL | STYLE_BOLD | STYLE_REVERSE, L"@@", L"()",
                    .blobs = {{0, 0.17F, 0.9F, 1, INK_SHADOW}, {0, 0, 1, 1, INK_BALL}}},
    [THING_GOLD] = {INK_GOLD | STYLE_BOLD, L"$$", L"$$", .painted = L"●●", .stalk = L"/\\",
                    .blobs = {{0, 0.17F, 0.9F, 1, INK_SHADOW},
                              {0, 0, 1, 1, INK_GOLD},
                              {0.2F, -0.58F, 0.36F, 0.24F, INK_LEAF},
                              {-0.2F, -0.16F, 0.17F, 0.2F, INK_WHITE}}},
    [THING_SHEARS] = {INK_BALL | STYLE_BOLD, L"8<", L"8<", .painted = L"8<",
                      .blobs = {{-0.4F, -0.4F, 0.2F, 0.2F, INK_BALL},
                                {0.4F, -0.4F, 0.2F, 0.2F, INK_BALL},
                                {-0.2F, -0.2F, 0.2F, 0.2F, INK_BALL},
                                {0.2F, -0.2F, 0.2F, 0.2F, INK_BALL},
                                {0, 0, 0.27F, 0.27F, INK_BALL},
                                {-0.3F, 0.3F, 0.4F, 0.4F, INK_PORTAL},
                                {0.3F, 0.3F, 0.4F, 0.4F, INK_PORTAL}},
                      .legend = "Gold for points, or shears to shorten"},
    [THING_ICE] = {(INK_PORTAL + 1) | STYLE_BOLD, L"**", L"**", .painted = L"**",
                   .blobs = {{0, 0, 0.3F, 1, INK_PORTAL + 1},
                             {0, 0, 1, 0.3F, INK_PORTAL + 1},
                             {0, 0, 0.3F, 0.3F, INK_WHITE}},
                   .legend = "Gold for points, or ice to slow down", .spell = "slow"},
    [THING_EXIT] = {INK_GOLD | STYLE_BOLD | STYLE_REVERSE, L"GO", L"GO", .painted = L"GO",
                    .blobs = {{0, 0, 1.25F, 1.25F, INK_GOLD}, {0, 0, 0.75F, 0.75F, INK_BLACK}},
                    .heralded = true},
    [THING_BERRY] = {INK_FOOD, L". ", L"• ", L"• ", .tone = 'r',
                     .pixels = {"rr"
                                "rr",
                                "..G..."
                                ".prr.."
                                ".rrrr."
                                ".rrrr."
                                "..rr.."
                                "......"}},
    [THING_GEM] = {INK_GOLD | STYLE_BOLD, L"<>", L"◆◆", L"◆◆", .tone = 'y',
                   .pixels = {".wY."
                              "wyYY"
                              "YYYo"
                              ".Yo.",
                              "...y..."
                              "..yyY.."
                              "yyywYYY"
                              ".yyYYY."
                              "..YYY.."
                              ".YYoYo."
                              ".Y...o."}},
};

const struct art spark_art = {INK_SNAKE | STYLE_BOLD, L"* ", L"* ",
                              .blobs = {{0, 0, 0.3F, 0.3F, INK_SNAKE}}};
