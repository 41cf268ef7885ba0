#include "view/art.h"

const struct art tile_arts[TILES] = {
    [TILE_FLOOR] = {INK_DIM, L"  ", L"  ", .rank = 1},
    [TILE_WALL] = {INK_WALL, L"##", L"▒▒", .relief = RELIEF_RAISED, .rank = 4},
    [TILE_NET] = {INK_NET, L"::", L"░░", .relief = RELIEF_NET, .rank = 3},
    [TILE_GAP] = {INK_DIM, L". ", L"· ", L"▴ ▸ ▾  ◂", .relief = RELIEF_GAP, .rank = 2},
    [TILE_PORTAL] = {INK_PORTAL | STYLE_BOLD, L"@0", L"@0", L"()[]<>{}", .relief = RELIEF_PORTAL,
                     .rank = 5},
};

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
};

const struct art spark_art = {INK_SNAKE | STYLE_BOLD, L"* ", L"* ",
                              .blobs = {{0, 0, 0.3F, 0.3F, INK_SNAKE}}};
