#include "run/race.h"

#include <unistd.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "format/describe.h"
#include "sys/path.h"

/* The seed is known, so a race is practice. It also belongs to no pack, or a code could bring a
 * stage's stars, or open the stages after it. */
bool race_rules(const struct game *theirs, struct rules *rules, struct message *error)
{
    *rules = theirs->rules;
    rules->seat[0] = (struct seat){.driver = DRIVER_PERSON};
    rules->practice = true;
    rules->pack[0] = '\0';
    rules->first_stage = 0;
    if (*rules->owner)
        text_copy(rules->owner, sizeof rules->owner, describe_owner(geteuid(), path_player()).text);
    return rules->seats - rules_rivals(rules) == 1 ||
           fail(error, _("A game of several players can be watched, but not raced."));
}

static struct phrase sender(const struct game *theirs)
{
    /* TRANSLATORS: Stands as a player's name, for a recorded game that has none. */
    return *theirs->rules.owner ? unicode_for_terminal(theirs->rules.owner)
                                : phrase_of("%s", _("Ghost"));
}

/* 0 unless the game is one that is played for time, and it was won. */
static int time_of(const struct game *game)
{
    return rules_is_try(&game->rules) && game->outcome == OUTCOME_WON ? game->journey.clock_ms : 0;
}

static int points_of(const struct game *game)
{
    return game->match ? game_standing(game, 0) : game->snake[0].score;
}

struct message race_challenge(const struct game *theirs)
{
    struct message text;

    if (time_of(theirs))
        message_set(&text, _("A race against %s, the faint snake. Time to beat: %s"),
                    sender(theirs).text, describe_tenths(time_of(theirs)).text);
    else
        message_set(&text, _("A race against %s, the faint snake. Score to beat: %d"),
                    sender(theirs).text, points_of(theirs));
    return text;
}

/* A stage goes to whoever cleared it, and then to the quicker. All else goes by points. */
struct message race_result(const struct game *ours, const struct game *theirs)
{
    int our_ms = time_of(ours);
    int their_ms = time_of(theirs);
    int lead = our_ms && their_ms   ? their_ms - our_ms
               : our_ms || their_ms ? our_ms - their_ms
                                    : points_of(ours) - points_of(theirs);
    struct phrase us = our_ms ? describe_tenths(our_ms) : phrase_of("%d", points_of(ours));
    struct phrase them = their_ms ? describe_tenths(their_ms) : phrase_of("%d", points_of(theirs));
    struct message text;

    if (!our_ms != !their_ms)
        message_set(&text,
                    lead > 0 ? _("You won the race: %s did not clear the stage.")
                             : _("You lost the race: %s cleared the stage."),
                    sender(theirs).text);
    else
        message_set(&text,
                    lead > 0   ? _("You won the race against %s: %s to %s.")
                    : lead < 0 ? _("You lost the race against %s: %s to %s.")
                               : _("The race against %s is a draw: %s to %s."),
                    sender(theirs).text, us.text, them.text);
    return text;
}
