/* The state that the supervisor and the scenes share. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/scene.h"
#include "link/audience.h"
#include "net/client.h"
#include "run/run.h"
#include "run/setup.h"
#include "term/terminal.h"
#include "view/game_view.h"

/* How long after play has ended a key may still have been meant to pause it. */
#define LATE_KEY_TIME (600 * MILLISECONDS)

/* Starts zeroed, apart from the first group. */
struct app {
    const char *program;      /* the name that it was run by */
    struct settings settings; /* for the current game, or the next */
    struct settings choices;  /* as set in the menu */
    struct bindings bindings;
    struct look look;

    struct terminal terminal;
    struct audience audience;
    const struct scene *scene; /* the top of the stack, or NULL when none is running */
    instant now;
    instant next_tick;     /* when the scene wants waking, or NEVER */
    instant play_ended_at; /* see LATE_KEY_TIME */

    /* An arrow that would resume a game waits here, and is dropped if the same one follows. */
    enum action held_action;
    instant held_until; /* 0 unless an arrow has just come */

    struct game_view *on_screen; /* the game that the scene last drew, or NULL */
    instant next_frame;          /* when an animation next needs drawing, or NEVER */

    bool dirty;       /* draw before the next wait */
    bool repaint;     /* and start from a blank canvas */
    bool cramped;     /* the last drawing did not fit */
    bool told_to_end; /* a signal is ending the program, so waits are cut short */
    bool handed_back; /* the terminal took the last bytes, so a parting word will not block */

    struct message notice;   /* at the foot of the screen */
    instant notice_shown_at; /* 0 until it has been drawn */

    const struct dialog *dialog; /* NULL unless one is open */

    /* The current game: one in this process, or a hosted match. At most one is set. */
    struct run *run;
    struct client *client;

    /* To be left on the terminal. */
    struct message brag;   /* about the best daily game */
    struct phrase picture; /* of that game */
    struct buffer parting; /* the games that the player asked to send */
};

/* True if the action is one of the scene's commands, and applies now. */
bool app_offers(const struct app *app, enum action action);

/* Shows the message for a while, or until the scene changes. Returns STAY. */
const struct scene *app_notify(struct app *app, const struct message *message);

/* The same for a sentence with nothing to fill in. */
const struct scene *app_tell(struct app *app, const char *sentence);

/* Takes the message away, if it has been seen. */
void app_clear_notice(struct app *app);

struct link_status app_link(const struct app *app);

/* True if there is to be gliding, and effects. */
bool app_is_smooth(struct app *app);

#endif
