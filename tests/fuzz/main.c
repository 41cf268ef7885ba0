/* libFuzzer's entry points. FUZZ_TARGET names the target to run; with none, the names are listed.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct fuzz_target *target;

/* Adds the target's seeds to the command line. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static struct buffer option;
    static char *arguments[64];
    const char *name = getenv("FUZZ_TARGET");

    for (int i = 0; i < FUZZ_TARGETS; i++)
        if (!name)
            puts(fuzz_targets[i].name);
        else if (strcmp(fuzz_targets[i].name, name) == 0)
            target = &fuzz_targets[i];
    if (!target || *argc > 62)
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    glob_t seeds = fuzz_seeds(target);
    for (size_t i = 0; i < seeds.gl_pathc; i++)
        buffer_printf(&option, "%s%s", i ? "," : "-seed_inputs=", seeds.gl_pathv[i]);
    globfree(&seeds);
    memcpy(arguments, *argv, (size_t)*argc * sizeof *arguments);
    arguments[(*argc)++] = option.bytes;
    *argv = arguments;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(target, data, size);
    return 0;
}
