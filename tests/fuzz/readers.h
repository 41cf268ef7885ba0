#ifndef TESTS_FUZZ_READERS_H
#define TESTS_FUZZ_READERS_H

#include <stddef.h>
#include <stdint.h>

/* libFuzzer's entry point. Reads the bytes as a record, a level and a config file, and aborts if
 * an error is not printable or a level that loads does not survive a trip through a record. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
