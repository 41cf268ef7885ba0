#include "pane/rows.h"

#include <string.h>

#include "base/number.h"
#include "store/catalog.h"
#include "ui/line.h"

enum { LABEL_COLUMNS = 7, MARGINS = 6 };

int rows_list(enum setting_kind kind, const struct setting *settings[ROW_SETTINGS_MAX])
{
    int count = 0;

    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (setting->label && setting->kind == kind)
            settings[count++] = setting;
    return count;
}

static void step_level(struct path *level, int step)
{
    struct catalog catalog;

    catalog_list(&catalog);
    int index = cycle(catalog_find(&catalog, level->text) + 1, step, catalog.count + 1);
    text_copy(level->text, sizeof level->text, index ? catalog.items[index - 1].name : "");
    catalog_free(&catalog);
}

void rows_step(const struct setting *setting, struct settings *settings, int step)
{
    if (setting_describe(setting, settings).overruled)
        return;
    if (setting == setting_named("level"))
        step_level(&settings->rules.level, step);
    else
        setting_step(setting, settings, step);
}

void rows_draw(const char *label, const struct choice *choice, bool chosen, int x, int y, int width)
{
    bool arrows = chosen && !choice->overruled;
    int indent = max(LABEL_COLUMNS, (int)strlen(label) + 1);
    int room = width - MARGINS - indent;
    struct line line = {0};

    line_add(&line,
             chosen           ? STYLE_CHOSEN
             : *choice->value ? STYLE_DIM
                              : STYLE_STRONG,
             " %-*s", indent, label);
    if (*choice->value)
        line_add(&line,
                 chosen              ? STYLE_CHOSEN
                 : choice->overruled ? STYLE_DIM
                                     : STYLE_PLAIN,
                 "%s %-*.*s %s", arrows ? theme_rare_glyph("◄", "<") : " ", room, room,
                 choice->value, arrows ? theme_rare_glyph("►", ">") : " ");
    line_pad(&line, chosen ? STYLE_CHOSEN : STYLE_PLAIN, width);
    line_draw(&line, x, y);
}
