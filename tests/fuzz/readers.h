#ifndef TESTS_FUZZ_READERS_H
#define TESTS_FUZZ_READERS_H

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

/* Makes a code with any contents, from the manual's account of the format. */
void code_of_bytes(const void *data, size_t size, struct buffer *code);

/* libFuzzer's entry point. Reads the bytes as a record, a code, a level and a config file, and
 * aborts if an error is not printable, or if a level or a code that loads does not survive a trip
 * through a record or a code. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
