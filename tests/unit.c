#include "base/memory.h"
#include "suites.h"
#include "support.h"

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
