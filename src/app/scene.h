/* A scene is one screen and what its keys do. It never looks into a key code.
 *
 * Scenes lie on a stack, with the menu at the bottom, and only the top one runs. A handler returns
 * what happens next. If that is a scene on the stack, those above it are closed; any other scene
 * is pushed. So none is there twice, and each keeps its arguments and its state in its own file. */
#ifndef APP_SCENE_H
#define APP_SCENE_H

#include "sys/loop.h"
#include "term/bindings.h"

/* What else a handler can return. PASS_BACK also gives the action to the scene below. */
#define STAY NULL
#define BACK (&scene_exits[0])
#define PASS_BACK (&scene_exits[1])
#define QUIT (&scene_exits[2])

#define WITH_NEXT "" /* as `keys`: the first key of this command and that of the next */

/* An action that a scene takes. One with a label is listed at the foot of the screen, under the
 * name of its first key unless `keys` says otherwise. ACTION_UP stands for all four directions. */
struct command {
    enum action action;
    const char *label;
    const char *keys;
};

/* clang-format off */
#define ARROW_COMMANDS(label) \
    {ACTION_UP, label, NULL}, {ACTION_RIGHT, NULL, NULL}, {ACTION_DOWN, NULL, NULL}, \
    {ACTION_LEFT, NULL, NULL}
/* clang-format on */

struct app;

/* All but `commands`, `act` and `draw` may be NULL. Quit, redraw and help are handled for it. */
struct scene {
    const struct command *commands; /* up to ACTION_NONE; the first to match a key has it */
    bool (*offers)(const struct app *, enum action); /* hides commands that do not apply now */
    void (*enter)(struct app *);                     /* each time it comes to the top */
    void (*leave)(struct app *);                     /* each time it is covered or closed */
    const struct scene *(*act)(struct app *, enum action);
    const struct scene *(*capture)(struct app *, int key); /* takes the key for ACTION_RAW_KEY */
    const struct scene *(*paste)(struct app *, const struct buffer *text);
    const struct scene *(*tick)(struct app *); /* after every wake-up; may set app->next_tick */
    void (*draw)(struct app *);                /* on a blank canvas, unless `incremental` */
    bool incremental; /* the canvas is blank only when app->repaint is set */
};

extern const struct scene scene_exits[3];

/* The scenes that the app itself opens. scene/scenes.h has the rest. */
extern const struct scene scene_menu, scene_keys, scene_play, scene_demo, scene_lobby, scene_match;

#endif
