/* How each stage plays.
 *
 *     bench-stages [-n TRIES] [FILE...]    a table, of the built-in stages unless files are given
 *     bench-stages -g DIRECTORY [FILE...]  writes a record that earns three stars for each
 */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/number.h"
#include "players.h"
#include "sandbox.h"
#include "store/catalog.h"

enum {
    TRIES = 100,
    TRIES_MAX = 1000,
    GOLDEN_TRIES = 20,
    ALL_STARS = STAR_CLEARED | STAR_FEAT | STAR_UNDER_PAR
};

struct summary {
    int cleared, feats, perfect, median_ms;
    int fates[FATE_ABSENT + 1];
};

static int by_value(const void *a, const void *b)
{
    return COMPARE(*(const int *)a, *(const int *)b);
}

static struct summary sum_up(enum player player, const struct level *level, int tries)
{
    struct summary summary = {0};
    int times[TRIES_MAX] = {0};

    for (int seed = 1; seed <= tries; seed++) {
        struct rules rules = player_rules(level, (uint64_t)seed);
        struct attempt attempt = player_attempt(player, &rules, NULL);
        if (attempt.stars)
            times[summary.cleared++] = attempt.clock_ms;
        else
            summary.fates[attempt.fate]++;
        summary.feats += (attempt.stars & STAR_FEAT) != 0;
        summary.perfect += attempt.stars == ALL_STARS;
    }
    qsort(times, (size_t)summary.cleared, sizeof *times, by_value);
    summary.median_ms = times[summary.cleared / 2];
    return summary;
}

static void print_row(const struct level *level, int tries)
{
    static const char *const fates[] = {"gave-up",  "wall",   "self", "rival",  "head-on",  "venom",
                                        "creature", "struck", "fire", "coiled", "outraced", ""};
    struct summary person = sum_up(PLAYER_PERSON, level, tries);
    struct summary keen = sum_up(PLAYER_KEEN_PERSON, level, tries / 2);
    struct summary chaser = sum_up(PLAYER_CHASER, level, TRIES);
    int worst = 0;

    for (int fate = 0; fate < FATE_ABSENT; fate++)
        worst = person.fates[fate] > person.fates[worst] ? fate : worst;
    printf("%-16s %5d%% %5d s %5d%% %5d s %5d%% %4d s %6d%% %6d%%  %s\n", level->name,
           100 * person.cleared / tries, person.median_ms / 1000, 200 * keen.feats / tries,
           keen.median_ms / 1000, 200 * keen.perfect / tries, level->goal.par, chaser.cleared,
           chaser.perfect, person.cleared < tries ? fates[worst] : "");
}

static bool write_golden(const struct level *level, const char *directory)
{
    bool found = false;

    for (int seed = 1; seed <= GOLDEN_TRIES && !found; seed++) {
        struct rules rules = player_rules(level, (uint64_t)seed);
        struct record record = {0};
        struct message path;
        message_set(&path, "%s/%s.snake", directory, level->name);
        found = player_attempt(PLAYER_EXPERT, &rules, &record).stars == ALL_STARS;
        if (found)
            file_write(path.text, record.text.bytes);
        buffer_free(&record.text);
    }
    if (!found)
        printf("%s: no try earned three stars\n", level->name);
    return found;
}

int main(int argc, char *argv[])
{
    const char *golden = NULL;
    int tries = TRIES;
    bool good = true;
    glob_t builtin = {0};

    for (int option; (option = getopt(argc, argv, "g:n:")) != -1;) {
        REQUIRE(option != '?');
        golden = option == 'g' ? optarg : golden;
        tries = option == 'n' ? clamp((int)strtol(optarg, NULL, 10), 2, TRIES_MAX) : tries;
    }
    if (optind == argc) {
        REQUIRE(getenv("SOURCE_DIR") &&
                glob(path_join(getenv("SOURCE_DIR"), "src/levels/{journey,secret}/*").text,
                     GLOB_BRACE, NULL, &builtin) == 0);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (!golden)
        printf("%-16s %-14s %-21s %6s %s\n%-16s clears  median   feat  median 3 stars         "
               "clears 3 stars  commonest end\n",
               "", "person", "keen person", "par", "  chaser", "stage");
    for (char **path = optind < argc ? argv + optind : builtin.gl_pathv; path && *path; path++) {
        struct level level;
        struct message error;
        if (!catalog_load(*path, &level, &error))
            give_up(error.text, __FILE__, __LINE__);
        if (golden)
            good &= write_golden(&level, golden);
        else
            print_row(&level, tries);
        level_free(&level);
    }
    globfree(&builtin);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
