#include <unistd.h>

#include "app/turn.h"

#define LEAVING_WAIT (1 * SECONDS) /* for a terminal that is behind, when told to end */

int hand_back(struct app *app)
{
    struct terminal *terminal = &app->terminal;
    instant began = loop_now();
    int signals = 0;

    if (link_patience(&terminal->link, began))
        link_check(&terminal->link, began);
    terminal_leave(terminal);
    for (;;) {
        while (terminal_key(terminal, loop_now()))
            continue;
        app->handed_back = terminal_send(terminal);
        instant deadline = latest(link_patience(&terminal->link, began),
                                  app->handed_back ? 0 : began + LEAVING_WAIT);
        signals |= loop_signals();
        app->told_to_end |= (signals & SIGNAL_END) != 0;
        if (app->told_to_end)
            deadline = earliest(deadline, began + LEAVING_WAIT);
        if (terminal->gone || loop_now() >= deadline)
            break;
        struct waiting waiting;
        loop_clear(&waiting);
        loop_read(&waiting, STDIN_FILENO);
        if (!app->handed_back)
            loop_write(&waiting, STDOUT_FILENO);
        loop_until(&waiting, deadline);
        loop_wait(&waiting);
        terminal_receive(terminal, loop_can_read(&waiting, STDIN_FILENO), loop_now());
    }
    terminal_restore();
    return signals;
}
