/* A cell as two characters. Glyphs give what four pixels cannot: eyes, seams, and eighths of a
 * character to glide by. */
#include "view/paint/painter.h"

#include <math.h>
#include <string.h>
#include <wchar.h>

#include "base/number.h"

struct pair {
    wchar_t text[2];
    struct paint paint[2];
};

static const wchar_t *const patterns[SEATS_MAX] = {L"  ", L"<>", L"==", L"//",
                                                   L"++", L"~~", L"[]", L"\\\\"};
static const wchar_t *const ascii_bodies[SEATS_MAX] = {L"[]", L"XX", L"88", L"%%",
                                                       L"$$", L"&&", L"HH", L"++"};
static const wchar_t *const eyes[DIRECTIONS] = {L"''", L" :", L"..", L": "};
static const wchar_t *const jaws[DIRECTIONS] = {L"\\/", L":<", L"/\\", L">:"};
static const wchar_t *const ascii_heads[DIRECTIONS] = {L"/\\", L"=>", L"\\/", L"<="};

static struct pair pair_of(const wchar_t *text, struct paint paint)
{
    return (struct pair){{text[0], text[1]}, {paint, paint}};
}

/* Dark marks on a colour. */
static struct pair solid(const wchar_t *text, int colour)
{
    return pair_of(text, (struct paint){theme_colour(INK_BLACK), colour, theme.painted});
}

static struct pair on_floor(const wchar_t *text, int colour, bool bold, int floor)
{
    return pair_of(text, (struct paint){colour, floor, bold});
}

/* A block glyph is used only for an edge, since xterm leaves hairlines round them. */
static void cover(struct pair *pair, int side, enum direction from, float part, int colour)
{
    int eighths = clamp((int)lroundf(part * 8), 0, 8);
    int under = pair->paint[side].paper;
    bool direct = from == LEFT || from == DOWN;
    int size = direct ? eighths : 8 - eighths;

    if (eighths == 8) {
        pair->text[side] = L' ';
        pair->paint[side] = (struct paint){theme_colour(INK_BLACK), colour, false};
    } else if (eighths > 0) {
        pair->text[side] = from == LEFT || from == RIGHT ? L'█' + 8 - size : L'▁' + size - 1;
        pair->paint[side] =
            (struct paint){direct ? colour : under, direct ? under : colour, theme.painted};
    }
}

/* Covers this part of a cell, starting from one of its sides. */
static struct pair partly(enum direction from, float part, int colour, int under)
{
    struct pair pair = on_floor(L"  ", OWN_INK, false, under);

    for (int side = 0; side < 2; side++) {
        bool first = side == (from == RIGHT);
        cover(&pair, side, from, from == UP || from == DOWN ? part : 2 * part - (float)!first,
              colour);
    }
    return pair;
}

static bool parts_from(const struct game *game, const struct segment *segment, enum direction side)
{
    return segment->out != side && segment->in != opposite(side) &&
           game_owner(game, segment->cell + game->offset[side]) == segment->seat;
}

/* Where a snake lies beside itself, a seam keeps the coils from merging. */
static struct pair body(const struct pose *pose, const struct segment *segment)
{
    const struct figure *figure = &pose->figures[segment->seat];
    int pattern = theme_wearer(segment->seat);
    bool swallows = segment->cell == figure->swallow_cell;
    struct pair pair = solid(swallows && !theme.painted ? L"()" : L"  ",
                             swallows ? figure->head_colour : segment->colour);

    if (!theme.unicode)
        return on_floor(swallows ? L"()" : ascii_bodies[pattern], segment->colour, false,
                        OWN_PAPER);
    if (theme.patterned && pattern)
        return solid(patterns[pattern], segment->colour);
    if (swallows || !theme.rich_font)
        return pair;
    if (parts_from(pose->game, segment, DOWN))
        pair.text[0] = pair.text[1] = theme.painted ? L'▁' : L'_';
    if (parts_from(pose->game, segment, RIGHT))
        pair.text[1] = L'▕';
    return pair;
}

static struct pair head(const struct figure *figure)
{
    if (figure->leaving)
        return solid(thing_arts[THING_EXIT].painted, theme_colour(INK_GOLD));
    if (figure->wrecked)
        return solid(L"><", theme_colour(INK_FOOD));
    if (!theme.unicode)
        return on_floor(ascii_heads[figure->facing], figure->head_colour, false, OWN_PAPER);
    return solid((figure->gaping ? jaws : eyes)[figure->facing], figure->head_colour);
}

/* An edge and eyes cannot share a character, so the eyes come into a cell when there is room. */
static bool has_eyes(enum direction way, float phase)
{
    return phase >= (!theme.rich_font || way == LEFT || way == RIGHT ? 0.5F : 0.8F);
}

static struct pair front(const struct figure *figure, enum direction way, int under)
{
    struct pair whole = head(figure);
    int side = way == LEFT;

    if (!theme.rich_font)
        return has_eyes(way, figure->head_phase) ? whole : on_floor(L"  ", OWN_INK, false, under);
    struct pair pair = partly(opposite(way), figure->head_phase, figure->head_colour, under);
    if (!has_eyes(way, figure->head_phase))
        return pair;
    if (way == UP || way == DOWN || figure->head_phase > 0.96F)
        return whole;
    pair.text[side] = whole.text[figure->facing != LEFT];
    pair.paint[side] = whole.paint[0];
    return pair;
}

static struct pair snake(const struct pose *pose, const struct segment *segment, int under)
{
    const struct figure *figure = &pose->figures[segment->seat];

    if (segment->cell == figure->head_cell)
        return front(figure, segment->in, under);
    if (segment->head > 0 && segment->head < 1 && !has_eyes(segment->out, figure->head_phase))
        return head(figure);
    return body(pose, segment);
}

static struct pair remains(const struct pose *pose, const struct segment *segment, int floor)
{
    bool leaving = segment->tail > 0;
    float part = leaving ? 1 - segment->tail : segment->head + 1;

    if (!theme.rich_font)
        return part > 0.5F ? body(pose, segment) : on_floor(L"  ", OWN_INK, false, floor);
    return partly(leaving ? segment->out : opposite(segment->in), part, segment->colour, floor);
}

static const wchar_t *turned(const wchar_t *text, int way)
{
    return text + (wcslen(text) > 2 ? 2 * (way % DIRECTIONS) : 0);
}

/* With `within`, one whose middle is in the cell; else one that overlaps it and must be drawn in
 * pixels. */
static const struct mover *mover_on(const struct pose *pose, struct point cell, bool within,
                                    bool bare)
{
    for (const struct mover *mover = pose->movers; mover < pose->movers + pose->mover_count;
         mover++)
        if ((within ? mover->art != &spark_art || bare
                    : mover->art != &spark_art && !mover->art->painted) &&
            (within ? roundf(mover->at.x) == cell.x && roundf(mover->at.y) == cell.y
                    : fabsf(mover->at.x - cell.x) < 1 && fabsf(mover->at.y - cell.y) < 1))
            return mover;
    return NULL;
}

static struct pair plain_cell(const struct pose *pose, struct spot spot, struct point at)
{
    const struct mover *mover = mover_on(pose, at, true, spot.bare);
    const struct art *art = mover        ? mover->art
                            : spot.item  ? spot.item
                            : spot.decor ? spot.decor
                                         : spot.tile;
    bool rich = art->relief ? theme.unicode : theme.rich_font;
    struct pair pair =
        pair_of(turned(rich ? art->plain : art->ascii, mover ? (int)mover->facing : 0),
                theme_paint(art->style));

    if (mover && (art->style & STYLE_INK) == INK_SNAKE)
        pair.paint[0].ink = pair.paint[1].ink = mover->colour;
    if (art->relief == RELIEF_PORTAL)
        pair.text[1] += spot.pair;
    return pair;
}

/* False if pixels would do it better. */
static bool painted_cell(const struct pose *pose, struct spot spot, struct point at,
                         struct pair *pair)
{
    const struct mover *mover = mover_on(pose, at, true, false);
    const struct art *item = mover && mover->art->painted ? mover->art : spot.item;
    const wchar_t *text =
        item && item->painted ? turned(item->painted, mover ? (int)mover->facing : 0) : NULL;
    const struct art *decor = spot.decor;
    enum relief relief = spot.tile->relief;

    if (mover_on(pose, at, false, spot.bare))
        return false;
    if (text && item->tip)
        *pair = on_floor(text, art_tone(item->tip), false, art_colour(item));
    else if (text && item->style & STYLE_REVERSE)
        *pair = solid(text, art_colour(item));
    else if (text)
        *pair = on_floor(text, art_colour(item), true, spot_ground(&spot));
    else if (!item && decor && decor->painted)
        *pair = decor->style & STYLE_REVERSE && !decor->fill
                    ? solid(decor->painted, art_colour(decor))
                    : on_floor(decor->painted, art_colour(decor), false, spot_ground(&spot));
    else if (relief == RELIEF_PORTAL)
        *pair = solid((wchar_t[]){*spot.tile->plain, L'0' + spot.pair},
                      theme_colour(INK_PORTAL + spot.pair % PORTAL_INKS));
    else if (relief == RELIEF_GAP && spot.way_out >= 0)
        *pair = on_floor(turned(spot.tile->painted, spot.way_out), theme_colour(INK_LEAF), false,
                         theme_colour(INK_PAGE));
    else if (!item && !decor && relief == RELIEF_FLAT && pose->mover_count == 0)
        *pair = on_floor(L"  ", OWN_INK, false, spot.floor); /* as in pixels, but far quicker */
    else
        return false;
    return true;
}

static void paint_cell(const struct pose *pose, const struct viewport *viewport, int column,
                       int row)
{
    int cell = pose_cell(pose->game, column, row);
    int x = column * GLYPH_SCALE - viewport->left;
    int y = row - viewport->top / 2;
    struct spot spot = pose_spot(pose, column, row);
    struct point at = {(float)column, (float)row};
    struct segment segment;
    struct segment left;
    struct pair pair;

    if (x < 0 || x >= viewport->columns || y < 0 || y >= viewport->rows)
        return;
    bool has_remains = pose_remains(pose, cell, &left);
    if (pose_segment(pose, cell, &segment) && segment.head > -1) {
        pair = snake(pose, &segment, has_remains ? left.colour : spot_ground(&spot));
    } else if (has_remains && spot.bare) {
        pair = remains(pose, &left, spot_ground(&spot));
    } else if (!theme.painted) {
        pair = plain_cell(pose, spot, at);
    } else if (!painted_cell(pose, spot, at, &pair)) {
        paint_pixels.cell(pose, viewport, column, row);
        return;
    }
    canvas_put(viewport->x + x, viewport->y + y, pair.paint[0], pair.text[0]);
    canvas_put(viewport->x + x + 1, viewport->y + y, pair.paint[1], pair.text[1]);
}

/* Each goes in the middle of its cell, on a row of characters that is wholly in it. */
void paint_labels(const struct pose *pose, const struct viewport *viewport)
{
    const int scale = viewport->scale;

    for (const struct label *label = pose->labels; label < pose->labels + pose->label_count;
         label++) {
        int column = pose_column(pose->game, label->cell);
        int row = pose_row(pose->game, label->cell);
        int x = column * scale + (scale - 1) / 2 - (scale > GLYPH_SCALE) - viewport->left;
        int y = (row * scale - viewport->top + (scale - 1) / 2) / 2;
        struct spot spot = pose_spot(pose, column, row);
        struct paint paint = theme_paint(label->style);
        if (!label->over_all)
            paint.paper = spot_ground(&spot);
        if (y >= 0 && y < viewport->rows && x >= 0 &&
            x + (int)strlen(label->text) <= viewport->columns)
            canvas_text(viewport->x + x, viewport->y + y, paint, label->text, strlen(label->text));
    }
}

const struct painter paint_glyphs = {paint_cell, .finish = paint_labels};

void glyphs_swatch(struct line *line, int seat)
{
    int pattern = theme_wearer(seat);

    if (!theme.unicode)
        line_add(line, INK_SNAKE + seat, "%ls", ascii_bodies[pattern]);
    for (int side = 0; theme.unicode && side < 2; side++)
        line_add(line, (INK_SNAKE + seat) | STYLE_REVERSE | (side || theme.skin ? STYLE_BAND : 0),
                 "%c", (char)patterns[theme.patterned ? pattern : 0][side]);
}
