#include "ui/list.h"

#include <string.h>

#include "base/columns.h"
#include "base/number.h"

void list_resize(struct list *list, int count)
{
    list->count = count;
    list->chosen = clamp(list->chosen, 0, count - 1);
}

bool list_act(struct list *list, enum action action)
{
    int step = (action == ACTION_DOWN) - (action == ACTION_UP);

    list->chosen = cycle(list->chosen, step, max(list->count, 1));
    return step != 0;
}

static struct line row_line(const struct list *list, int index, int columns, const void *context)
{
    struct line line = {0};

    list->write(&line, index, columns, context);
    line_cut(&line, columns);
    line_pad(&line, STYLE_PLAIN, columns);
    if (index == list->chosen)
        memset(line.style, STYLE_CHOSEN,
               (size_t)columns_fitting(line.text, list->bar_columns ? list->bar_columns : columns));
    return line;
}

void list_draw(const struct list *list, struct area area, const void *context)
{
    int sides = 1 + list->halved;
    int columns = area.columns / sides;
    int rows = max(list->count / sides, 1);
    int first = clamp(list->chosen % rows - area.rows / 2, 0, rows - area.rows);

    for (int index = 0; index < list->count; index++) {
        int row = index % rows - first;
        if (row < 0 || row >= area.rows)
            continue;
        struct line line = row_line(list, index, columns, context);
        int x = area.x + index / rows * columns;
        line_draw(&line, x, area.y + row);
        if (index == list->chosen)
            canvas_focus(x + line.focus, area.y + row);
    }
}

void list_draw_centred(const struct list *list, struct area area, const void *context)
{
    area.y += max(area.rows - list->count, 0) / 2;
    area.rows = min(area.rows, list->count);
    list_draw(list, area, context);
}
