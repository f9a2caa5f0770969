/* The commands that search: solve and check. */
#include <math.h>
#include <stdlib.h>

#include "app/commands.h"
#include "app/report.h"
#include "app/source.h"
#include "app/time_limit.h"
#include "core/notation.h"
#include "ui/search_task.h"

#define USUAL_TIMEOUT 60.0
#define LONGEST_TIMEOUT 1e6
/* Reading and replaying get this long in any case, so that a timeout of 0 means "do not search". */
#define LEAST_READING_TIME 0.25

static const int statuses[] = {[VERDICT_WON] = EXIT_SUCCESS,
                               [VERDICT_UNWINNABLE] = EXIT_UNWINNABLE,
                               [VERDICT_UNKNOWN] = EXIT_GAVE_UP};

struct reading {
    struct source source;
    bool with_play;
    struct replay replay;   /* without a level if the source is bad */
    struct session session; /* at the end of the play */
};

static void run_reading(void *context, struct progress *progress)
{
    struct reading *reading = context;
    struct replay *replay = &reading->replay;
    if (source_parse(&reading->source, reading->with_play, replay, progress) &&
        !(session_start(&reading->session, replay->level) &&
          session_replay(&reading->session, &replay->play, progress))) {
        replay_free(replay);
        (void)FAIL_MEMORY(&reading->source.error);
    }
}

static void free_reading(void *context)
{
    struct reading *reading = context;
    session_free(&reading->session);
    replay_free(&reading->replay);
    buffer_free(&reading->source.bytes);
}

static const struct task_type reading_task = {"Replaying", sizeof(struct reading), run_reading,
                                              free_reading};

struct inquiry {
    struct time_limit limit;
    double seconds; /* for each level */
    enum manner manner;
};

static bool open_inquiry(struct inquiry *inquiry, const struct arguments *arguments)
{
    inquiry->seconds = USUAL_TIMEOUT;
    inquiry->manner = arguments->options[OPTION_CALM] ? MANNER_CALM : MANNER_ANY;
    return source_number(arguments, OPTION_TIMEOUT, 0, LONGEST_TIMEOUT, &inquiry->seconds) &&
           time_limit_open(&inquiry->limit);
}

/* Starts the level's clock. Returns an exit status; call free_reading whatever that is. */
static int read_in_time(struct inquiry *inquiry, const char *name, bool with_play,
                        struct reading *reading)
{
    struct reading work = {.with_play = with_play};
    *reading = work;
    if (!source_read(&work.source, name))
        return EXIT_TROUBLE;
    time_limit_start_clock(&inquiry->limit);
    struct reading *done = time_limit_run(
        &inquiry->limit, fmax(inquiry->seconds, LEAST_READING_TIME), &reading_task, &work);
    if (!done)
        return EXIT_GAVE_UP;
    *reading = *done;
    *done = (struct reading){0};
    if (reading->replay.level)
        return EXIT_SUCCESS;
    source_report(&reading->source);
    return EXIT_TROUBLE;
}

/* Searches from the end of the reading's session. The advice lasts until the next task. */
static struct advice search_in_time(struct inquiry *inquiry, const struct reading *reading)
{
    struct search_work work = {.manner = inquiry->manner};
    const struct search_work *done = NULL;
    /* With no time to search, what is plain at the first glance is still told. */
    work.most_positions = inquiry->seconds == 0;
    if (session_copy(&work.session, &reading->session)) {
        work.level = level_share(reading->replay.level);
        done = time_limit_run(&inquiry->limit,
                              work.most_positions ? LEAST_READING_TIME : inquiry->seconds,
                              &search_task, &work);
    }
    return done ? done->advice : (struct advice){VERDICT_UNKNOWN};
}

static int print_solution(struct reading *reading, const struct play *way)
{
    const struct notes *notes = &reading->replay.notes;
    const struct level *level = reading->replay.level;
    struct play *play = &reading->session.play;
    struct buffer text = {0};
    for (size_t i = 0; i < way->run_count; i++) {
        if (!play_add(play, way->runs[i].input, way->runs[i].count))
            return report("%s: the finished play is too long", reading->source.name);
    }
    replay_write_head(level, &(struct notes){notes->assistance, notes->slowed}, &text);
    play_write(play, level->game, &text);
    return output_last(&text);
}

int command_solve(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    struct inquiry inquiry;
    struct reading reading;
    if (!open_inquiry(&inquiry, arguments))
        return EXIT_TROUBLE;
    int status = read_in_time(&inquiry, name, arguments->options[OPTION_CONTINUE], &reading);
    if (status == EXIT_SUCCESS) {
        struct advice advice = search_in_time(&inquiry, &reading);
        status = advice.verdict == VERDICT_WON ? print_solution(&reading, &advice.way)
                                               : statuses[advice.verdict];
    }
    if (status == EXIT_UNWINNABLE)
        report("%s: there is no way to win", name);
    else if (status == EXIT_GAVE_UP)
        report("%s: gave up, with no way found and none ruled out", name);
    free_reading(&reading);
    time_limit_close(&inquiry.limit);
    return status;
}

static int search_from_start(struct inquiry *inquiry, struct reading *reading)
{
    session_free(&reading->session);
    if (!session_start(&reading->session, reading->replay.level))
        return EXIT_GAVE_UP;
    return statuses[search_in_time(inquiry, reading).verdict];
}

/* Prints the level's line, and returns its exit status; or -1, if that cannot be printed. */
static int check_level(struct inquiry *inquiry, const char *name)
{
    static const char *const words[] = {[EXIT_SUCCESS] = "ok",
                                        [EXIT_UNWINNABLE] = "unwinnable",
                                        [EXIT_TROUBLE] = "bad",
                                        [EXIT_GAVE_UP] = "unknown"};
    struct reading reading;
    struct buffer line = {0};
    int status = read_in_time(inquiry, name, true, &reading);
    bool unproven = status == EXIT_SUCCESS && reading.session.state->status != STATUS_WON;
    if (unproven)
        status = search_from_start(inquiry, &reading);
    buffer_add_printable(&line, name);
    buffer_format(&line, ": %s%s\n", words[status],
                  unproven && reading.replay.play.length > 0 ? " (its play does not win)" : "");
    free_reading(&reading);
    return output_last(&line) == EXIT_SUCCESS ? status : -1;
}

int command_check(const struct arguments *arguments)
{
    static const int gravity[] = {
        [EXIT_SUCCESS] = 0, [EXIT_GAVE_UP] = 1, [EXIT_UNWINNABLE] = 2, [EXIT_TROUBLE] = 3};
    struct inquiry inquiry;
    if (!open_inquiry(&inquiry, arguments))
        return EXIT_TROUBLE;
    int worst = EXIT_SUCCESS;
    for (int i = 0, status = 0; status >= 0 && i < arguments->operand_count; i++) {
        status = check_level(&inquiry, arguments->operands[i]);
        if (status < 0 || gravity[status] > gravity[worst])
            worst = status < 0 ? EXIT_TROUBLE : status;
    }
    time_limit_close(&inquiry.limit);
    return worst;
}
