#include "support.h"

#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "processes.h"

enum { TIMEOUT_SECONDS = 300 }; /* only ever reached by a test that has hung */
enum { SUITES_MAX = 64 };

static bool skipped;
static SFun before_test, after_test;

void around_each_test(SFun before, SFun after)
{
    before_test = before;
    after_test = after;
}

Suite *suite_with_case(const char *name, TCase **tests)
{
    Suite *suite = suite_create(name);

    *tests = tcase_create(name);
    tcase_add_checked_fixture(*tests, sandbox_enter, NULL);
    tcase_add_checked_fixture(*tests, before_test, after_test);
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

static int run_suite(suite_maker *make)
{
    SRunner *runner = srunner_create(make());

    processes_adopt();
    srunner_run_all(runner, CK_ENV);
    processes_kill();
    bool failed = srunner_ntests_failed(runner) || (skipped && getenv("REQUIRE_ALL_TESTS"));
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Prints the suites' logs with one total. A failure may print a whole screen, and the end of the
 * output may be all that anyone sees, so the first line of each is repeated there. */
static void report(FILE *const logs[], int count)
{
    struct buffer faults = {0};
    int checks = 0;
    int failures = 0;

    for (int i = 0; i < count; i++) {
        rewind(logs[i]);
        for (char line[4096]; fgets(line, sizeof line, logs[i]);) {
            const char *total = strstr(line, "%: Checks: ");
            if (total)
                checks += (int)strtol(total + strlen("%: Checks: "), NULL, 10);
            else if (!strstr(line, "Running suite(s):"))
                fputs(line, stdout);
            if (strstr(line, ":F:") || strstr(line, ":E:")) {
                buffer_printf(&faults, "%s", line);
                failures++;
            }
        }
        fclose(logs[i]);
    }
    printf("%d%%: Checks: %d, Failures: %d\n%s", checks ? 100 * (checks - failures) / checks : 0,
           checks, failures, failures ? faults.bytes : "");
    buffer_free(&faults);
}

/* The suites run side by side. */
int run_suites(suite_maker *const makers[], int count)
{
    FILE *logs[SUITES_MAX];
    bool failed = false;

    REQUIRE(count <= SUITES_MAX);
    setlocale(LC_CTYPE, "C.UTF-8");
    sandbox_open();
    for (int i = 0; i < count; i++) {
        logs[i] = tmpfile();
        REQUIRE(logs[i] && fcntl(fileno(logs[i]), F_SETFD, FD_CLOEXEC) == 0);
        pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            dup2(fileno(logs[i]), STDOUT_FILENO);
            exit(run_suite(makers[i]));
        }
    }
    for (int status = 0; wait(&status) > 0;)
        failed |= status != 0;
    sandbox_close();
    report(logs, count);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
