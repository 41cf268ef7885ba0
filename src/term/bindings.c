#include "term/bindings.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "term/keys.h"
#include "term/layouts.h"

static const struct {
    const char *name, *summary;
    int keys[4];
    int alone[4]; /* only with one player on the keyboard */
} table[ACTIONS] = {
    /* TRANSLATORS: From here on, what each key does, for the Keys screen. At most 18 columns. */
    [ACTION_UP] = {"up", N_("up"), {'w'}, {CODE_UP, 'k', '8'}},
    [ACTION_RIGHT] = {"right", N_("right"), {'d'}, {CODE_RIGHT, 'l', '6'}},
    [ACTION_DOWN] = {"down", N_("down"), {'s'}, {CODE_DOWN, 'j', '2', '5'}},
    [ACTION_LEFT] = {"left", N_("left"), {'a'}, {CODE_LEFT, 'h', '4'}},
    [ACTION_FIRE] = {"fire", N_("spit"), {'f', 'e', CODE_TAB}, {'/'}},
    [ACTION_UP2] = {"up2", N_("up"), {CODE_UP, 'o', '8'}, {0}},
    [ACTION_RIGHT2] = {"right2", N_("right"), {CODE_RIGHT, ';', '6'}, {0}},
    [ACTION_DOWN2] = {"down2", N_("down"), {CODE_DOWN, 'l', '2', '5'}, {0}},
    [ACTION_LEFT2] = {"left2", N_("left"), {CODE_LEFT, 'k', '4'}, {0}},
    [ACTION_FIRE2] = {"fire2", N_("spit"), {'/', 'i', '0'}, {0}},
    [ACTION_HELLO] = {"hello", N_("say hello"), {'z'}, {0}},
    [ACTION_PRAISE] = {"praise", N_("say well played"), {'g'}, {0}},
    [ACTION_OOPS] = {"oops", N_("say oops"), {'x'}, {0}},
    [ACTION_PAUSE] = {"pause", N_("pause"), {'p', ' '}, {0}},
    [ACTION_SELECT] = {"select", N_("choose"), {CODE_ENTER, ' '}, {0}},
    [ACTION_AGAIN] = {"again", N_("play again"), {CODE_ENTER, ' ', 'r'}, {0}},
    [ACTION_RESTART] = {"restart", N_("start afresh"), {'r'}, {0}},
    [ACTION_TAKE_BACK] = {"take-back", N_("take back"), {'u'}, {0}},
    [ACTION_WATCH] = {"watch", N_("watch a game"), {'v'}, {0}},
    [ACTION_CODE] = {"code", N_("copy its code"), {'c'}, {0}},
    [ACTION_FASTER] = {"faster", N_("replay faster"), {'+', '='}, {0}},
    [ACTION_SLOWER] = {"slower", N_("replay slower"), {'-'}, {0}},
    [ACTION_STEP] = {"step", N_("one move on"), {'.'}, {0}},
    [ACTION_STEP_BACK] = {"step-back", N_("one move back"), {','}, {0}},
    [ACTION_SHARE] = {"share", N_("share scores"), {'y'}, {0}},
    [ACTION_REMOVE] = {"remove", N_("remove, delete"), {'x'}, {0}},
    [ACTION_BACK] = {"back", N_("go back"), {CODE_ESCAPE}, {0}},
    [ACTION_HELP] = {"help", N_("this screen"), {'?'}, {0}},
    [ACTION_REDRAW] = {"redraw", N_("redraw"), {CODE_REDRAW}, {0}},
    [ACTION_QUIT] = {"quit", N_("save and quit"), {'q'}, {0}},
};

const char *action_summary(enum action action)
{
    return _(table[action].summary);
}

static int own_index(const struct bindings *bindings, int key)
{
    int index = 0;

    while (index < bindings->count && bindings->own[index].key != key)
        index++;
    return index;
}

/* The action that the user has given this key, if any. */
static enum action claimant(const struct bindings *bindings, int key)
{
    int index = own_index(bindings, key);

    for (enum action action = ACTION_UP; action < ACTIONS; action++)
        if (bindings->chosen[action] == key)
            return action;
    return index < bindings->count ? bindings->own[index].action : ACTION_NONE;
}

static bool read_action(const char *name, enum action *action, struct message *error)
{
    const char *names[ACTIONS];
    int index = 0;

    for (int i = ACTION_UP; i < ACTIONS; i++)
        names[i] = table[i].name;
    bool good = text_choice(name, names + ACTION_UP, ACTIONS - ACTION_UP, &index, error);
    *action = (enum action)(ACTION_UP + index);
    return good;
}

/* A letter that this locale cannot type must not keep the game from starting in it, so that is
 * good, and gives CODE_NONE. */
static bool read_key(const char *word, int *key, struct message *error)
{
    *key = key_named(word);
    return *key != CODE_NONE || ((unsigned char)*word >= 0x80 && MB_CUR_MAX == 1) ||
           fail(error,
                _("'%s' is not one character or one of up, down, left, right, space, enter, tab, "
                  "esc"),
                text_excerpt(word).text);
}

bool bindings_set(void *context, const char *name, char *keys, struct message *error)
{
    struct bindings *bindings = context;
    enum action action = ACTION_NONE;
    const char *word = text_word(&keys);
    int key = CODE_NONE;

    if (!read_action(name, &action, error))
        return false;
    do {
        if (!read_key(word, &key, error))
            return false;
        int index = own_index(bindings, key);
        if (index == OWN_BINDINGS_MAX)
            return fail(error, _("there are more than %d bindings"), OWN_BINDINGS_MAX);
        bindings->count += index == bindings->count && key != CODE_NONE;
        bindings->own[index].key = key;
        bindings->own[index].action = action;
    } while (*(word = text_word(&keys)));
    return true;
}

static void choose(struct bindings *bindings, enum action action, int key)
{
    for (enum action other = ACTION_UP; other < ACTIONS; other++)
        if (bindings->chosen[other] == key)
            bindings->chosen[other] = CODE_NONE;
    bindings->chosen[action] = key;
}

bool bindings_recall(void *context, const char *name, char *keys, struct message *error)
{
    enum action action = ACTION_NONE;
    int key = CODE_NONE;

    if (!read_action(name, &action, error) || !read_key(keys, &key, error))
        return false;
    choose(context, action, key);
    return true;
}

bool bindings_choose(struct bindings *bindings, enum action action, int key, struct message *error)
{
    static const enum action vital[] = {ACTION_UP,     ACTION_RIGHT, ACTION_DOWN,  ACTION_LEFT,
                                        ACTION_SELECT, ACTION_BACK,  ACTION_REMOVE};
    struct bindings trial = *bindings;
    int keys[KEYS_EACH_ACTION];
    if (key_named(key_spell(key).text) != key)
        return fail(error, _("That key cannot be used. Try another."));
    choose(&trial, action, key);
    for (int i = 0; i < COUNT(vital); i++)
        if (bindings_keys(&trial, vital[i], false, keys) == 0 &&
            bindings_keys(bindings, vital[i], false, keys) > 0)
            return fail(error, _("%s is the only key for '%s'. Give that another first."),
                        key_label(key).text, action_summary(vital[i]));
    *bindings = trial;
    return true;
}

void bindings_write(const struct bindings *bindings, struct buffer *text)
{
    buffer_add(text, "", 0);
    for (enum action action = ACTION_UP; action < ACTIONS; action++) {
        int key = bindings->chosen[action];
        if (key != CODE_NONE)
            buffer_printf(text, key == '"' ? "key-%s = '%s'\n" : "key-%s = \"%s\"\n",
                          table[action].name, key_spell(key).text);
    }
}

static int add_defaults(const struct bindings *bindings, const int defaults[], int size,
                        int keys[KEYS_EACH_ACTION], int count)
{
    for (int i = 0; i < size && count < KEYS_EACH_ACTION; i++)
        if (defaults[i] && !claimant(bindings, defaults[i]))
            keys[count++] = defaults[i];
    return count;
}

int bindings_keys(const struct bindings *bindings, enum action action, bool shared,
                  int keys[KEYS_EACH_ACTION])
{
    int count = bindings->chosen[action] != CODE_NONE;

    keys[0] = bindings->chosen[action];
    for (int i = 0; i < bindings->count && count < KEYS_EACH_ACTION; i++) {
        int key = bindings->own[i].key;
        if (key != bindings->chosen[action] && claimant(bindings, key) == action)
            keys[count++] = key;
    }
    count = add_defaults(bindings, table[action].keys, COUNT(table->keys), keys, count);
    return add_defaults(bindings, table[action].alone, shared ? 0 : COUNT(table->alone), keys,
                        count);
}

bool bindings_match(const struct bindings *bindings, enum action action, bool shared, int key)
{
    int keys[KEYS_EACH_ACTION];

    if (key == CODE_NONE || action >= ACTIONS)
        return false;
    /* Hebrew has an apostrophe for w, but on other keyboards it is beside the second player's keys.
     */
    if (!claimant(bindings, key) && !(shared && key == '\''))
        key = layout_latin_key(key);
    if (claimant(bindings, key))
        return claimant(bindings, key) == action;
    for (int left = bindings_keys(bindings, action, shared, keys); left > 0; left--)
        if (keys[left - 1] == key)
            return true;
    return false;
}
