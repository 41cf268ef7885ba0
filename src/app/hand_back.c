#include <unistd.h>

#include "app/turn.h"

#define OUTPUT_WAIT (30 * SECONDS) /* for a terminal that flow control has stopped */
#define LEAVING_WAIT (1 * SECONDS) /* the same, when a signal has told the program to end */

/* Once the modes are restored, Ctrl-Z or Ctrl-C makes the kernel discard any output that is still
 * queued. A terminal that answers is asked whether it has had it all; any other gets this long. */
#define DRAIN_TIME (50 * MILLISECONDS)

int hand_back(struct app *app)
{
    struct terminal *terminal = &app->terminal;
    instant began = loop_now();
    instant drained_at = NEVER;
    int signals = 0;

    terminal_leave(terminal, !app->told_to_end, began);
    for (;;) {
        while (terminal_key(terminal, loop_now()))
            continue;
        app->handed_back = terminal_send(terminal, loop_now());
        if (app->handed_back)
            drained_at = earliest(drained_at, loop_now() + DRAIN_TIME);
        instant deadline = latest(link_status(&terminal->link, began).patience,
                                  earliest(drained_at, began + OUTPUT_WAIT));
        signals |= loop_signals();
        app->told_to_end |= (signals & SIGNAL_END) != 0;
        if (app->told_to_end)
            deadline = earliest(deadline, began + LEAVING_WAIT);
        if (terminal->gone || loop_now() >= deadline)
            break;
        struct waiting waiting = loop_begin(deadline);
        loop_read(&waiting, STDIN_FILENO);
        if (!app->handed_back)
            loop_write(&waiting, STDOUT_FILENO);
        loop_wait(&waiting);
        terminal_receive(terminal, loop_can_read(&waiting, STDIN_FILENO), loop_now());
    }
    terminal_restore();
    return signals;
}
