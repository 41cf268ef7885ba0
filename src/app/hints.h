/* Telling the player which keys do what, as they are bound now. */
#ifndef APP_HINTS_H
#define APP_HINTS_H

#include "app/app.h"
#include "ui/list.h"
#include "ui/widgets.h"

/* Adds the names of an action's keys, at most `most` of them. */
void hints_add_keys(struct line *line, const struct app *app, enum action action, bool shared,
                    int most);

/* The name of its first key. */
struct line hints_key(const struct app *app, enum action action);

/* Adds a player's steering keys: the first for each direction, or "arrows". */
void hints_add_steering(struct line *line, const struct app *app, enum action up, bool shared);

/* The running scene's commands, as many as fit the window. */
struct line hints_line(const struct app *app);

/* The same, after other words. */
struct line hints_after(const struct app *app, struct line start);

/* page_draw() with those hints. */
bool hints_page(struct app *app, struct page page, struct area *body);

#endif
