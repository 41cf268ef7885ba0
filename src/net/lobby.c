#include "net/lobby.h"

#include <string.h>

#include "game/mode.h"
#include "net/protocol.h"
#include "run/setup.h"
#include "store/catalog.h"

void lobby_write(const struct lobby *lobby, struct buffer *text)
{
    const struct rules *rules = &lobby->rules;

    buffer_printf(text, "rules %s %dx%d %d %d %d:%d %d %d %s\n", modes[rules->mode]->name,
                  rules->width, rules->height, rules->wrap, rules->bonus, rules->tick_empty_ms,
                  rules->tick_full_ms, rules->daily ? (int)rules->seed : 0, rules->twists,
                  rules->level);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        buffer_printf(text, "seated %d %u %s\n", seat + 1, (unsigned)lobby->seated[seat].user,
                      lobby->seated[seat].player);
    for (int i = 0; i < lobby->barred_count; i++)
        buffer_printf(text, "barred %d %u %s\n", i + 1, (unsigned)lobby->barred[i].user,
                      lobby->barred[i].player);
    buffer_printf(text, "lobby %u %d %d %d %d", lobby->id, lobby->arena, lobby->rivals,
                  lobby->skill, lobby->watchers);
    for (const struct member *one = lobby->member; one < lobby->member + lobby->count; one++)
        buffer_printf(text, " %d %d %u %s", one->id, one->seat + 1, (unsigned)one->user, one->name);
    buffer_add(text, "\n", 1);
}

static bool read_user(char **rest, uid_t *user, struct message *error)
{
    uint64_t value = 0;
    bool good = value_unsigned(text_word(rest), &value, error);

    *user = (uid_t)value;
    return good;
}

static bool read_identity(struct identity *who, char *rest, struct message *error)
{
    *who = (struct identity){0};
    return read_user(&rest, &who->user, error) &&
           (!*rest || value_player(rest, who->player, error));
}

static bool read_rules(struct rules *rules, char *rest, struct message *error)
{
    int mode = 0;
    bool good = value_mode(text_word(&rest), &mode, error) &&
                value_size(text_word(&rest), &rules->width, &rules->height, error) &&
                value_flag(text_word(&rest), &rules->wrap, error) &&
                value_flag(text_word(&rest), &rules->bonus, error) &&
                value_tick(text_word(&rest), &rules->tick_empty_ms, &rules->tick_full_ms, error) &&
                value_unsigned(text_word(&rest), &rules->seed, error) &&
                protocol_number(&rest, 0, (1 << TWISTS) - 1, &rules->twists, error);

    rules->mode = (enum mode_id)mode;
    rules->daily = rules->seed != 0;
    value_name(rules->level, text_word(&rest));
    return good;
}

static bool read_members(struct lobby *lobby, char *rest, struct message *error)
{
    uint64_t id = 0;

    if (!value_unsigned(text_word(&rest), &id, error) ||
        !value_flag(text_word(&rest), &lobby->arena, error) ||
        !protocol_number(&rest, 0, SEATS_MAX, &lobby->rivals, error) ||
        !protocol_number(&rest, 0, DRIVER_HARD - DRIVER_EASY, &lobby->skill, error) ||
        !protocol_number(&rest, 0, INT32_MAX, &lobby->watchers, error))
        return false;
    lobby->id = (unsigned)id;
    lobby->known = true;
    for (lobby->count = 0; *rest && lobby->count < SEATS_MAX; lobby->count++) {
        struct member *member = &lobby->member[lobby->count];
        if (!protocol_number(&rest, 0, INT32_MAX, &member->id, error) ||
            !protocol_number(&rest, 0, SEATS_MAX, &member->seat, error) ||
            !read_user(&rest, &member->user, error))
            return false;
        member->seat--;
        value_user(member->name, text_word(&rest));
    }
    return true;
}

bool lobby_has_keyword(const char *keyword)
{
    return strcmp(keyword, "rules") == 0 || strcmp(keyword, "seated") == 0 ||
           strcmp(keyword, "barred") == 0 || strcmp(keyword, "lobby") == 0;
}

bool lobby_read(struct lobby *lobby, const char *keyword, char *rest, struct message *error)
{
    int player = 0;

    if (strcmp(keyword, "rules") == 0)
        return read_rules(&lobby->rules, rest, error);
    if (strcmp(keyword, "seated") == 0)
        return protocol_number(&rest, 1, SEATS_MAX, &player, error) &&
               read_identity(&lobby->seated[player - 1], rest, error);
    if (strcmp(keyword, "barred") == 0)
        return protocol_number(&rest, 1, BARRED_MAX, &lobby->barred_count, error) &&
               read_identity(&lobby->barred[lobby->barred_count - 1], rest, error);
    return read_members(lobby, rest, error);
}

void lobby_recall(const struct lobby *lobby, struct settings *settings)
{
    struct wanted_rules *wanted = &settings->rules;

    setup_recall(settings, &lobby->rules);
    wanted->width = lobby->rules.width;
    wanted->height = lobby->rules.height;
    wanted->daily = lobby->rules.daily;
    wanted->twists = lobby->rules.twists;
    wanted->rivals = lobby->rivals;
    wanted->skill = lobby->skill;
    if (catalog_builtin(lobby->rules.level))
        text_copy(wanted->level.text, sizeof wanted->level.text, lobby->rules.level);
}
