/* Tiles, lights and scenery. No two differ in colour alone. */
#include "base/i18n.h"
#include "view/art.h"

/* The two pairs of plates and gates differ in their digit and in their pattern. */
#define PLATE(digit, colour, ground, mark, fine)                                        \
    INK_PORTAL, L"_" digit, L"_" digit, L"_" digit, .tone = (colour), .fill = (ground), \
                                                    .pixels = {NULL, fine}, .badge = (mark)
#define GATE(edge, digit, colour, coarse, fine) \
    INK_PORTAL, edge digit, edge digit, edge digit, .tone = (colour), .pixels = {coarse, fine}
#define SHUT(digit, colour, coarse, fine)                           \
    INK_PORTAL | STYLE_REVERSE, L"#" digit, L"#" digit, L"#" digit, \
        .tone = (colour), .pixels = {coarse, fine}, .crash = N_("The gate was shut.")
#define BELT(text, arrows, arrow)                                                     \
    {                                                                                 \
        INK_ACCENT, text, arrows, arrows, .tone = 'Y', .fill = 'd',                   \
                                          .pixels = {NULL, "gggggg"                   \
                                                           ".Y...."                   \
                                                           "..YY.."                   \
                                                           "..YY.."                   \
                                                           ".Y...."                   \
                                                           "gggggg"},                 \
                                          .badge = (arrow), .turns = true,            \
                                          .crash = N_("The belt runs the other way.") \
    }

/* clang-format off */
static const struct art
    second_plate = {PLATE(L"2", 'P', 'M', L'×',
                          "PP..PP" "PP..PP" "..PP.." "..PP.." "PP..PP" "PP..PP")},
    second_gate = {GATE(L":", L"2", 'P', "P.P" "..." "P.P",
                        "P....P" "......" "......" "......" "......" "P....P")},
    second_closing = {GATE(L"!", L"2", 'P', "PrP" "r.r" "PrP",
                           "PPrrPP" "P....P" "r....r" "r....r" "P....P" "PPrrPP")},
    second_shut = {SHUT(L"2", 'P', "PMP" "MPM" "PMP",
                        "PPMMPP" "PPMMPP" "MMPPMM" "MMPPMM" "PPMMPP" "PPMMPP")};

const struct art tile_arts[TILES] = {
    [TILE_FLOOR] = {INK_DIM, L"  ", L"  ", .rank = 1},
    [TILE_WALL] = {INK_WALL, L"##", L"▒▒", .relief = RELIEF_RAISED, .rank = 4},
    [TILE_NET] = {INK_NET, L"::", L"░░", .relief = RELIEF_NET, .rank = 3},
    [TILE_GAP] = {INK_DIM, L". ", L"· ", L"▴ ▸ ▾  ◂", .relief = RELIEF_GAP, .rank = 2},
    [TILE_PORTAL] = {INK_PORTAL | STYLE_BOLD, L"@0", L"@0",
                     .relief = RELIEF_PORTAL, .rank = 5},
    [TILE_PATH] = {INK_DIM, L" '", L" ·", .tone = 'n', .fill = 'N', .badge = L'·',
                   .pixels = {NULL, "......" ".T...." "......" "......" "....T." "......"}},
    [TILE_BUSH] = {INK_DIM, L"\\/", L"\\/", L"\\/", .tone = 'G',
                   .pixels = {"G.G" ".G." ".e.", "......" ".G..G." "..GG.." "G.GG.G" ".GeeG." "......"}},
    [TILE_PLATE] = {PLATE(L"1", 'c', 'F', L'○',
                          "..cc.." ".c..c." "c....c" "c....c" ".c..c." "..cc.."),
                    .other = &second_plate},
    [TILE_SUNK_PLATE] = {INK_DIM, L"==", L"══", L"✓ ", .tone = 'w', .fill = 'b', .badge = L'✓',
                         .pixels = {NULL, "......" ".....w" "....w." "w..w.." ".ww..." "......"}},
    [TILE_GATE] = {GATE(L":", L"1", 'c', "c.c" "..." "c.c",
                        "c....c" "......" "......" "......" "......" "c....c"),
                   .other = &second_gate},
    [TILE_CLOSING_GATE] = {GATE(L"!", L"1", 'c', "crc" "r.r" "crc",
                                "ccrrcc" "c....c" "r....r" "r....r" "c....c" "ccrrcc"),
                           .other = &second_closing},
    [TILE_SHUT_GATE] = {SHUT(L"1", 'c', "cFc" "cFc" "cFc",
                             "cFccFc" "cFccFc" "cccccc" "cFccFc" "cFccFc" "cFccFc"),
                        .rank = 5, .other = &second_shut},
    [TILE_ICE] = {INK_PORTAL + 1, L"/ ", L"/ ", L"/ ", .tone = 'I', .fill = 'C', .badge = L'/',
                  .pixels = {NULL, "......" "...I.." "..I..." ".I..I." "...I.." "......"}},
    [TILE_THIN_ICE] = {INK_DIM, L"%.", L"░ ", L"░░", .tone = 'u', .fill = 'S', .badge = L'¤',
                       .pixels = {NULL, "......" ".C..C." "..CC.." "...C.." "...C.." "......"}},
    [TILE_CRACKED_ICE] = {INK_DIM, L"%%", L"░░", L"▒▒", .tone = 'U', .fill = 'S', .badge = L'#',
                          .pixels = {NULL, "U....U" ".U..U." "..UU.." "..UU.." ".U..U." "U....U"}},
    [TILE_HOLE] = {INK_WALL | STYLE_REVERSE, L"~~", L"≈≈", L"≈≈", .tone = 'C', .fill = 'U', .badge = L'≈',
                   .pixels = {NULL, "......" ".SS..." "......" "....S." ".u...." "......"},
                   .rank = 3, .crash = N_("The snake fell through the ice.")},
    [TILE_SLUSH] = {INK_WALL | STYLE_REVERSE, L"~%", L"≈░", L"≈░", .tone = 'i', .fill = 'u', .badge = L'∴',
                    .pixels = {NULL, "ii.iii" "i...ii" "..i..." ".iii.." "i....i" "iii.ii"},
                    .rank = 3, .crash = N_("The hole had not yet frozen over.")},
    [TILE_WATER] = {INK_WALL | STYLE_REVERSE, L"~~", L"≈≈", L"≈≈", .tone = 'C', .fill = 'U', .badge = L'≈',
                    .pixels = {NULL, "......" ".CC..." "u..u.." "......" "......" "......"},
                    .rank = 3, .crash = N_("The snake cannot swim.")},
    [TILE_VENT] = {INK_DIM, L"oo", L"○○", L"○○", .tone = 'O', .fill = 'X', .badge = L'≡',
                   .pixels = {NULL, "g.gg.g" "......" "g.XX.g" "g.XX.g" "......" "g.gg.g"}},
    [TILE_HOT_VENT] = {INK_FOOD | STYLE_BOLD, L"!!", L"!!", L"!!", .tone = 'y', .fill = 'O', .badge = L'!',
                       .pixels = {NULL, "R.yy.R" "..yy.." "R.yy.R" "R....R" "..yy.." "R....R"}},
    [TILE_FLAME] = {INK_FOOD | STYLE_REVERSE, L"^^", L"^^", L"^^", .tone = 'y', .fill = 'o',
                    .pixels = {".Y." "YyY" "ywy", "..Y..." "..YY.Y" "Y.YyYY" "YYyyyY" "YywwyY" "ywwwwy"}},
    [TILE_BELT + UP] = BELT(L"^^", L"↑↑", L'▲'),
    [TILE_BELT + RIGHT] = BELT(L">>", L"→→", L'►'),
    [TILE_BELT + DOWN] = BELT(L"vv", L"↓↓", L'▼'),
    [TILE_BELT + LEFT] = BELT(L"<<", L"←←", L'◄'),
    [TILE_DOOR] = {INK_DIM, L"go", L"go", L"go", .tone = 'n',
                   .pixels = {".n." "nkn" "nkn", ".nnnn." "nkkkkn" "nkkkkn" "nkkkkn" "nkkkkn" ".nnnn."}},
};

const struct art light_arts[LIGHTS] = {
    [LIGHT_COILED] = {INK_ACCENT | STYLE_BOLD, L"++", L"++", .tone = 'n', .fill = 'n'},
    [LIGHT_EMPTY] = {INK_DIM, L". ", L"· ", .tone = 'd', .fill = 'd'},
    [LIGHT_WARNED] = {INK_FOOD | STYLE_BOLD, L"!!", L"!!", L"!!", .tone = 'y', .fill = 'R', .badge = L'!',
                      .pixels = {NULL, "..rr.." "..rr.." "..rr.." "......" "..rr.." "......"}},
    [LIGHT_STRUCK] = {INK_FOOD | STYLE_REVERSE, L"**", L"**", .tone = 'y', .fill = 'y'},
};

const struct scenery sceneries[WORLDS] = {
    [WORLD_ORCHARD] = {
        {.painted = L" \"", .tone = 'E', .pixels = {NULL, "......" "......" "E.E.E." ".EEE.." "......" "......"}, .badge = L'v'},
        {.pixels = {"..." ".E." "G..", "......" ".G..E." "E....." "...G.." ".E...G" "......"}}},
    [WORLD_TOMB] = {
        {.painted = L" .", .tone = 'b', .pixels = {"..." "bb." "...", "......" ".bb..." "...bb." "......" "..bb.." "......"}},
        {.pixels = {"..." "..T" "TTT", ".....T" ".....T" "TTTTTT" "..T..." "..T..." "TTTTTT"}}},
    [WORLD_GLACIER] = {
        {.painted = L" ·", .tone = 'S', .pixels = {NULL, "......" "..S..." ".SSS.." "..S..." "......" "......"}, .badge = L'*'},
        {.pixels = {"..." "..." ".II", "......" "..i..." ".i...." "....I." "...II." "IIIIII"}}},
    [WORLD_FORGE] = {
        {.painted = L" .", .tone = 'O', .pixels = {NULL, "......" ".X...." "..XO.." "...X.." "......" "......"}, .badge = L'·'},
        {.pixels = {"..." ".O." "...", "......" ".O..O." "......" "......" ".O..O." "dddddd"}}},
    [WORLD_DEN] = {
        {.painted = L" ,", .tone = 'F', .pixels = {NULL, "......" "......" "...F.." "..F.F." "......" "......"}, .badge = L'\''},
        {.pixels = {"..." "X.." "..X", "......" ".X..X." ".X..X." "..X..." "..X..X" ".....X"}}},
};
/* clang-format on */
