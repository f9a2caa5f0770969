/* The commands that search: solve and check. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/commands.h"
#include "app/report.h"
#include "app/source.h"
#include "core/notation.h"
#include "core/score.h"
#include "core/solver.h"
#include "term/modes.h"

#define USUAL_TIMEOUT 60.0
#define LONGEST_TIMEOUT 1e6

enum { PROGRESS_DELAY = 1000, PROGRESS_INTERVAL = 250 };

static const int statuses[] = {[VERDICT_WON] = EXIT_SUCCESS,
                               [VERDICT_UNWINNABLE] = EXIT_UNWINNABLE,
                               [VERDICT_UNKNOWN] = EXIT_GAVE_UP};

struct stopwatch {
    milliseconds start, deadline;
    milliseconds next_progress; /* NEVER unless standard error is a terminal */
    bool shown;
};

/* Progress is a courtesy, so a failure to write it is no error. */
static bool has_time(void *context, long spent)
{
    struct stopwatch *watch = context;
    milliseconds now = clock_now();
    if (now >= watch->next_progress) {
        watch->next_progress = now + PROGRESS_INTERVAL;
        watch->shown = true;
        (void)fprintf(stderr, "\rSearching: %ld positions in %d s", spent,
                      (int)((now - watch->start) / 1000));
    }
    return now < watch->deadline;
}

static enum verdict solve_in_time(const struct session *session, double seconds,
                                  struct play *answer)
{
    milliseconds now = clock_now();
    struct stopwatch watch = {now, now + (milliseconds)(seconds * 1000),
                              isatty(STDERR_FILENO) ? now + PROGRESS_DELAY : NEVER};
    struct budget budget = {.may_go_on = has_time, .context = &watch};
    enum verdict verdict =
        solve((struct search_request){session->level, session->state, &budget}, answer);
    if (watch.shown)
        (void)fprintf(stderr, "\r%60s\r", "");
    return verdict;
}

static bool read_timeout(const struct arguments *arguments, double *seconds)
{
    *seconds = USUAL_TIMEOUT;
    return source_number(arguments, OPTION_TIMEOUT, 0, LONGEST_TIMEOUT, seconds);
}

static int print_solution(struct session *session, const struct notes *notes, const char *name,
                          double seconds)
{
    struct play answer = {0};
    struct buffer text = {0};
    enum verdict verdict = solve_in_time(session, seconds, &answer);
    if (verdict != VERDICT_WON) {
        report("%s: %s", name,
               verdict == VERDICT_UNWINNABLE ? "there is no way to win"
                                             : "gave up, with no way found and none ruled out");
        return statuses[verdict];
    }
    bool fits = session_replay(session, &answer);
    play_free(&answer);
    if (!fits)
        return report("%s: the finished play is too long", name);
    replay_write_head(session->level, &(struct notes){notes->assistance, notes->slowed}, &text);
    play_write(&session->play, session->level->game, &text);
    return output_last(&text);
}

int command_solve(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    struct replay replay;
    double seconds = 0;
    if (!read_timeout(arguments, &seconds) ||
        !(arguments->options[OPTION_CONTINUE] ? source_open : source_open_level)(&replay, name))
        return EXIT_TROUBLE;
    struct session session;
    int status = session_start(&session, replay.level) && session_replay(&session, &replay.play)
                     ? print_solution(&session, &replay.notes, name, seconds)
                     : report("out of memory");
    session_free(&session);
    replay_free(&replay);
    return status;
}

/* Adds what follows the name on the level's line, and returns its exit status. */
static int check_level(const char *name, double seconds, struct buffer *line)
{
    static const char *const words[] = {
        [VERDICT_WON] = "ok", [VERDICT_UNWINNABLE] = "unwinnable", [VERDICT_UNKNOWN] = "unknown"};
    struct replay replay;
    if (!source_open(&replay, name)) {
        buffer_add_text(line, "bad");
        return EXIT_TROUBLE;
    }
    struct session session = {0};
    struct play answer = {0};
    double score = NO_SCORE;
    enum verdict verdict = VERDICT_UNKNOWN;
    if (replay_score(&replay, &score) && session_start(&session, replay.level))
        verdict = score != NO_SCORE ? VERDICT_WON : solve_in_time(&session, seconds, &answer);
    buffer_format(line, "%s%s", words[verdict],
                  score == NO_SCORE && replay.play.length > 0 ? " (its play does not win)" : "");
    play_free(&answer);
    session_free(&session);
    replay_free(&replay);
    return statuses[verdict];
}

int command_check(const struct arguments *arguments)
{
    static const int gravity[] = {
        [EXIT_SUCCESS] = 0, [EXIT_GAVE_UP] = 1, [EXIT_UNWINNABLE] = 2, [EXIT_TROUBLE] = 3};
    double seconds = 0;
    if (!read_timeout(arguments, &seconds))
        return EXIT_TROUBLE;
    int worst = EXIT_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        struct buffer line = {0};
        buffer_add_printable(&line, arguments->operands[i]);
        buffer_add_text(&line, ": ");
        int status = check_level(arguments->operands[i], seconds, &line);
        buffer_add_text(&line, "\n");
        if (output_last(&line) != EXIT_SUCCESS)
            return EXIT_TROUBLE;
        worst = gravity[status] > gravity[worst] ? status : worst;
    }
    return worst;
}
