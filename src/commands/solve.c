/* The commands `solve` and `check`. Both load a level and then search it, within a time limit. */
#include <math.h>
#include <stdlib.h>

#include "app/games.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "console/time_limit.h"
#include "core/notation.h"
#include "tasks/search_task.h"

/* The seconds allowed for each level, unless --timeout is given. */
#define DEFAULT_TIMEOUT 60.0

/* The default with --shortest. That search ends by itself, and should have the time to. */
#define SHORTEST_PLAY_TIMEOUT 600.0

/* The highest value of --timeout. */
#define MAX_TIMEOUT 1e6

/* Loading and replaying get this long in any case, so that a timeout of 0 means "do not search". */
#define MIN_LOAD_SECONDS 0.25

static const int exit_status_of_verdict[] = {[VERDICT_WON] = EXIT_SUCCESS,
                                             [VERDICT_UNWINNABLE] = EXIT_UNWINNABLE,
                                             [VERDICT_UNKNOWN] = EXIT_GAVE_UP};

/* The work of load_task, which loads the `parts` of level `id` and replays its play. */
struct loaded_level {
    struct level_id id;
    enum load_parts parts;
    struct error error;     /* why it failed */
    struct replay replay;   /* has no level after a failure */
    struct session session; /* the game at the end of the play */
};

static void load_and_replay(void *work, struct progress *progress)
{
    struct loaded_level *loaded = work;
    struct replay *replay = &loaded->replay;
    if (!level_load(&library, loaded->id, loaded->parts, replay, &loaded->error, progress)) {
        replay_free(replay);
    } else if (!session_start(&loaded->session, replay->level) ||
               !session_replay(&loaded->session, &replay->play, progress)) {
        replay_free(replay);
        (void)FAIL_MEMORY(&loaded->error);
    }
}

static void free_loaded_level(void *work)
{
    struct loaded_level *loaded = work;
    session_free(&loaded->session);
    replay_free(&loaded->replay);
}

static const struct task_type load_task = {.label = N_("Replaying"),
                                           .size = sizeof(struct loaded_level),
                                           .run = load_and_replay,
                                           .free = free_loaded_level};

/* What `solve` and `check` keep from one level to the next. */
struct solve_context {
    struct time_limit limit;
    double seconds;        /* the time allowed for each level */
    enum play_style style; /* the kind of solution that is wanted */
    int worst_status;      /* the most severe exit status that `check` has met */
};

/* Reads the options, and opens the time limit. Reports a failure, and returns false. */
static bool open_context(struct solve_context *context, const struct arguments *arguments)
{
    context->style = arguments->options[OPTION_CALM] ? STYLE_CALM : STYLE_ANY;
    if (arguments->options[OPTION_SHORTEST])
        context->style = STYLE_SHORTEST;
    context->seconds = context->style == STYLE_SHORTEST ? SHORTEST_PLAY_TIMEOUT : DEFAULT_TIMEOUT;
    return option_number(arguments, OPTION_TIMEOUT, 0, MAX_TIMEOUT, &context->seconds) &&
           time_limit_open(&context->limit);
}

/*
 * Starts the clock for a level, and loads it. Reports a bad level. Returns an exit status; call
 * free_loaded_level whatever that is.
 */
static int load_in_time(struct solve_context *context, struct level_id id, enum load_parts parts,
                        struct loaded_level *loaded)
{
    struct loaded_level work = {id, parts};
    *loaded = work;
    time_limit_start_clock(&context->limit);
    struct loaded_level *done = time_limit_run(
        &context->limit, fmax(context->seconds, MIN_LOAD_SECONDS), &load_task, &work);
    if (!done)
        return EXIT_GAVE_UP;
    *loaded = *done;
    *done = (struct loaded_level){0};
    if (loaded->replay.level)
        return EXIT_SUCCESS;
    report_bad_level(id, &loaded->error);
    return EXIT_ERROR;
}

/*
 * Searches on from the state of `loaded->session`, until `seconds` of the level's time have passed,
 * and returns the best that was found by then. Its solution is valid until the next task starts.
 */
static struct search_result search_in_time(struct solve_context *context,
                                           const struct loaded_level *loaded, enum play_style style,
                                           double seconds)
{
    /* With a timeout of 0, one position is still examined, since that may settle the matter. */
    struct search_work work = {.style = style, .most_positions = seconds == 0};
    const struct search_work *done = NULL;
    if (session_copy(&work.session, &loaded->session)) {
        work.level = level_share(loaded->replay.level);
        time_limit_run(&context->limit, work.most_positions ? MIN_LOAD_SECONDS : seconds,
                       &search_task, &work);
        done = time_limit_result_so_far(&context->limit);
    }
    return done ? done->search_result : (struct search_result){VERDICT_UNKNOWN};
}

/* The outcome of `solve`. It owns `play`. */
struct solution {
    enum verdict verdict;
    struct play play;
    const char *comment; /* a line to put below the play, or "" */
};

/* Returns the comment on a solution that was wanted to be as short as possible. */
static const char *shortness_comment(const struct search_result *result, bool is_ending)
{
    if (!result->proved_shortest)
        return "; This is the best play found. It is not proven to be the shortest.\n";
    return is_ending ? "; No ending has fewer moves.\n" : "; No play has fewer moves.\n";
}

/* Searches as search_in_time does, and keeps the result unless that loses an earlier win. */
static void improve(struct solution *solution, struct solve_context *context,
                    const struct loaded_level *loaded, enum play_style style, double seconds)
{
    struct search_result result = search_in_time(context, loaded, style, seconds);
    struct play play = {0};
    if (result.verdict == VERDICT_WON && !play_copy(&play, &result.solution))
        result.verdict = VERDICT_UNKNOWN;
    if (result.verdict != VERDICT_WON && solution->verdict == VERDICT_WON) {
        solution->comment = style == STYLE_CALM
                                ? "; This is the best play found. It is not proven to be calm.\n"
                                : shortness_comment(&result, false);
        return;
    }
    play_free(&solution->play);
    *solution = (struct solution){result.verdict, play, ""};
    if (style == STYLE_SHORTEST && play.length > 0)
        solution->comment = shortness_comment(&result, loaded->session.play.length > 0);
}

/*
 * Finds the kind of play that the options ask for or, if the time does not allow that, the best so
 * far. The search for a calm or a fast play in an action game has nothing to show until it ends, so
 * any play is sought first, for at most half of the time.
 */
static struct solution find_solution(struct solve_context *context,
                                     const struct loaded_level *loaded)
{
    struct solution solution = {VERDICT_UNKNOWN};
    bool real_time = loaded->replay.level->game->real_time;
    if (real_time && context->style != STYLE_ANY)
        improve(&solution, context, loaded, STYLE_ANY, context->seconds / 2);
    if (solution.verdict != VERDICT_UNWINNABLE)
        improve(&solution, context, loaded, context->style, context->seconds);
    return solution;
}

/* Reports the game's remark on a likely mistake in the level, if any. `level` may be NULL. */
static void report_remark(const char *name, const struct level *level)
{
    const char *remark = level && level->game->remark ? level->game->remark(level) : NULL;
    if (remark)
        report("%s: %s", name, translated(remark));
}

/* Prints the level with its play so far, followed by the solution. Returns the exit status. */
static int print_solution(struct loaded_level *loaded, const struct solution *found)
{
    const struct play *solution = &found->play;
    const struct notes *notes = &loaded->replay.notes;
    const struct level *level = loaded->replay.level;
    struct play *play = &loaded->session.play;
    struct buffer text = {0};
    for (size_t i = 0; i < solution->run_count; i++) {
        if (!play_add(play, solution->runs[i].input, solution->runs[i].count))
            return report(_("%s: the finished play is too long"), level_id_text(loaded->id).text);
    }
    /* The output becomes another file, which must not be called after this one. */
    level_set_default_name(loaded->replay.level, "");
    struct notes marks = notes_marks(notes);
    replay_write_head(level, &marks, &text);
    play_write(play, level->game, &text);
    buffer_add_text(&text, found->comment);
    return output_finish(&text);
}

int command_solve(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    struct solve_context context;
    struct loaded_level loaded;
    struct level_id id;
    if (!operand_find_level(name, &id) || !open_context(&context, arguments))
        return EXIT_ERROR;
    enum load_parts parts = arguments->options[OPTION_CONTINUE] ? LOAD_WITH_PLAY : LOAD_LEVEL_ONLY;
    int status = load_in_time(&context, id, parts, &loaded);
    if (status == EXIT_SUCCESS) {
        struct solution solution = find_solution(&context, &loaded);
        status = solution.verdict == VERDICT_WON ? print_solution(&loaded, &solution)
                                                 : exit_status_of_verdict[solution.verdict];
        play_free(&solution.play);
    }
    report_remark(name, loaded.replay.level);
    if (status == EXIT_UNWINNABLE)
        report(_("%s: there is no way to win"), name);
    else if (status == EXIT_GAVE_UP)
        report(_("%s: gave up, with no way found and none ruled out"), name);
    free_loaded_level(&loaded);
    time_limit_close(&context.limit);
    return status;
}

/* Searches the level from its start, ignoring its play. Returns the exit status. */
static int search_from_start(struct solve_context *context, struct loaded_level *loaded)
{
    session_free(&loaded->session);
    if (!session_start(&loaded->session, loaded->replay.level))
        return EXIT_GAVE_UP;
    return exit_status_of_verdict[search_in_time(context, loaded, context->style, context->seconds)
                                      .verdict];
}

/*
 * Prints the line of `check` for an exit status, and keeps that status if it is the most severe so
 * far. Returns false if the line cannot be printed.
 */
static bool print_result(struct solve_context *context, const char *name, int status,
                         const char *remark)
{
    static const struct {
        const char *word;
        int severity;
    } results[] = {[EXIT_SUCCESS] = {"ok", 0},
                   [EXIT_GAVE_UP] = {"unknown", 1},
                   [EXIT_UNWINNABLE] = {"unwinnable", 2},
                   [EXIT_ERROR] = {"bad", 3}};
    struct buffer line = {0};
    buffer_add_printable(&line, name);
    buffer_format(&line, ": %s%s\n", results[status].word, remark);
    bool printed = output_finish(&line) == EXIT_SUCCESS;
    if (!printed || results[status].severity > results[context->worst_status].severity)
        context->worst_status = printed ? status : EXIT_ERROR;
    return printed;
}

/*
 * Checks one level, and prints the result. Returns false if that cannot be printed. Scripts read
 * that line, so advice goes to standard error instead.
 */
static bool check_level(struct solve_context *context, const char *name, struct level_id id)
{
    struct loaded_level loaded;
    int status = load_in_time(context, id, LOAD_WITH_PLAY, &loaded);
    bool needs_search = status == EXIT_SUCCESS && loaded.session.state->status != STATUS_WON;
    if (needs_search)
        status = search_from_start(context, &loaded);
    bool has_play = loaded.replay.play.length > 0;
    bool printed = print_result(context, name, status,
                                needs_search && has_play ? _(" (its play does not win)") : "");
    if (needs_search && !has_play && status != EXIT_UNWINNABLE)
        report(_("%s: it has no play, so it will give no medals"), name);
    if (needs_search)
        report_remark(name, loaded.replay.level);
    free_loaded_level(&loaded);
    return printed;
}

/* Checks every level that `name` stands for. Returns false if a result cannot be printed. */
static bool check_operand(struct solve_context *context, const char *name)
{
    struct level_id id;
    if (!operand_find_levels(name, &id))
        return print_result(context, name, EXIT_ERROR, "");
    if (id.tag != LEVEL_WHOLE_PACK)
        return check_level(context, name, id);
    bool printed = true;
    if (id.pack->warning)
        printed = print_result(context, name, report("%s", id.pack->warning), "");
    for (int i = 0; printed && i < id.pack->count; i++)
        printed = check_level(context, id.pack->levels[i].name, level_id_in_pack(id.pack, i));
    return printed;
}

int command_check(const struct arguments *arguments)
{
    struct solve_context context = {.worst_status = EXIT_SUCCESS};
    if (!open_context(&context, arguments))
        return EXIT_ERROR;
    for (int i = 0; i < arguments->operand_count && check_operand(&context, arguments->operands[i]);
         i++)
        continue;
    time_limit_close(&context.limit);
    return context.worst_status;
}
