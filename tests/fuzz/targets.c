#include "targets.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "sys/path.h"

const struct fuzz_target fuzz_targets[FUZZ_TARGETS] = {
    {"record", fuzz_record, "tests/golden/*.snake"},
    {"code", fuzz_code, "tests/golden/*.code"},
    {"code-contents", fuzz_code_contents, "tests/fuzz/seeds/code-contents"},
    {"level", fuzz_level, "src/levels/*.txt"},
    {"pack", fuzz_pack, "tests/fuzz/seeds/pack"},
    {"config", fuzz_config, "tests/fuzz/seeds/config"},
    {"keys", fuzz_keys, "tests/fuzz/seeds/keys"},
    {"history", fuzz_history, "tests/fuzz/seeds/history"},
    {"bot", fuzz_bot, "tests/fuzz/seeds/bot"},
    {"client", fuzz_client, "tests/fuzz/seeds/from-server"},
    {"server", fuzz_server, "tests/fuzz/seeds/to-*"},
    {"terminal", fuzz_terminal, "tests/fuzz/seeds/terminal"},
};

glob_t fuzz_seeds(const struct fuzz_target *target)
{
    glob_t seeds;

    if (glob(path_join(getenv("SOURCE_DIR"), target->seeds).text, 0, NULL, &seeds) != 0)
        abort();
    return seeds;
}

void fuzz_run(const struct fuzz_target *target, const void *data, size_t size)
{
    struct buffer input = {0};

    buffer_add(&input, data, size);
    if (size > 0)
        target->read(&input);
    buffer_free(&input);
}

void fuzz_check_error(bool good, const struct message *error)
{
    if (!good && !*error->text)
        abort();
    for (const char *byte = error->text; !good && *byte; byte++)
        if ((unsigned char)*byte < ' ' || *byte == 0x7f)
            abort();
}
