/* What the player can set. One table serves the options, the config file and the menu's memory. */
#ifndef FORMAT_SETTINGS_H
#define FORMAT_SETTINGS_H

#include "base/text.h"
#include "game/rules.h"
#include "sys/path.h"

enum { RIVALS_USUAL = -1, LAG_AUTO = -1, LAG_MAX_MS = 1000 };
enum { THEME_GARDEN, THEME_MEADOW, THEME_DUSK, THEME_COLORBLIND, THEME_PLAIN, THEME_MONO, THEMES };
enum { BONUS_USUAL, BONUS_NO, BONUS_YES };
enum { GRAPHICS_AUTO, GRAPHICS_ON, GRAPHICS_OFF, GRAPHICS_CHOICES };
enum { MOTION_AUTO, MOTION_SMOOTH, MOTION_STEP, MOTIONS };

/* For the player's snake. The first is the theme's own, and ui/theme has the others' colours. */
enum { SKINS = 9 };
extern const struct skin_offer {
    int stars; /* of the journey's, which earn it */
    const char *name;
} skin_offers[SKINS];

struct window_size {
    int columns, rows;
};

struct look {
    int theme, graphics, motion, sound, ascii, skin;
};

/* Flags and choices are ints, so that the table can reach them all alike. */
struct settings {
    struct wanted_rules {
        int mode, wrap;
        int width, height; /* 0 for the mode's own */
        bool fit;
        struct path level; /* a name or a file, or "" */
        int speed;
        int tick_empty_ms, tick_full_ms; /* 0 to go by the speed */
        bool seeded;
        uint64_t seed;
        int daily;
        int stage;      /* of the pack, from 1; or 0 */
        bool in_one_go; /* to the end of that stage's world or pack, with three lives */
        int bonus;
        int twists; /* never bonus, rival or wrap, which have fields of their own */
        int rivals; /* or RIVALS_USUAL */
        int skill;  /* from 0, for easy */
    } rules;
    struct look look;
    int lag_ms;
    struct path shared_dir; /* "" for the usual one */
    unsigned given;         /* a bit for each row of the table that has been read */

    /* From the command line only. */
    const char *record;
    const char *bots[SEATS_MAX];
    int bot_count;
};

extern const struct settings default_settings;

enum setting_kind { SETTING_RULE, SETTING_LOOK, SETTING_OTHER };

struct setting {
    const char *name;
    char letter;
    const char *argument; /* NULL for a flag */
    enum setting_kind kind;
    const char *help;

    /* For an int from `low` to `high`, whose values may have names. For a flag, `low` is no. */
    size_t field;
    int low, high;
    const char *(*name_of)(int);
    bool negated;
    bool remembered; /* by the menu, as is any setting that has `write` */

    /* For any other type. */
    bool (*read)(struct settings *, const char *text, struct message *error);
    void (*write)(const struct settings *, struct buffer *text); /* may write nothing */
};

/* Ends with a row that has no name. */
extern const struct setting setting_table[];

/* The number of rivals. Unless it is given, a mode for two has one and the others have none. */
int settings_rivals(const struct settings *settings);
bool settings_have_bonus(const struct settings *settings);

/* False for a mode that ignores the twists that are wanted. */
bool settings_take_twists(const struct settings *settings);

const struct setting *setting_named(const char *name);
bool setting_is_given(const struct settings *settings, const char *name);
bool setting_read(const struct setting *setting, struct settings *settings, const char *text,
                  struct message *error);

/* Where the value of an int setting is kept. */
int *setting_field(const struct setting *setting, const struct settings *settings);

/* Writes what setting_read() takes, or nothing if the value is not in use. */
void setting_write(const struct setting *setting, const struct settings *settings,
                   struct buffer *text);

#endif
