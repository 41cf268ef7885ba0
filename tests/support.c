#include "support.h"

#include <locale.h>
#include <stdlib.h>

enum { TIMEOUT_SECONDS = 120 }; /* only ever reached by a test that has hung */

static bool skipped;

Suite *suite_with_case(const char *name, TCase **tests)
{
    Suite *suite = suite_create(name);

    *tests = tcase_create(name);
    tcase_add_checked_fixture(*tests, sandbox_enter, NULL);
    tcase_set_timeout(*tests, TIMEOUT_SECONDS);
    suite_add_tcase(suite, *tests);
    return suite;
}

bool can_run(bool possible, const char *what, const char *needs)
{
    if (!possible)
        printf("SKIP: %s: needs %s\n", what, needs);
    skipped |= !possible;
    return possible;
}

struct path source_path(const char *name)
{
    const char *directory = getenv("SOURCE_DIR");

    REQUIRE(directory != NULL);
    return path_join(directory, name);
}

int run_suites(Suite *suites[], int count)
{
    SRunner *runner = srunner_create(NULL);

    setlocale(LC_CTYPE, "C.UTF-8");
    sandbox_open();
    for (int i = 0; i < count; i++)
        srunner_add_suite(runner, suites[i]);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    sandbox_close();
    return failed || (skipped && getenv("REQUIRE_ALL_TESTS")) ? EXIT_FAILURE : EXIT_SUCCESS;
}
