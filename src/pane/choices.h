/* The settings that the menu and the lobby offer: how each reads, and what the arrows do to it. */
#ifndef PANE_CHOICES_H
#define PANE_CHOICES_H

#include "format/settings.h"
#include "ui/line.h"

/* In the order shown: the rules, then the looks. */
enum choice_id {
    CHOICE_MODE,
    CHOICE_LEVEL,
    CHOICE_SIZE,
    CHOICE_WRAP,
    CHOICE_SPEED,
    CHOICE_RIVALS,
    CHOICE_SKILL,
    CHOICE_BONUS,
    CHOICE_TWISTS, /* has a page of its own, and so only the menu offers it */
    CHOICE_THEME,
    CHOICE_SKIN,
    CHOICE_GRAPHICS,
    CHOICE_MOTION,
    CHOICE_SOUND,
    CHOICES,
    RULE_CHOICES = CHOICE_TWISTS,
};

struct choice {
    const char *setting, *label;
    const char *about; /* NULL if the level's own comment is to be shown */
    char value[4 * NAME_SIZE];
    bool overruled; /* by another choice, so it has no effect */
};

struct choice choice_describe(enum choice_id id, const struct settings *settings);

/* Moves to the next value, or with a step of -1 to the one before, unless it is overruled. */
void choice_step(enum choice_id id, struct settings *settings, int step);

/* The width that its row needs. */
int choice_columns(const struct choice *choice);

/* Writes it as a row of a list. The chosen row has arrows. */
void choice_write(struct line *line, const struct choice *choice, bool chosen, int columns);

/* The page of twists: the index in twist_types of each row's, and a row for a list. */
enum { TWIST_CHOICES = 9 };
int choice_twist(int row);
void choice_write_twist(struct line *line, int row, const struct settings *settings);

#endif
