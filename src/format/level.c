#include "format/level.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/number.h"
#include "format/goal.h"
#include "format/lines.h"
#include "format/value.h"
#include "game/aims.h"
#include "game/maze.h"

enum {
    DRAWN_MAX = SIDE_MAX + 2,
    FILE_BYTES_MAX = 1 << 20,
    TAB_STOP = 8,
    QUOTA_USUAL = 15,
};

/* Rows are kept as typed until the drawing is known to be the drawing: before a `start` line,
 * one that begins with '#' may turn out to have been a comment. */
struct sketch {
    struct buffer rows; /* each ends with a NUL */
    int count;
    int line[DRAWN_MAX + 1];
    int goal_line, feat_line;
    int indent;   /* columns that are no part of the drawing */
    bool started; /* by a `start` line */
    bool nsnake;  /* whose only marks are # and @; anything else is floor */
};

static bool blame(struct lines *lines, int line, int column, const char *cause)
{
    return fail(lines->error, "%s:%d:%d: %s", lines->name, line, column, cause);
}

static void add_row(struct sketch *sketch, const char *text, int line)
{
    if (sketch->count > DRAWN_MAX)
        return;
    buffer_add(&sketch->rows, text, strlen(text) + 1);
    sketch->line[sketch->count++] = line;
}

static bool is_drawn(const char *row)
{
    return row[strspn(row, "\t #.*@^>vV<0123456789")] == '\0';
}

/* A top row holds only walls and gaps. Whatever else starts with '#' is a comment, unless it looks
 * like a row with a slip in it. */
static bool is_comment(const char *line)
{
    size_t hashes = strspn(line, "#");

    if (hashes == 0 || line[strspn(line, "#. \t")] == '\0')
        return strcmp(line, "#") == 0;
    if (hashes == 1 && !is_drawn(line))
        return true;
    return line[strlen(line) - 1] != '#' && (hashes == 1 || line[hashes] == ' ');
}

/* Other games' levels begin with one, such as "6 8". The drawing says the same. */
static bool is_size(const char *line)
{
    int end = 0;

    sscanf(line, "%*[0-9]%*[ \txX,]%*[0-9]%n", &end);
    return end > 0 && line[end] == '\0';
}

/* Credits are passed over, as is whatever else a level of nsnake's says. */
static bool read_header(struct level *level, struct sketch *sketch, const char *name, char *value,
                        struct message *error)
{
    static const char *const credits[] = {"name", "title", "author", "date", "license", "licence"};
    int index = 0;

    if (text_same(name, "comment"))
        text_copy(level->comment, sizeof level->comment,
                  phrase_of("%.*s", columns_fitting(value, COMMENT_COLUMNS), value).text);
    else if (text_choice(name, goal_line_names, GOAL_LINES, &index, error))
        return goal_read(&level->goal, &level->world, index, value, error) ||
               fail(error, "%s: %s", name, error->text);
    else if (!sketch->nsnake && !text_choice(name, credits, COUNT(credits), &index, IGNORE_ERROR))
        return fail(error, "%s, %s", error->text, "comment, name, author, date");
    return true;
}

/* A goal or a feat with no number asks for all that is drawn. */
static bool count_all(const struct level *level, int aim, int *quota, struct lines *lines, int line)
{
    if (*quota == QUOTA_ALL)
        *quota = min(aim_drawn((enum aim)aim, level->drawing), QUOTA_MAX);
    else if (*quota == 0)
        return true;
    return *quota > 0 ||
           fail(lines->error, _("%s:%d: '%s' needs a number, as the drawing has nothing to count"),
                lines->name, line, aim_names[aim]);
}

/* Blank lines count only between rows, where an editor may have stripped a row of spaces. */
static bool gather(struct level *level, struct lines *lines, struct sketch *sketch)
{
    int blanks = 0;
    char *name = NULL;
    char *value = NULL;

    while (lines_next(lines)) {
        char *text = lines->text;
        const char *first = text + strspn(text, " \t");
        bool in_header = !sketch->started && sketch->count == 0;
        if (*first == ';' || (in_header && (is_comment(first) || is_size(first))))
            continue;
        if (*first == '\0') {
            blanks++;
        } else if (text_same(first, "end")) {
            break;
        } else if (!sketch->started && text_same(first, "start")) {
            sketch->started = true;
            sketch->rows.length = 0;
            sketch->count = 0;
        } else if (!sketch->started && *first != '#' && line_split(text, &name, &value)) {
            sketch->goal_line = text_same(name, "goal") ? lines->number : sketch->goal_line;
            sketch->feat_line = text_same(name, "feat") ? lines->number : sketch->feat_line;
            if (!read_header(level, sketch, name, value, lines->error))
                return lines_blame(lines);
        } else {
            for (; blanks > 0; blanks--)
                if (sketch->count > 0)
                    add_row(sketch, "", lines->number - blanks);
            add_row(sketch, text, lines->number);
        }
    }
    return !lines->failed;
}

/* Checks a typed row, and writes its marks if `marks` is not NULL. Returns its width, or -1. */
static int convert_row(struct lines *lines, const struct sketch *sketch, const char *row, int line,
                       char *marks)
{
    int column = 0;

    for (; *row; row++) {
        char mark = maze_mark((char)(sketch->nsnake && !strchr("#@", *row) ? '.' : *row));
        if (*row == '\t' || (sketch->nsnake && (*row & 0xc0) == 0x80)) {
            column += *row == '\t' ? TAB_STOP - column % TAB_STOP : 0;
            continue;
        }
        if (column - sketch->indent >= DRAWN_MAX || !mark) {
            blame(
                lines, line, column + 1,
                mark ? _("the drawing is wider than 514 columns")
                     : _("a drawing holds only the marks that the manual lists, and this is none"));
            return -1;
        }
        if (marks && column >= sketch->indent)
            marks[column - sketch->indent] = mark;
        column++;
    }
    return max(column - sketch->indent, 0);
}

static const char *next_row(const char *row)
{
    return row + strlen(row) + 1;
}

static int blank_columns(const char *row)
{
    int column = 0;

    for (; *row == ' ' || *row == '\t'; row++)
        column += *row == '\t' ? TAB_STOP - column % TAB_STOP : 1;
    return *row ? column : INT_MAX;
}

/* Blanks on the left are an open side of the board, unless a border stands right behind them: one
 * with both its corners, or with half its length. */
static int measure_indent(const struct sketch *sketch)
{
    const char *row = sketch->rows.bytes;
    int indent = INT_MAX;
    int walls = 0;
    int corners = 0;

    for (int y = 0; y < sketch->count; y++, row = next_row(row))
        indent = min(indent, blank_columns(row));
    row = sketch->rows.bytes;
    for (int y = 0; y < sketch->count; y++, row = next_row(row)) {
        char first = row[strspn(row, " \t")];
        if (blank_columns(row) != indent || first == '.')
            continue;
        if (first != '#')
            return 0;
        walls++;
        corners += y == 0 || y == sketch->count - 1;
    }
    return corners == 2 || 2 * walls >= sketch->count || walls == 0 ? indent : 0;
}

static bool convert(struct level *level, struct lines *lines, struct sketch *sketch)
{
    int columns = 0;
    int where = 0;

    if (sketch->count == 0)
        return blame(lines, max(1, lines->number - 1), 1, _("there is no drawing"));
    if (sketch->count > DRAWN_MAX)
        return blame(lines, sketch->line[DRAWN_MAX], 1, _("the drawing is taller than 514 rows"));
    sketch->indent = sketch->nsnake ? 0 : measure_indent(sketch);
    const char *row = sketch->rows.bytes;
    for (int y = 0; y < sketch->count; y++, row = next_row(row)) {
        int width = convert_row(lines, sketch, row, sketch->line[y], NULL);
        if (width < 0)
            return false;
        columns = max(columns, width);
    }
    level->width = columns - 2;
    level->height = sketch->count - 2;
    if (level->width < SIDE_MIN || level->height < SIDE_MIN)
        return blame(lines, sketch->line[0], 1,
                     _("the drawing is smaller than 6x6, border included"));

    size_t size = (size_t)columns * (size_t)sketch->count;
    level->drawing = memset(memory_new(size + 1, 1), '.', size);
    row = sketch->rows.bytes;
    for (int y = 0; y < sketch->count; y++, row = next_row(row))
        convert_row(lines, sketch, row, sketch->line[y], level->drawing + y * columns);
    level_supply_start(level);
    const char *problem = maze_problem(level->drawing, level->width, level->height, &where);
    return !problem || blame(lines, sketch->line[where / columns],
                             sketch->indent + where % columns + 1, _(problem));
}

bool level_read(struct level *level, FILE *file, const char *path, struct message *error)
{
    struct lines lines = {.file = file, .name = path, .limit = FILE_BYTES_MAX, .error = error};
    const char *extension = strrchr(path, '.');
    struct sketch sketch = {.nsnake = extension && text_same(extension, ".nsnake")};

    *level = (struct level){.goal = {QUOTA_USUAL, .pace = 100, TWIST_BONUS}};
    level_name(level->name, path);
    bool good =
        gather(level, &lines, &sketch) && convert(level, &lines, &sketch) &&
        count_all(level, level->goal.aim, &level->goal.quota, &lines, sketch.goal_line) &&
        count_all(level, level->goal.feat, &level->goal.feat_quota, &lines, sketch.feat_line);
    text_make_printable(level->comment);
    if (level->goal.par == 0)
        level->goal.par = level_usual_goal(level, level->goal.quota).par;
    buffer_free(&sketch.rows);
    if (!good)
        level_free(level);
    return good;
}

struct goal level_usual_goal(const struct level *level, int quota)
{
    quota = quota ? quota : QUOTA_USUAL;
    return (struct goal){quota, clamp(quota * (level->width + level->height) / 14, 1, PAR_MAX),
                         .pace = 100, TWIST_BONUS};
}

void level_free(struct level *level)
{
    free(level->drawing);
    *level = (struct level){0};
}

void level_name(char name[NAME_SIZE], const char *path)
{
    const char *slash = strrchr(path, '/');

    value_name(name, slash ? slash + 1 : path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
}
