/* What the scenes share. */
#ifndef SCENE_APP_H
#define SCENE_APP_H

#include "link/audience.h"
#include "net/client.h"
#include "run/playback.h"
#include "run/run.h"
#include "run/setup.h"
#include "scene/scene.h"
#include "term/terminal.h"
#include "view/game_view.h"

/* Starts zeroed, apart from the first group. */
struct app {
    struct settings settings; /* of the game in hand */
    struct settings choices;  /* the menu's */
    struct bindings bindings;
    struct look look;

    struct terminal terminal;
    struct audience audience;
    const struct scene *scene;
    const struct scene *before_keys, *before_replay;
    enum action passed_on; /* from a scene that is leaving, for the next to take as well */
    instant now;
    int key; /* the last, for the bindings alone to make sense of */

    struct game_view *on_screen; /* as the scene drew it last, or NULL */
    instant next_frame;          /* of something that glides, or NEVER */

    bool dirty;       /* draw before the next wait */
    bool repaint;     /* from a blank canvas */
    bool cramped;     /* the last drawing did not fit */
    bool told_to_end; /* by a signal, so nobody is there to be waited for */
    bool handed_back; /* the terminal took the last bytes, so a parting word will not block */

    struct message notice;   /* at the foot of the screen */
    instant notice_shown_at; /* 0 until it has been */

    const struct question *question; /* that is being asked, or NULL */
    bool agreeing;                   /* its yes is chosen */

    /* At most one of these two. */
    struct run *run;
    struct client *client;
    struct playback playback;
    struct message brag;     /* about the best daily game, to be left on the terminal */
    uint64_t table_key;      /* of the score table to show */
    bool stalled;            /* that is why the game is paused */
    instant called_at;       /* the last of the server's calls that was noticed */
    unsigned match_number;   /* of the last match that the player was taken to */
    const char *wanted_host; /* whose matches are listed; NULL for all */
    bool watching;           /* what Enter does in the list of matches */
};

/* True if the action is one of the scene's commands, and applies now. */
bool app_offers(const struct app *app, enum action action);

/* True when two people share the keyboard. */
bool app_shared_keys(const struct app *app);

/* Shows the message for a while, or until the scene changes. Returns STAY. */
const struct scene *app_notify(struct app *app, const struct message *message);

/* Takes the message away, if it has been seen. */
void app_clear_notice(struct app *app);

/* Returns STAY. */
const struct scene *app_ask(struct app *app, const struct question *question);

/* If the window is smaller than this, says so and returns false. */
bool app_fits(struct app *app, int columns, int rows);

/* True if there is to be gliding, and effects. */
bool app_is_smooth(struct app *app);

/* A cleared view, with the run in hand if there is one. It is good until the next call. */
struct game_view *app_view(struct app *app);

#endif
