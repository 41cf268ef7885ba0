/* The menu's rows that set something: what each shows, and how it steps through its values. */
#ifndef SCENE_CHOICES_H
#define SCENE_CHOICES_H

#include "scene/app.h"
#include "store/catalog.h"

enum choice {
    CHOICE_MODE,
    CHOICE_MAZE,
    CHOICE_SIZE,
    CHOICE_EDGES,
    CHOICE_SPEED,
    CHOICE_RIVALS,
    CHOICE_SKILL,
    CHOICE_THEME,
    CHOICES
};

struct choice_text {
    const char *label;
    char value[NAME_SIZE];
    const char *about; /* NULL if the level's own comment says it best */
    bool applies;      /* false when another choice overrules it */
};

struct choice_text choice_describe(const struct app *app, enum choice choice);

/* Moves to the next value, or with a step of -1 to the one before. */
void choice_step(struct app *app, enum choice choice, int step, const struct catalog *catalog);

/* The settings that the choices come to. */
struct settings choices_settings(const struct app *app);

#endif
