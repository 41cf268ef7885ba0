#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/random.h"
#include "suites.h"
#include "support.h"

/* These replace libc's, so that a test has the same date and seeds in every run. */
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
time_t time(time_t *result)
{
    return result ? *result = TEST_NOON : TEST_NOON;
}

int getentropy(void *bytes, size_t size)
{
    static uint64_t draws;
    uint64_t number = random_at(1, draws++);

    memcpy(bytes, &number, size);
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int main(void)
{
    suite_maker *const suites[] = {
        rules_suite,   modes_suite,    venom_suite,    pong_suite,  fairness_suite, timeline_suite,
        link_suite,    tcp_suite,      audience_suite, term_suite,  level_suite,    record_suite,
        code_suite,    config_suite,   store_suite,    pilot_suite, rival_suite,    view_suite,
        journey_suite, worlds_suite,   stages_suite,   json_suite,  ui_suite,       packs_suite,
        names_suite,   languages_suite};
    return run_suites(suites, COUNT(suites));
}
