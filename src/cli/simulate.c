#include "cli/tasks.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "base/i18n.h"
#include "game/mode.h"
#include "run/run.h"
#include "sys/writer.h"

#define PROGRESS_PERIOD (200 * MILLISECONDS)

enum {
    FORFEITS_IN_A_ROW_MAX = 3, /* the run then ends */
    MOVES_BETWEEN_LOOKS = 4096,
};

struct totals {
    int wanted, games, stuck, forfeits, forfeits_in_a_row;
    int wins[SEATS_MAX];
    double moves, moves_squared, score;
    bool interrupted;
    instant progress_due; /* NEVER unless standard error is a terminal */
};

static void look_up(struct totals *totals, int32_t move)
{
    totals->interrupted |= (loop_signals() & (SIGNAL_QUIT | SIGNAL_END)) != 0;
    if (totals->progress_due == NEVER || loop_now() < totals->progress_due)
        return;
    fprintf(stderr, "%s            \r",
            phrase_of(_("game %d of %d, move %d"), totals->games + 1, totals->wanted, move).text);
    totals->progress_due = loop_now() + PROGRESS_PERIOD;
}

/* Returns the seat that forfeits, or NO_SEAT. */
static int hear_bots(struct run *run, struct totals *totals)
{
    instant deadline = loop_now() + BOT_WAIT;
    int seat = NO_SEAT;

    while (seat == NO_SEAT && crew_owes_answers(&run->crew) && !totals->interrupted) {
        struct waiting waiting = loop_begin(deadline);
        crew_watch(&run->crew, &waiting);
        loop_wait(&waiting);
        crew_poll(&run->crew, &run->timeline, &waiting);
        if (loop_now() >= deadline)
            crew_blame(&run->crew);
        seat = crew_take_fault(&run->crew);
        look_up(totals, run->game->move);
    }
    return seat;
}

/* Returns the seat that forfeits, or NO_SEAT. */
static int play(struct run *run, struct totals *totals)
{
    while (!timeline_over(&run->timeline) && !run_is_stuck(run)) {
        int seat = crew_owes_answers(&run->crew) ? hear_bots(run, totals) : NO_SEAT;
        if (seat != NO_SEAT) {
            /* TRANSLATORS: %s says what a bot did wrong. */
            fprintf(stderr, _("game %d, move %d: %s; it forfeits\n"), totals->games + 1,
                    run->game->move + 1, run->crew.fault.text);
            return seat;
        }
        if (run->game->move % MOVES_BETWEEN_LOOKS == 0)
            look_up(totals, run->game->move);
        if (totals->interrupted || !run_advance(run))
            break;
        run_settle(run, run->timeline.present);
    }
    return NO_SEAT;
}

static void count_win(struct totals *totals, const struct game *game, int winner)
{
    for (int seat = 0; seat < game->rules.seats; seat++)
        totals->wins[seat] += game_allied(game, seat, winner);
}

static void count(struct totals *totals, const struct game *game, int forfeiter)
{
    totals->games++;
    totals->moves += game->move;
    totals->moves_squared += (double)game->move * game->move;
    totals->score += game->snake[0].score;
    totals->forfeits_in_a_row = forfeiter == NO_SEAT ? 0 : totals->forfeits_in_a_row + 1;
    if (forfeiter != NO_SEAT) {
        totals->forfeits++;
        if (game->match && (game->rules.seats == 2 || game->mode->teams))
            count_win(totals, game, !(forfeiter % 2));
    } else if (game->outcome == OUTCOME_UNFINISHED) {
        totals->stuck++;
        fprintf(stderr, _("game %d: stopped at move %d, as it was making no progress\n"),
                totals->games, game->move);
    } else if (game->outcome != OUTCOME_CRASHED) {
        count_win(totals, game, game->match ? game->winner : 0);
    }
}

static void print_totals(const struct totals *totals, const struct rules *rules)
{
    double games = totals->games;
    double mean = totals->moves / games;
    double spread = totals->moves_squared - mean * totals->moves;

    printf("games: %d\nwon: %d\n", totals->games, totals->wins[0]);
    for (int seat = 1; rules_match(rules) && seat < rules->seats; seat++)
        printf("won by player %d: %d\n", seat + 1, totals->wins[seat]);
    printf("stalled: %d\nforfeits: %d\n", totals->stuck, totals->forfeits);
    printf("mean moves: %.1f\nstandard error: %.1f\nmean score: %.1f\nseed: %" PRIu64 "\n", mean,
           games > 1 && spread > 0 ? sqrt(spread / (games - 1) / games) : 0.0,
           totals->score / games, rules->seed);
}

bool simulate(const struct settings *settings, struct rules rules, int games, struct message *error)
{
    struct totals totals = {.wanted = games, .progress_due = isatty(STDERR_FILENO) ? 0 : NEVER};
    struct outlets outlets = setup_outlets(settings);
    struct rules next = rules;

    loop_start();
    signal(SIGTSTP, SIG_DFL); /* There is no screen to restore, so Ctrl-Z simply stops it. */
    while (totals.games < games && !totals.interrupted &&
           totals.forfeits_in_a_row < FORFEITS_IN_A_ROW_MAX) {
        struct run *run = run_new(&next, error);
        if (!run)
            return false;
        /* Only the last game is recorded, but a bot's forfeits can make any game the last. */
        if (settings->record && (totals.games == games - 1 || settings->bot_count))
            run_record(run, &outlets);
        crew_start(&run->crew, run->game, settings->bots);
        int forfeiter = play(run, &totals);
        if (!totals.interrupted)
            count(&totals, run->game, forfeiter);
        run_free(run);
        next.seed++;
        next.daily = false;
    }
    while (!writer_wait(LANE_COPY, PROGRESS_PERIOD) && !totals.interrupted)
        look_up(&totals, 0);
    if (totals.progress_due != NEVER)
        fprintf(stderr, "%50s\r", "");
    if (totals.games > 0)
        print_totals(&totals, &rules);
    if (writer_loss(error))
        return false;
    if (!writer_wait(LANE_COPY, 0))
        return fail(error, _("The record was not written in time: %s"), settings->record);
    return totals.games == games ||
           fail(error,
                totals.interrupted
                    ? P_("stopped after %d of %d game", "stopped after %d of %d games", games)
                    : P_("stopped after %d of %d game, as a bot keeps forfeiting",
                         "stopped after %d of %d games, as a bot keeps forfeiting", games),
                totals.games, games);
}
