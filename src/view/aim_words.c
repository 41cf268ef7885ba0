#include "view/aim_words.h"

#include <string.h>

#include "base/number.h"
#include "game/aims.h"

static const struct {
    const char *label;
    const char *many; /* # stands for the number */
    const char *one;  /* NULL if `many` serves */
} words[AIMS] = {
    [AIM_EAT] = {"Fruit", "Eat # fruit.", NULL},
    [AIM_CATCH] = {"Caught", "Catch # creatures.", "Catch a creature."},
    [AIM_BERRIES] = {"Berries", "Gather # berries.", "Gather a berry."},
    [AIM_GEMS] = {"Gems", "Take # gems.", "Take the gem."},
    [AIM_CRATES] = {"Crates", "Push # crates onto plates.", "Push a crate onto a plate."},
    [AIM_BOSS] = {"Hits", "Land # hits.", "Land a hit."},
    [AIM_RIVALS] = {"Felled", "Bring a rival down # times.", "Bring a rival down."},
    [AIM_COIL] = {"Coil", "Catch # in one coil.", "Catch something in a coil."},
    [AIM_CHAIN] = {"In a row", "Eat # berries without a pause.", NULL},
    [AIM_LAST] = {"Lasted", "Last for # seconds.", NULL},
    [AIM_GROW] = {"Length", "Grow to a length of #.", NULL},
    [AIM_LENGTH] = {"Length", "Be exactly # long.", NULL},
    [AIM_EXIT] = {"Exit", "Reach the exit.", NULL},
    [AIM_WHOLE] = {"Uncut", "Never be cut.", NULL},
};

void aim_ask(struct line *line, int style, int aim, int quota)
{
    const char *text = quota == 1 && words[aim].one ? words[aim].one : words[aim].many;
    int before = (int)strcspn(text, "#");

    if (text[before])
        line_add(line, style, "%.*s%d%s", before, text, quota, text + before + 1);
    else
        line_add(line, style, "%s", text);
}

void aim_count(struct line *line, int style, const struct game *game, int aim, int quota)
{
    int progress = aim_progress(game, (enum aim)aim);

    if (aim == AIM_CHAIN && progress < quota)
        progress = game->snake[0].chain;
    if (aim == AIM_WHOLE)
        line_add(line, style, "%s", progress ? words[aim].label : "Cut");
    else
        line_add(line, style, "%s %d/%d", words[aim].label,
                 aim == AIM_LENGTH ? progress : min(progress, quota), quota);
}
