/* Files and games for tests and benchmarks. Anything that goes wrong here aborts. */
#ifndef TESTS_SANDBOX_H
#define TESTS_SANDBOX_H

#include "format/record_read.h"
#include "store/record_dir.h"

/* The time at which the tests take place: 2027-01-04, in UTC. */
enum { TEST_NOON = 1799064000 };

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition, __FILE__, __LINE__))
_Noreturn void give_up(const char *condition, const char *file, int line);

/* Makes a directory for this run, which sandbox_close() removes. */
void sandbox_open(void);
void sandbox_close(void);

/* Makes a fresh directory the working directory and HOME. Its "shared" is open to all. */
void sandbox_enter(void);

void file_write(const char *path, const char *text);

/* The text stays valid until the next call. A missing file is "". */
const char *file_read(const char *path);

/* Runs a command with sh and returns its status. Both its outputs are in shell_output(). */
PRINTF_LIKE(1) int shell(const char *format, ...);
const char *shell_output(void);

int occurrences(const char *text, const char *part);

/* A seeded number from 0 to `bound` - 1. */
int roll(uint64_t *dice, int bound);

/* People in every seat, at a steady 100 ms. A journey has two stages, and rivals after the first
 * seat. */
struct rules sample_rules(enum mode_id mode, int width, int height, int seats, uint64_t seed);
struct game *sample_game(struct rules rules);

/* Records a game in which the computer plays every seat until the first has this score, or the game
 * ends. With `crash`, the first snake then goes straight on to the end. Free the text. */
struct record sample_record(struct rules rules, int score, bool crash, int64_t time);

/* Stores such a game under HOME, as playing it would have. */
void sample_stored(struct rules rules, int score, bool crash, int64_t time);

#endif
