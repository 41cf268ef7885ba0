#include "view/aim_words.h"

#include "base/i18n.h"
#include "base/number.h"
#include "game/aims.h"

static const struct {
    const char *label;
    const char *once; /* the sentence for a quota of 1, if that needs no number */
} words[AIMS] = {
    /* TRANSLATORS: Each "count" is a label on the status line, as in "Fruit 2/6". At most 10
     * columns. A stage's goals are shown beside stars, in about 25 columns a row. */
    [AIM_EAT] = {NC_("count", "Fruit"), NULL},
    [AIM_CATCH] = {NC_("count", "Caught"), N_("Catch a creature.")},
    [AIM_BERRIES] = {NC_("count", "Berries"), N_("Gather a berry.")},
    [AIM_GEMS] = {NC_("count", "Gems"), N_("Take the gem.")},
    [AIM_CRATES] = {NC_("count", "Crates"), N_("Push a crate onto a plate.")},
    [AIM_BOSS] = {NC_("count", "Hits"), N_("Land a hit.")},
    [AIM_RIVALS] = {NC_("count", "Felled"), N_("Bring a rival down.")},
    [AIM_COIL] = {NC_("count", "At once"), N_("Catch something in a coil.")},
    [AIM_CHAIN] = {NC_("count", "In a row"), NULL},
    [AIM_LAST] = {NC_("count", "Lasted"), NULL},
    [AIM_GROW] = {NC_("count", "Length"), NULL},
    [AIM_LENGTH] = {NC_("count", "Length"), NULL},
    [AIM_EXIT] = {NC_("count", "Exit"), NULL},
    [AIM_WHOLE] = {NC_("count", "Uncut"), NULL},
};

static struct phrase ask_for(enum aim aim, int n)
{
    switch (aim) {
    case AIM_EAT:
        return phrase_of(P_("Eat %d fruit.", "Eat %d fruit.", n), n);
    case AIM_CATCH:
        return phrase_of(P_("Catch %d creature.", "Catch %d creatures.", n), n);
    case AIM_BERRIES:
        return phrase_of(P_("Gather %d berry.", "Gather %d berries.", n), n);
    case AIM_GEMS:
        return phrase_of(P_("Take %d gem.", "Take %d gems.", n), n);
    case AIM_CRATES:
        return phrase_of(P_("Push %d crate onto a plate.", "Push %d crates onto plates.", n), n);
    case AIM_BOSS:
        return phrase_of(P_("Land %d hit.", "Land %d hits.", n), n);
    case AIM_RIVALS:
        return phrase_of(P_("Bring a rival down %d time.", "Bring a rival down %d times.", n), n);
    case AIM_COIL:
        return phrase_of(P_("Catch %d in one coil.", "Catch %d in one coil.", n), n);
    case AIM_CHAIN:
        return phrase_of(P_("Eat %d berry without a pause.", "Eat %d berries without a pause.", n),
                         n);
    case AIM_LAST:
        return phrase_of(P_("Last for %d second.", "Last for %d seconds.", n), n);
    case AIM_GROW:
        return phrase_of(_("Grow to a length of %d."), n);
    case AIM_LENGTH:
        return phrase_of(_("Be exactly %d long."), n);
    case AIM_EXIT:
        return phrase_of(_("Reach the exit."));
    default:
        return phrase_of(_("Never be cut."));
    }
}

void aim_ask(struct line *line, int style, int aim, int quota)
{
    line_add(line, style, "%s",
             quota == 1 && words[aim].once ? _(words[aim].once)
                                           : ask_for((enum aim)aim, quota).text);
}

void aim_count(struct line *line, int style, const struct game *game, int aim, int quota)
{
    int progress = aim_progress(game, (enum aim)aim);

    if (aim == AIM_CHAIN && progress < quota)
        progress = game->snake[0].chain;
    if (aim == AIM_WHOLE)
        line_add(line, style, "%s", progress ? C_("count", words[aim].label) : C_("count", "Cut"));
    else
        line_add(line, style, "%s %d/%d", C_("count", words[aim].label),
                 aim == AIM_LENGTH ? snake_full_length(&game->snake[0]) : min(progress, quota),
                 quota);
}
