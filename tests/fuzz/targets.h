/* A fuzz target for each reader. One takes any bytes, and aborts if the reader breaks a promise.
 * They write under XDG_DATA_HOME. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <glob.h>

#include "base/text.h"

/* The input has at least one byte, and may be changed. */
typedef void fuzz_reader(struct buffer *input);

fuzz_reader fuzz_record, fuzz_code, fuzz_code_contents, fuzz_level, fuzz_pack, fuzz_config,
    fuzz_keys, fuzz_history, fuzz_bot, fuzz_client, fuzz_server, fuzz_terminal;

enum { FUZZ_TARGETS = 12 };

extern const struct fuzz_target {
    const char *name;
    fuzz_reader *read;
    const char *seeds; /* a pattern, from the top of the source tree */
} fuzz_targets[FUZZ_TARGETS];

/* Lists a target's seeds under SOURCE_DIR. Call globfree(). */
glob_t fuzz_seeds(const struct fuzz_target *target);

void fuzz_run(const struct fuzz_target *target, const void *data, size_t size);

/* Aborts unless the call was good, or its error is one printable line. */
void fuzz_check_error(bool good, const struct message *error);

/* Makes a code with any contents, from the manual's account of the format. */
void code_of_bytes(const void *data, size_t size, struct buffer *code);

#endif
