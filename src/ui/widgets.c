#include "ui/widgets.h"

#include <limits.h>
#include <string.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/number.h"

struct line *panel_line(struct panel *panel)
{
    panel->count = min(panel->count + 1, PANEL_LINES_MAX);
    return &panel->lines[panel->count - 1];
}

void panel_append(struct panel *panel, const struct line *more)
{
    struct line longer = panel->lines[panel->count - 1];

    line_add(&longer, STYLE_PLAIN, "  ");
    line_append(&longer, more);
    if (line_width(&longer) <= canvas_columns() - PANEL_MARGINS)
        panel->lines[panel->count - 1] = longer;
    else
        *panel_line(panel) = *more;
}

void panel_fit(struct panel *panel, int columns)
{
    for (int i = 0; i < panel->count && panel->count < PANEL_LINES_MAX; i++) {
        struct line *line = &panel->lines[i];
        int cut = columns_wrap(line->text, columns);
        if (cut == line->length)
            continue;
        memmove(line + 1, line, (size_t)(panel->count++ - i) * sizeof *line);
        panel->carried_over |= 1U << (i + 1);
        line[1] = (struct line){0};
        for (int at = cut + (line->text[cut] == ' '); at < line->length; at++)
            line_add(&line[1], line->style[at], "%c", line->text[at]);
        memset(line->text + cut, 0, (size_t)(line->length - cut));
        line->length = cut;
    }
}

/* Each of `parts` is one column wide: the left end, the middle and the right end. */
static void draw_across(int x, int y, int width, const wchar_t *parts)
{
    for (int i = 0; i < width; i++)
        canvas_put(x + i, y, theme_paint(STYLE_DIM), parts[(i > 0) + (i == width - 1)]);
}

/* On a narrow link the box is ASCII, as curses sends a run of that in a few bytes. */
void panel_draw(const struct panel *panel, int top)
{
    const wchar_t *box = !theme.unicode || theme.thrifty ? L"+-+| |+-+"
                         : theme.rich_font               ? L"╭─╮│ │╰─╯"
                                                         : L"┌─┐│ │└─┘";
    int width = 0;

    for (int i = 0; i < panel->count; i++)
        width = max(width, line_width(&panel->lines[i]) + 6);
    width = min(width + width % 2, canvas_columns());
    int x = (canvas_columns() - width) / 2;
    draw_across(x, top, width, box);
    for (int i = 0; i < panel->count; i++) {
        draw_across(x, top + 1 + i, width, box + 3);
        line_centre(&panel->lines[i], top + 1 + i);
    }
    draw_across(x, top + 1 + panel->count, width, box + 6);
}

void widget_clear_row(int y)
{
    for (int x = 0; x < canvas_columns(); x++)
        canvas_text(x, y, theme_paint(STYLE_PLAIN), " ", 1);
}

int widget_passage(const char *text, int style, int top, int most_rows)
{
    int rows = 0;

    for (; rows < most_rows && *(text += strspn(text, " ")); rows++) {
        int length =
            rows + 1 < most_rows ? columns_wrap(text, canvas_columns()) : (int)strlen(text);
        struct line line = {0};
        line_add(&line, style, "%.*s", length, text);
        if (top >= 0) {
            widget_clear_row(top + rows);
            line_centre(&line, top + rows);
        }
        text += length;
    }
    return rows;
}

int widget_paragraph(const char *text, int style, int top)
{
    return widget_passage(text, style, top, top < 0 ? INT_MAX : canvas_rows() - top);
}

void widget_notice(const char *text, int rows_below)
{
    widget_paragraph(text, STYLE_ACCENT,
                     max(0, canvas_rows() - rows_below - widget_paragraph(text, 0, -1)));
}

bool widget_fits(int columns, int rows)
{
    struct message text;

    if (canvas_columns() >= columns && canvas_rows() >= rows)
        return true;
    message_set(&text, _("The window is too small: need %dx%d, have %dx%d"), columns, rows,
                canvas_columns(), canvas_rows());
    if (widget_paragraph(text.text, 0, -1) > canvas_rows())
        message_set(&text, _("%dx%d needed"), columns, rows);
    theme_erase();
    widget_paragraph(text.text, STYLE_PLAIN,
                     max(0, (canvas_rows() - widget_paragraph(text.text, 0, -1)) / 2));
    return false;
}

/* A blank row follows the heading. Another precedes the hints, if there is room. */
bool page_draw(struct page page, const struct line *hints, struct area *body)
{
    int least_rows = page.least_rows ? page.least_rows : page.rows;
    int columns = min(page.columns, canvas_columns());
    int rows = clamp(canvas_rows() - 4, least_rows, page.rows);
    int top = max(0, (canvas_rows() - rows - 4) / 2);
    struct line heading = {0};

    if (!widget_fits(page.least_columns ? page.least_columns : page.columns, least_rows + 3))
        return false;
    line_add(&heading, INK_SNAKE | STYLE_BOLD, "%s", page.heading);
    line_centre(&heading, top);
    line_centre(hints, min(top + rows + 3, canvas_rows() - 1));
    *body = (struct area){(canvas_columns() - columns) / 2, top + 2, columns, rows};
    return true;
}
