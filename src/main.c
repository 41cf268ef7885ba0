/* Reads the request, hands it on, and turns the result into an exit status. */
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/tasks.h"
#include "net/relay.h"
#include "store/record_copy.h"
#include "sys/loop.h"
#include "sys/writer.h"

enum { EXIT_USAGE = 2, DESCRIPTORS_NEEDED = 10, BOT_DESCRIPTORS = 4 };

/* Rules that cannot be played are bad usage; a level that cannot be read is a failure. */
static int start_playing(const struct request *request, const char *program, struct message *error)
{
    static const struct window_size usual_window = {80, 24};
    const struct settings *settings = &request->settings;
    struct setup setup = {0};
    bool simulating = request->task == TASK_SIMULATE;
    enum driver driver = simulating ? DRIVER_AUTOPILOT : DRIVER_PERSON;
    const char *input =
        request->task == TASK_REPLAY || request->task == TASK_RACE ? request->subject : NULL;

    if (!loop_reserve(DESCRIPTORS_NEEDED +
                          (settings->bot_count ? BOT_DESCRIPTORS * (settings->bot_count + 1) : 0),
                      error) ||
        (settings->record && !record_copy_allowed(settings->record, input, error)))
        return EXIT_FAILURE;
    if ((simulating || request->task == TASK_PLAY) &&
        !setup_new(settings, driver, usual_window, &setup, error))
        return setup.level_unread ? EXIT_FAILURE : EXIT_USAGE;
    bool good = simulating ? simulate(settings, setup.rules, request->games, error)
                           : interactive_run(request, &setup.rules, program, error);
    setup_free(&setup);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int perform(const struct request *request, const char *program, struct message *error)
{
    switch (request->task) {
    case TASK_HELP:
        options_help(stdout, program);
        return EXIT_SUCCESS;
    case TASK_VERSION:
        puts("snake " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    case TASK_LEVELS:
        report_levels();
        return EXIT_SUCCESS;
    case TASK_SCORES:
        report_scores(&request->settings);
        return EXIT_SUCCESS;
    case TASK_STATS:
        report_stats();
        return EXIT_SUCCESS;
    case TASK_VERIFY:
        return report_record(request->subject, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    case TASK_RELAY:
        if (!isatty(STDIN_FILENO))
            i18n_stop();
        return relay_run(&request->settings, request->asks_player, error) ? EXIT_SUCCESS
                                                                          : EXIT_FAILURE;
    case TASK_CODE:
        return report_code(request->subject, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    default:
        return start_playing(request, program, error);
    }
}

static int run(int argc, char *argv[], const char *program, struct message *error)
{
    struct request line_only = {.settings = default_settings};
    struct request request = {0};

    if (getuid() != geteuid() || getgid() != getegid()) {
        message_set(error, _("refusing to run setuid or setgid; no privilege is needed"));
        return EXIT_FAILURE;
    }
    if (!options_parse(&line_only, argc, argv, error))
        return EXIT_USAGE;
    if (!request_gather(&request, &line_only, argc, argv, error))
        return EXIT_FAILURE;
    int status = perform(&request, program, error);
    /* A stored file that could not be read leaves a gap in a report, and may explain a failure. */
    if ((request.task == TASK_SCORES || request.task == TASK_STATS) && writer_loss(error))
        status = EXIT_FAILURE;
    for (struct message loss;
         (request.task >= TASK_SCORES || status != EXIT_SUCCESS) && writer_loss(&loss);)
        fprintf(stderr, "%s: %s\n", program, loss.text);
    return status;
}

int main(int argc, char *argv[])
{
    const char *path = argc > 0 ? argv[0] : "snake";
    const char *program = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    struct message error = {""};

    setlocale(LC_CTYPE, "");
    i18n_start();
    int status = run(argc, argv, program, &error);
    /* On failure too, so that the message comes last where both go to one file. */
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (status == EXIT_SUCCESS && !written && errno != EIO) {
        message_set(&error, _("standard output: %s"), strerror(errno));
        status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS)
        fprintf(stderr, "%s: %s\n", program, error.text);
    return status;
}
