#include "store/history_file.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/i18n.h"
#include "format/lines.h"
#include "sys/date.h"
#include "sys/path.h"
#include "sys/writer.h"

/* After a torn line, the new one has to start on a line of its own. */
static void append(void *data)
{
    struct path path = path_data("history");
    struct buffer line = {0};
    char last = '\n';
    int fd = path_make_parents(&path)
                 ? open(path.text, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0600)
                 : -1;
    off_t size = fd < 0 ? 0 : lseek(fd, 0, SEEK_END);
    bool torn = size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';

    buffer_printf(&line, "%s%s", torn ? "\n" : "", (const char *)data);
    if (fd < 0 || !buffer_write(&line, fd))
        writer_tell(TELL_LOSS, _("Your stars and totals were not kept: %s"), path_trouble(&path));
    if (fd >= 0)
        close(fd);
    buffer_free(&line);
}

static void post(struct buffer *line)
{
    writer_post(LANE_HOME, append, line->bytes, line->length + 1);
    buffer_free(line);
}

void history_note_game(const struct game *game, int seat)
{
    struct buffer line = {0};

    history_write_game(&line, game, seat, time(NULL));
    post(&line);
}

int history_note_stages(const struct game *game, int noted)
{
    const struct rules *rules = &game->rules;

    for (; !rules->daily && noted < rules->stage_count && game->journey.stars[noted]; noted++) {
        struct buffer line = {0};
        history_write_stage(&line, game, noted, time(NULL));
        post(&line);
    }
    return noted;
}

/* A crash can tear any line, so bad lines are reported only if there is no good one. */
static void add_lines(struct history *history, FILE *file, const char *name)
{
    struct message error = {""};
    struct lines lines = {.file = file, .name = name, .limit = LONG_MAX, .error = &error};
    bool understood = false;

    while (!feof(file) && !ferror(file)) {
        lines.has_nul = false;
        if (!lines_next(&lines) || line_is_empty(lines.text))
            continue;
        if (history_add_line(history, lines.text))
            understood = true;
        else if (!*error.text)
            message_set(&error, _("%s:%d: this is not a game or a stage"), name, lines.number);
    }
    if (ferror(file) || (*error.text && !understood))
        writer_tell(TELL_ONCE, "%s", error.text);
}

const struct history *history_load(void)
{
    static struct history history;
    struct path path = path_data("history");

    writer_catch_up();
    free(history.clears);
    history = (struct history){.today = date_today()};
    FILE *file = fopen(path.text, "r");
    if (file) {
        add_lines(&history, file, path.text);
        fclose(file);
    } else {
        path_tell_unreadable(&path);
    }
    return &history;
}
