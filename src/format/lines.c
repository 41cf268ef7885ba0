#include "format/lines.h"

#include <errno.h>
#include <string.h>

#include "base/i18n.h"

bool lines_blame(struct lines *lines)
{
    lines->failed = true;
    return fail(lines->error, "%s:%d: %s", lines->name, lines->number, lines->error->text);
}

static bool refuse(struct lines *lines, const char *cause)
{
    message_set(lines->error, "%s", cause);
    return lines_blame(lines);
}

static int next_byte(struct lines *lines)
{
    int byte = (size_t)lines->offset < lines->head.length
                   ? (unsigned char)lines->head.bytes[lines->offset]
                   : getc_unlocked(lines->file);

    lines->offset += byte != EOF;
    return byte;
}

/* Not getline(), which would take any amount of memory for one endless line. */
bool lines_next(struct lines *lines)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t length = 0;
    int byte;

    lines->number++;
    while ((byte = next_byte(lines)) != EOF && byte != '\n' && byte != '\r') {
        if (length == LINE_BYTES_MAX)
            return refuse(lines, _("the line is longer than 4096 bytes"));
        lines->has_nul |= byte == '\0';
        if (byte == 0xa0 && length > 0 && lines->text[length - 1] == '\xc2')
            lines->text[length - 1] = ' ';
        else
            lines->text[length++] = (char)byte;
    }
    int after = byte == '\r' ? next_byte(lines) : '\n';
    if (after != '\n' && after != EOF && (size_t)--lines->offset >= lines->head.length)
        ungetc(after, lines->file);
    lines->text[length] = '\0';
    lines->terminated = byte != EOF;

    if (byte == EOF && ferror(lines->file))
        return refuse(lines, strerror(errno));
    if (lines->offset > lines->limit) {
        message_set(lines->error, _("the file is larger than the limit of %ld KiB"),
                    lines->limit / 1024);
        return lines_blame(lines);
    }
    if (lines->has_nul && (lines->terminated || lines->number == 1))
        return refuse(lines, _("this is not plain text; if it is UTF-16, save it as UTF-8"));
    if (lines->number == 1 && strncmp(lines->text, byte_order_mark, 3) == 0)
        memmove(lines->text, lines->text + 3, length - 2);
    text_trim(lines->text);
    return lines->terminated || length > 0;
}

bool line_is_empty(const char *line)
{
    char first = line[strspn(line, " \t")];
    return first == '\0' || first == ';' || first == '#';
}

bool line_split(char *line, char **name, char **value)
{
    char *equals = strchr(line, '=');

    if (!equals)
        return false;
    *equals = '\0';
    *name = text_trim(line);
    *value = text_trim(equals + 1);
    return true;
}

FILE *lines_open(const char *path, struct message *error)
{
    FILE *file = fopen(path, "r");
    int cause = errno;

    if (!file)
        message_set(error, "%s: %s", path, strerror(cause));
    errno = cause;
    return file;
}
