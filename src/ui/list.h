/* A list with a chosen row. It scrolls to keep that in view, and cuts its rows to fit. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "term/bindings.h"
#include "ui/widgets.h"

enum { NO_BAR = -1 };

struct list {
    /* Adds a row's text to an empty line. Only rows in view are asked for. */
    void (*write)(struct line *line, int index, int columns, const void *context);
    int count;
    int chosen;      /* if it is out of range, no row is highlighted */
    int bar_columns; /* of the highlight; 0 for the whole row, or NO_BAR */
    bool halved;     /* the second half of the rows stands beside the first */
};

/* Sets the count, and moves the chosen row into range. */
void list_resize(struct list *list, int count);

/* Takes up or down, going round at the ends. False for any other action. */
bool list_act(struct list *list, enum action action);

void list_draw(const struct list *list, struct area area, const void *context);

/* The same, but a list that is shorter than the area goes in the middle of it. */
void list_draw_centred(const struct list *list, struct area area, const void *context);

#endif
