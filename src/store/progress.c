#include "store/progress.h"

#include <inttypes.h>

#include "base/i18n.h"
#include "base/number.h"
#include "format/settings.h"

int progress_stars(const struct history *history, const struct pack *pack, int number)
{
    return history_stars(history, pack->name, pack->stages.items[number - 1].name) |
           (pack->kind < PACK_FOLDER
                ? history_stars(history, pack->name, phrase_of("%d", number).text)
                : 0);
}

int progress_count(const struct history *history, const struct pack *pack, int first, int last)
{
    int count = 0;

    for (int number = first; number <= min(last, pack->stages.count); number++)
        count += __builtin_popcount((unsigned)progress_stars(history, pack, number));
    return count;
}

static int count_built_in(const struct history *history, enum pack_kind kind, int first, int last)
{
    struct pack pack = pack_built_in(kind);
    int count = progress_count(history, &pack, first, last);

    pack_free(&pack);
    return count;
}

int progress_world(const struct history *history, int world)
{
    return count_built_in(history, PACK_JOURNEY, (world - 1) * WORLD_STAGES + 1,
                          world * WORLD_STAGES);
}

int progress_total(const struct history *history)
{
    return count_built_in(history, PACK_JOURNEY, 1, STAGES_MAX) +
           count_built_in(history, PACK_SECRET, 1, STAGES_MAX);
}

int progress_most(void)
{
    return 3 * (WORLDS - 1) * (WORLD_STAGES + 1);
}

int progress_reach(const struct history *history, const struct pack *pack)
{
    int cleared = pack->stages.count;

    while (cleared > 0 && !progress_stars(history, pack, cleared))
        cleared--;
    return min(cleared + 1, pack->stages.count);
}

bool progress_is_open(const struct history *history, const struct pack *pack, int number,
                      struct message *why_not)
{
    if (pack->kind == PACK_SECRET)
        return progress_world(history, number) >= SECRET_STARS ||
               fail(why_not,
                    P_("A secret stage opens with %d of its world's %d star. You have %d.",
                       "A secret stage opens with %d of its world's %d stars. You have %d.",
                       3 * WORLD_STAGES),
                    SECRET_STARS, 3 * WORLD_STAGES, progress_world(history, number));
    return pack->kind >= PACK_FOLDER || number <= progress_reach(history, pack) ||
           fail(why_not, _("Stage %d has not been reached yet. The furthest is %d."), number,
                progress_reach(history, pack));
}

bool progress_has_skin(const struct history *history, int skin, struct message *why_not)
{
    return progress_total(history) >= skin_offers[skin].stars ||
           fail(why_not,
                P_("The %s skin needs %d of the journey's stars. You have %d.",
                   "The %s skin needs %d of the journey's stars. You have %d.",
                   skin_offers[skin].stars),
                C_("skin", skin_offers[skin].name), skin_offers[skin].stars,
                progress_total(history));
}

#define FIGURE(name, ...) ((struct statistic){name, phrase_of(__VA_ARGS__)})

void progress_figures(const struct history *history, struct statistic figures[FIGURES])
{
    /* TRANSLATORS: This and the next name the lifetime figures, in at most 18 columns. These
     * three are the matches against rivals of each skill. */
    static const char *const against[SKILLS] = {N_("against easy"), N_("against normal"),
                                                N_("against hard")};
    struct pack journey = pack_built_in(PACK_JOURNEY);
    struct pack original = pack_built_in(PACK_ORIGINAL);

    *figures++ = FIGURE(_("games"), "%" PRId64, history->games);
    *figures++ = FIGURE(_("minutes"), "%" PRId64, history->played_ms / 60000);
    *figures++ = FIGURE(_("moves"), "%" PRId64, history->moves);
    *figures++ = FIGURE(_("score"), "%" PRId64, history->score);
    *figures++ = FIGURE(_("longest snake"), "%d", history->longest);
    *figures++ =
        FIGURE(_("stage"), _("%d of %d"), progress_reach(history, &journey), journey.stages.count);
    *figures++ = FIGURE(_("stars"), _("%d of %d"), progress_total(history), progress_most());
    *figures++ = FIGURE(_("whole journeys"), "%d", history->journeys);
    *figures++ = FIGURE(_("daily streak"), "%d", history_streak(history));
    *figures++ = FIGURE(_("best streak"), "%d", history_best_streak(history));
    for (int skill = 0; skill < SKILLS; skill++)
        /* TRANSLATORS: Matches. At most 16 columns. */
        *figures++ = FIGURE(_(against[skill]), _("%d won, %d lost"), history->wins[skill],
                            history->losses[skill]);
    *figures = FIGURE(_("original stars"), _("%d of %d"),
                      progress_count(history, &original, 1, STAGES_MAX), 3 * original.stages.count);
    pack_free(&journey);
    pack_free(&original);
}
