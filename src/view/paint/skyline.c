#include "view/paint/skyline.h"

#include <string.h>

#include "base/number.h"

enum { HIGH = 2 * SKYLINE_ROWS };

/* Each repeats from left to right. In a picture, a dot is sky, and the letters are the ground's
 * floor, shadow, wall and top, or red, gold, leaf and ice. */
/* clang-format off */
static const struct skyline {
    const char *text;
    const char *low[2], *high[HIGH];
} skylines[WORLDS] = {
    [WORLD_NONE] = {"_", {".", "f"}, {".", ".", ".", ".", ".", "tttt....", "wwwwtttt", "s"}},
    [WORLD_ORCHARD] = {"_(@)__,,_(@@)___,_",
        {".ttr....tt....trtt....", "wwwwwffwwwwffwwwwwwfff"},
        {"....tttt..........................i.............",
         "..tttrtttt.............tttt..................i..",
         "..twtttwrw...........ttrttttt...................",
         "..wwrwwwww....tt.....twtttwrw.......ttt.........",
         "...wwwwww....trtt.....wwrwww.......ttrtt........",
         ".....bb......wwww..ff...bb....ffff.wwwww...ffff.",
         "ff..fbbfff..ffbfffffffffbbffffffgffffbffffffifff",
         "ffifssssfffffsssffgffffssssffffffffffssfffffffff"}},
    [WORLD_TOMB] = {"__/\\___./\\/\\_____|_",
        {"...tw........tw....t..", ".tttwwwff.ttttwwwwfwff"},
        {"........t...........................................",
         ".......ttw..........................................",
         "......tttww.............t...........................",
         ".....ttttwww...........ttw.......t..............ll..",
         "....tttttwwww.........tttww......tw.....tttttt.l.bl.",
         "...ttttttwwwww.......ttttwww.....tw.....tw..tw...b..",
         "fftttsstttwwwwwfffffttttwwwwwfffftwffffftwfftwfffbff",
         "fffffffffsssssssffffffffffssssfffssfffffssffssffffff"}},
    [WORLD_GLACIER] = {"_/^\\_*__/\\/^\\___*",
        {"..t.....tt......t..", "fwwwff.wwwwff.wwwwf"},
        {"......t.......................t.............",
         ".....ttt..........t..........ttt............",
         "....ttwtt........ttt........ttttt......t....",
         "...wtwwwtw......twttw......wtwwtww....ttt...",
         "..wwwwwwcww....wwwwcww....wwwwwccww..wwtww..",
         ".wwwwwwcccww..wwwwcccww..wwwwwccccwwwwwccww.",
         "wwwwwwcccccwwwwwwcccccwwwwwwwccccccwwwccccww",
         "fffcffffffffffcffffffffffffcfffffffffffcffff"}},
    [WORLD_FORGE] = {"_|^|__==_|^|^|___=",
        {"..g.....t.g......", "wwwwfttwwwwwwfwwf"},
        {"...g.t.................t..................",
         "...tg.........g.......tgt.................",
         "..wwww.......gt......wtttw........t.......",
         "..wwww.......www....wwwtwww......www......",
         "..wwww.w..w..www...wwwwttwww.....www.wwwww",
         "wwwwwwwwwwww.www..wwwwwwtwwww..wwwww..www.",
         "wgwwgwwgwwgwwwwwwwwwwwwwttwwwwwwgwwww.www.",
         "ffffffffffffffffffffttttgtttttffffffffffff"}},
    [WORLD_DEN] = {"_A_AA__oo_A___AA_",
        {".t...t.....t.t..", "wwwfwwwgfgwwwwwf"},
        {"....t...............t.......................",
         "...twt......t......twt......t...............",
         "...www.....twt.....www.....twt............t.",
         "..twwwt....www....twwwt....www...t.......twt",
         "..wwwww...twwwt...wwwww...twwwt.twt......www",
         ".twwwwwt.fwwwwwfftwwwwwtffwwwwwfwwwffffftwww",
         "ffffbfffffffbffgfgffbfffffffbffffbffrfrfffbf",
         "ffffffffffffffffffffffffffffffffffffffffffff"}},
};
/* clang-format on */

static int pixel(enum world world, struct area area, int x, int y, int sky)
{
    static const char letters[] = "fswtrglibc";
    enum { BARK = 58, COLD_SHADE = 67 };
    const struct ground ground = theme_ground(world);
    const int colours[] = {ground.floor[0],
                           ground.shadow,
                           ground.wall,
                           ground.wall_top,
                           theme_colour(INK_FOOD),
                           theme_colour(INK_GOLD),
                           theme_colour(INK_LEAF),
                           theme_colour(INK_WHITE),
                           BARK,
                           COLD_SHADE};
    const char *row =
        area.rows > 2 ? skylines[world].high[y + HIGH - 2 * area.rows - (area.rows < SKYLINE_ROWS)]
                      : skylines[world].low[max(y + 2 - 2 * area.rows, 0)];
    const char *letter = strchr(letters, row[(size_t)x % strlen(row)]);

    return letter && (area.rows != 2 || y >= 2) ? colours[letter - letters] : sky;
}

void skyline_draw(enum world world, struct area area, int sky)
{
    const char *text = skylines[world].text;

    for (int x = 0; x < area.columns; x++) {
        for (int y = 0; theme.painted && y < area.rows; y++)
            canvas_put(area.x + x, area.y + y,
                       (struct paint){pixel(world, area, x, 2 * y + 1, sky),
                                      pixel(world, area, x, 2 * y, sky), false},
                       L'▄');
        if (!theme.painted)
            canvas_put(area.x + x, area.y + area.rows - 1, theme_paint(STYLE_DIM),
                       text[(size_t)x % strlen(text)]);
    }
}
