#include "format/config.h"

#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "format/lines.h"

enum { CONFIG_BYTES_MAX = 256 << 10 };

/* Strips the quotes round a value, and any comment after it. */
static char *bare_value(char *value)
{
    char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;

    if (closing && closing > value + 1 && line_is_empty(closing + 1)) {
        *closing = '\0';
        return value + 1;
    }
    for (char *at = value; *at; at++)
        if ((*at == ' ' || *at == '\t') && (at[1] == '#' || (at[1] == ';' && at[2])))
            at[1] = '\0';
    return text_trim(value);
}

static bool read_line(struct config *config, char *line, struct message *error)
{
    char *name = NULL;
    char *value = NULL;

    if (!line_split(line, &name, &value))
        return fail(error, _("'%s' is not of the form name = value"),
                    text_excerpt(text_trim(line)).text);
    value = bare_value(value);
    if (strncasecmp(name, "key-", 4) == 0)
        return !config->bind || config->bind(config->bindings, name + 4, value, error);
    const struct setting *setting = setting_named(name);
    if (!setting)
        return fail(
            error,
            _("'%s' is not key-ACTION or an option from --mode to --shared-dir; --help lists them"),
            text_excerpt(name).text);
    return setting_read(setting, &config->settings, value, error) ||
           fail(error, "%s: %s", setting->name, error->text);
}

bool config_read(struct config *config, FILE *file, const char *name, struct message *error)
{
    struct lines lines = {.file = file, .name = name, .limit = CONFIG_BYTES_MAX, .error = error};

    while (lines_next(&lines))
        if (!line_is_empty(lines.text) && !read_line(config, lines.text, error))
            return lines_blame(&lines);
    return !lines.failed;
}

void config_write(const struct settings *settings, const struct settings *base, struct buffer *text)
{
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        struct buffer value = {0};
        struct buffer usual = {0};
        setting_write(setting, settings, &value);
        setting_write(setting, base, &usual);
        if (value.length > 0 && (usual.length == 0 || strcmp(value.bytes, usual.bytes) != 0))
            buffer_printf(text, "%s = \"%s\"\n", setting->name, value.bytes);
        buffer_free(&value);
        buffer_free(&usual);
    }
}
