/* The commands that search: solve and check. */
#include <math.h>
#include <stdlib.h>

#include "app/games.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "console/time_limit.h"
#include "core/notation.h"
#include "tasks/search_task.h"

#define USUAL_TIMEOUT 60.0
#define SHORTEST_PLAY_TIMEOUT 600.0 /* that search ends by itself, and has no answer until then */
#define LONGEST_TIMEOUT 1e6
/* Reading and replaying get this long in any case, so that a timeout of 0 means "do not search". */
#define LEAST_READING_TIME 0.25

static const int statuses[] = {[VERDICT_WON] = EXIT_SUCCESS,
                               [VERDICT_UNWINNABLE] = EXIT_UNWINNABLE,
                               [VERDICT_UNKNOWN] = EXIT_GAVE_UP};

struct reading {
    struct level_id id;
    enum load_parts parts;
    struct error error;
    struct replay replay;   /* without a level after an error */
    struct session session; /* at the end of the play */
};

static void run_reading(void *context, struct progress *progress)
{
    struct reading *reading = context;
    struct replay *replay = &reading->replay;
    if (!level_load(&library, reading->id, reading->parts, replay, &reading->error, progress)) {
        replay_free(replay);
    } else if (!session_start(&reading->session, replay->level) ||
               !session_replay(&reading->session, &replay->play, progress)) {
        replay_free(replay);
        (void)FAIL_MEMORY(&reading->error);
    }
}

static void free_reading(void *context)
{
    struct reading *reading = context;
    session_free(&reading->session);
    replay_free(&reading->replay);
}

static const struct task_type reading_task = {.label = N_("Replaying"),
                                              .size = sizeof(struct reading),
                                              .run = run_reading,
                                              .free = free_reading};

struct inquiry {
    struct time_limit limit;
    double seconds; /* for each level */
    enum play_style style;
    bool shortest; /* in place of that, in a board game */
    int worst;     /* exit status, of a check */
};

static bool open_inquiry(struct inquiry *inquiry, const struct arguments *arguments)
{
    inquiry->style = arguments->options[OPTION_CALM] ? STYLE_CALM : STYLE_ANY;
    inquiry->shortest = arguments->options[OPTION_SHORTEST] != NULL;
    inquiry->seconds = inquiry->shortest ? SHORTEST_PLAY_TIMEOUT : USUAL_TIMEOUT;
    return option_number(arguments, OPTION_TIMEOUT, 0, LONGEST_TIMEOUT, &inquiry->seconds) &&
           time_limit_open(&inquiry->limit);
}

/* Starts the level's clock. Returns an exit status; call free_reading whatever that is. */
static int read_in_time(struct inquiry *inquiry, struct level_id id, enum load_parts parts,
                        struct reading *reading)
{
    struct reading work = {id, parts};
    *reading = work;
    time_limit_start_clock(&inquiry->limit);
    struct reading *done = time_limit_run(
        &inquiry->limit, fmax(inquiry->seconds, LEAST_READING_TIME), &reading_task, &work);
    if (!done)
        return EXIT_GAVE_UP;
    *reading = *done;
    *done = (struct reading){0};
    if (reading->replay.level)
        return EXIT_SUCCESS;
    report_bad_level(id, &reading->error);
    return EXIT_TROUBLE;
}

/* Searches from the end of the reading's session. The advice lasts until the next task. */
static struct search_result search_in_time(struct inquiry *inquiry, const struct reading *reading)
{
    struct search_work work = {.style = inquiry->style};
    const struct search_work *done = NULL;
    if (inquiry->shortest && !reading->replay.level->game->real_time)
        work.style = STYLE_SHORTEST;
    /* With no time to search, what is plain at the first glance is still told. */
    work.most_positions = inquiry->seconds == 0;
    if (session_copy(&work.session, &reading->session)) {
        work.level = level_share(reading->replay.level);
        done = time_limit_run(&inquiry->limit,
                              work.most_positions ? LEAST_READING_TIME : inquiry->seconds,
                              &search_task, &work);
    }
    return done ? done->search_result : (struct search_result){VERDICT_UNKNOWN};
}

static int print_solution(struct reading *reading, const struct search_result *search_result)
{
    const struct play *way = &search_result->solution;
    const struct notes *notes = &reading->replay.notes;
    const struct level *level = reading->replay.level;
    struct play *play = &reading->session.play;
    struct buffer text = {0};
    for (size_t i = 0; i < way->run_count; i++) {
        if (!play_add(play, way->runs[i].input, way->runs[i].count))
            return report(_("%s: the finished play is too long"), level_id_text(reading->id).text);
    }
    replay_write_head(level, &(struct notes){notes->assistance, notes->slowed}, &text);
    play_write(play, level->game, &text);
    if (search_result->proved_shortest)
        buffer_format(&text, "; No %s has fewer moves.\n",
                      play->length > way->length ? "ending" : "play");
    return output_last(&text);
}

int command_solve(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    struct inquiry inquiry;
    struct reading reading;
    struct level_id id;
    if (!operand_find_level(name, &id) || !open_inquiry(&inquiry, arguments))
        return EXIT_TROUBLE;
    enum load_parts parts = arguments->options[OPTION_CONTINUE] ? LOAD_WITH_PLAY : LOAD_LEVEL_ONLY;
    int status = read_in_time(&inquiry, id, parts, &reading);
    if (status == EXIT_SUCCESS) {
        struct search_result search_result = search_in_time(&inquiry, &reading);
        status = search_result.verdict == VERDICT_WON ? print_solution(&reading, &search_result)
                                                      : statuses[search_result.verdict];
    }
    if (status == EXIT_UNWINNABLE)
        report(_("%s: there is no way to win"), name);
    else if (status == EXIT_GAVE_UP)
        report(_("%s: gave up, with no way found and none ruled out"), name);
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

/* These keep the gravest status in the inquiry. They return false if a line cannot be printed. */

static bool print_finding(struct inquiry *inquiry, const char *name, int status, const char *remark)
{
    static const struct {
        const char *word;
        int gravity;
    } findings[] = {[EXIT_SUCCESS] = {"ok", 0},
                    [EXIT_GAVE_UP] = {"unknown", 1},
                    [EXIT_UNWINNABLE] = {"unwinnable", 2},
                    [EXIT_TROUBLE] = {"bad", 3}};
    struct buffer line = {0};
    buffer_add_printable(&line, name);
    buffer_format(&line, ": %s%s\n", findings[status].word, remark);
    bool printed = output_last(&line) == EXIT_SUCCESS;
    if (!printed || findings[status].gravity > findings[inquiry->worst].gravity)
        inquiry->worst = printed ? status : EXIT_TROUBLE;
    return printed;
}

static bool check_level(struct inquiry *inquiry, const char *name, struct level_id id)
{
    struct reading reading;
    int status = read_in_time(inquiry, id, LOAD_WITH_PLAY, &reading);
    bool unproven = status == EXIT_SUCCESS && reading.session.state->status != STATUS_WON;
    if (unproven)
        status = search_from_start(inquiry, &reading);
    const char *remark =
        unproven && reading.replay.play.length > 0 ? _(" (its play does not win)") : "";
    free_reading(&reading);
    return print_finding(inquiry, name, status, remark);
}

static bool check_operand(struct inquiry *inquiry, const char *name)
{
    struct level_id id;
    if (!operand_find_levels(name, &id))
        return print_finding(inquiry, name, EXIT_TROUBLE, "");
    if (id.tag != LEVEL_WHOLE_PACK)
        return check_level(inquiry, name, id);
    bool printed = true;
    if (id.pack->warning)
        printed = print_finding(inquiry, name, report("%s", id.pack->warning), "");
    for (int i = 0; printed && i < id.pack->count; i++)
        printed = check_level(inquiry, id.pack->levels[i].name, level_id_in_pack(id.pack, i));
    return printed;
}

int command_check(const struct arguments *arguments)
{
    struct inquiry inquiry = {.worst = EXIT_SUCCESS};
    if (!open_inquiry(&inquiry, arguments))
        return EXIT_TROUBLE;
    for (int i = 0; i < arguments->operand_count && check_operand(&inquiry, arguments->operands[i]);
         i++)
        continue;
    time_limit_close(&inquiry.limit);
    return inquiry.worst;
}
