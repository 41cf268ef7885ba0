#include "store/preferences.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "format/lines.h"
#include "sys/writer.h"

/* The memory's first line gives the config file's date. It is compared for equality, since the
 * clock may have been set back. */
#define DATE_NOTE "# under the config file of "

static struct settings configured; /* what the menu would start from with no memory */

static int64_t changed_ns(struct path path)
{
    struct stat status;

    return stat(path.text, &status) == 0 ? path_changed_ns(&status) : 0;
}

/* A file that is out of sight, as in a home that is shut, is reported but is not an error. */
static bool load(struct path path, struct config *config, struct message *error)
{
    if (access(path.text, F_OK) != 0) {
        path_tell_unreadable(&path);
        return true;
    }
    FILE *file = lines_open(path.text, error);
    bool good = file && config_read(config, file, path.text, error);

    if (file)
        fclose(file);
    return good;
}

bool preferences_load(struct config *config, struct message *error)
{
    return load(path_config(), config, error);
}

bool preferences_recall_keys(struct config *config, struct message *error)
{
    return load(path_data("keys"), config, error);
}

/* A memory from 1.0.0 has no note. */
static bool config_is_newer(const struct path *memory)
{
    FILE *file = fopen(memory->text, "r");
    char line[64] = "";

    if (!file)
        return false;
    bool noted = fgets(line, sizeof line, file) && strncmp(line, DATE_NOTE, strlen(DATE_NOTE)) == 0;
    fclose(file);
    return noted ? strtoll(line + strlen(DATE_NOTE), NULL, 10) != changed_ns(path_config())
                 : changed_ns(*memory) <= changed_ns(path_config());
}

void preferences_recall(struct settings *choices)
{
    struct path path = path_data("menu");
    struct config memory = {.settings = *choices};
    struct message error;

    configured = *choices;
    if (load(path, &memory, &error) &&
        (!config_is_newer(&path) || preferences_load(&memory, &error)))
        *choices = memory.settings;
    else
        writer_tell(TELL_ONCE, "%s", error.text);
}

static void write_memory(void *choices)
{
    struct path path = path_data("menu");
    struct buffer text = {0};

    buffer_printf(&text, DATE_NOTE "%" PRId64 "\n", changed_ns(path_config()));
    config_write(choices, &configured, &text);
    if (!path_replace(&path, text.bytes))
        writer_tell(TELL_LOSS, _("The menu's choices were not kept: %s"), path_trouble(&path));
    buffer_free(&text);
}

void preferences_remember(const struct settings *choices)
{
    writer_post(LANE_HOME, write_memory, choices, sizeof *choices);
}

static void write_keys(void *data)
{
    struct path path = path_data("keys");
    struct buffer *text = data;

    if (!path_replace(&path, text->bytes))
        writer_tell(TELL_LOSS, _("The keys were not kept: %s"), path_trouble(&path));
    buffer_free(text);
}

void preferences_remember_keys(struct buffer text)
{
    writer_post(LANE_HOME, write_keys, &text, sizeof text);
}
