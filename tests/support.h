/* What every Check suite uses. Each test runs in a process and a home of its own. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <string.h>

#undef fail /* Check's obsolete macro has the name of a function of ours */

#include "base/memory.h"
#include "sandbox.h"

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3000s", part, text)
#define ASSERT_LACKS(text, part) ck_assert_msg(!strstr(text, part), "'%s' in:\n%.3000s", part, text)

/* For use in long loops: Check writes to a file for each of its own assertions that passes. */
#define EXPECT(condition)                                 \
    do {                                                  \
        if (!(condition))                                 \
            ck_abort_msg("%s does not hold", #condition); \
    } while (0)

/* For the suites that are made from now on. */
void around_each_test(SFun before, SFun after);

/* Makes a suite, and the one case to add its tests to. */
Suite *suite_with_case(const char *name, TCase **tests);

/* Says so if a test cannot run here. With REQUIRE_ALL_TESTS set, that fails the run. */
bool can_run(bool possible, const char *what, const char *needs);

/* A file of the source tree, which `make check` names in SOURCE_DIR. */
struct path source_path(const char *name);

typedef Suite *suite_maker(void);

/* Returns the exit status. The output ends with the place and name of each test that failed. */
int run_suites(suite_maker *const makers[], int count);

#endif
