#include "ui/page.h"

#include "base/number.h"
#include "ui/widgets.h"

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
