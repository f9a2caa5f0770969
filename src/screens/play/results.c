#include "screens/play/results.h"

#include <string.h>

#include "base/date.h"
#include "base/language.h"
#include "host/scores/leaderboard.h"
#include "levels/generated.h"
#include "levels/load.h"
#include "screens/play/contest_entry.h"
#include "screens/play/splits_text.h"
#include "store/totals.h"
#include "store/won_day.h"

/* Returns whether the ghost is the player's best. On a board, that would reveal the solution. */
static bool races_own_best(const struct match *match)
{
    return match->mode->ghost == GHOST_OF_OWN_BEST && match->level->game->real_time;
}

static bool has_line_to_share(const struct match *match)
{
    return match->id.tag == LEVEL_DAILY || match->id.tag == LEVEL_SEEDED;
}

static void find_details(struct win_details *details, const struct replay *win, bool wants_chart,
                         struct progress *progress)
{
    splits_from_replay(&details->splits, win, progress);
    if (wants_chart)
        details->chart = progress_chart_of(win, progress);
}

static void load_best(struct results *results, const struct match *match, enum record_class class,
                      struct progress *progress)
{
    struct record best;
    if (record_load(results->store, match->level, class, &best, progress) &&
        class < results->best_win.class) {
        results->best_win =
            (struct win_details){class, best.score, notes_marks(&best.replay.notes)};
        find_details(&results->best_win, &best.replay, has_line_to_share(match), progress);
        if (races_own_best(match))
            track_from_replay(&results->ghost, &best.replay, progress);
    }
    if (best.score != NO_SCORE)
        platinum_goal_add_win(&results->platinum, &best.replay, best.score, results->par);
    results->bests[class] = best.score;
    replay_free(&best.replay);
}

/*
 * Finds the level's par, and whether it is the pack's last level to win. Looking ahead also makes
 * the library notice which of the next levels are invalid, so that they are skipped.
 */
static void scan_pack(struct results *results, const struct match *match, struct progress *progress)
{
    const struct level_library *library = results->library;
    const struct store *store = results->store;
    struct level_id next = level_id_next(match->id);
    first_level_not_won(NULL, library, next, progress);
    results->par = library_par(library, match->id, progress);
    results->is_last_to_win =
        store &&
        level_id_equal(
            first_level_not_won(store, library, level_id_in_pack(match->id.pack, 0), progress),
            match->id) &&
        !first_level_not_won(store, library, next, progress).pack;
}

/* Finds the par of a generated level that came without its play. A won day keeps its own. */
static bool find_generated_par(struct results *results, const struct match *match,
                               struct progress *progress)
{
    struct level *won = won_day_level(results->store, match->id, &results->par, progress);
    bool is_known = won && level_fingerprint(won) == level_fingerprint(match->level) &&
                    results->par != NO_SCORE;
    level_free(won);
    return is_known ||
           generated_level_par(results->library, match->id, match->level, &results->par, progress);
}

bool results_load(struct results *results, const struct match *match, const struct play *rival,
                  struct progress *progress)
{
    results->best_win.class = RECORD_CLASSES;
    if (match->mode->ghost == GHOST_OF_RIVAL)
        track_from_replay(&results->ghost, &(struct replay){match->level, *rival}, progress);
    if (!match->mode->records || !store_wait(results->store, progress))
        return true;
    if (match->id.pack)
        scan_pack(results, match, progress);
    else if (level_id_is_portable(match->id) && results->par == NO_SCORE &&
             !find_generated_par(results, match, progress))
        return false;
    if (match->id.date || match->mode->run_kind)
        ledger_load(&results->ledger, results->store, match->level->game, progress);
    results->platinum = platinum_goal_load(results->store, match->level);
    for (enum record_class class = 0; class < RECORD_CLASSES; class ++)
        load_best(results, match, class, progress);
    return true;
}

void results_free(struct results *results)
{
    task_drop(&results->rank_task);
    task_drop(&results->details_task);
    task_drop(&results->platinum.search);
    track_free(&results->ghost);
    ledger_free(&results->ledger);
}

/* The work of the task that reads a win's record back from the disk and finds its rank. */
struct rank_lookup {
    struct store *store;
    const struct host *host; /* NULL if the win does not rank */
    struct level *level;
    enum record_class class;
    double stored_score;    /* of the record on the disk, or NO_SCORE */
    int rank, player_count; /* 0 without a place on a leaderboard */
};

static void find_rank(void *context, struct progress *progress)
{
    struct rank_lookup *lookup = context;
    struct leaderboard leaderboard = {0};
    struct record record = {.score = NO_SCORE};
    if (store_wait(lookup->store, progress) &&
        record_load(lookup->store, lookup->level, lookup->class, &record, progress) &&
        lookup->host && leaderboard_load(&leaderboard, lookup->host, lookup->level, progress)) {
        lookup->rank = leaderboard_rank(&leaderboard, record.score);
        lookup->player_count =
            leaderboard.count + (leaderboard_find(&leaderboard, lookup->host->id) < 0);
    }
    lookup->stored_score = record.score;
    replay_free(&record.replay);
    leaderboard_free(&leaderboard);
}

static void free_rank_lookup(void *context)
{
    level_free(((struct rank_lookup *)context)->level);
}

static const struct task_type rank_task_type = {.label = N_("Finding your rank"),
                                                .size = sizeof(struct rank_lookup),
                                                .run = find_rank,
                                                .free = free_rank_lookup};

/* The work of the task that runs a win's play again, for its splits, its chart and its ghost. */
struct details_work {
    struct replay replay;
    bool is_best; /* it is to replace `best_win` */
    bool wants_chart, wants_ghost;
    struct win_details details;
    struct track ghost;
};

static void run_details(void *context, struct progress *progress)
{
    struct details_work *work = context;
    find_details(&work->details, &work->replay, work->wants_chart, progress);
    if (work->wants_ghost)
        track_from_replay(&work->ghost, &work->replay, progress);
}

static void free_details_work(void *context)
{
    struct details_work *work = context;
    replay_free(&work->replay);
    track_free(&work->ghost);
}

static const struct task_type details_task_type = {.label = N_("Tracing the ghost"),
                                                   .size = sizeof(struct details_work),
                                                   .run = run_details,
                                                   .free = free_details_work};

static void start_details(struct results *results, const struct match *match, struct tasks *tasks)
{
    const struct win_details *best = &results->best_win;
    struct details_work work = {.details = {record_class_of(&match->notes), results->summary.score,
                                            notes_marks(&match->notes)}};
    work.is_best = work.details.class == best->class ? work.details.score < best->score
                                                     : work.details.class < best->class;
    work.wants_chart = work.is_best && has_line_to_share(match);
    work.wants_ghost = work.is_best && races_own_best(match);
    if (work.is_best)
        results->best_win.chart.text[0] = '\0';
    task_drop(&results->details_task);
    if (replay_copy(&work.replay, &(struct replay){match->level, match->session.play}))
        results->details_task = task_start(tasks, &details_task_type, &work);
}

static void apply_details(struct results *results, struct details_work *work)
{
    struct win_summary *summary = &results->summary;
    splits_describe(&work->details.splits, &results->best_win.splits, summary->splits_text,
                    sizeof summary->splits_text);
    if (work->is_best)
        results->best_win = work->details;
    if (work->wants_ghost) {
        track_free(&results->ghost);
        results->ghost = work->ghost;
        work->ghost = (struct track){0};
    }
}

static enum medal best_medal(const struct results *results, const struct game *game)
{
    const struct platinum_goal *goal = &results->platinum;
    if (earns_platinum(goal->clean_score, platinum_limit(game, goal->solver_best, results->par)))
        return MEDAL_PLATINUM;
    return medal_for(results->best_win.score, results->par, &results->best_win.marks);
}

/*
 * Appends `line` to `lines`, in place of any earlier one for the same game and date, which are the
 * text up to the colon. If memory runs out, `lines` stays as it was.
 */
static void keep_line_to_share(struct buffer *lines, const char *line)
{
    struct buffer kept = {0};
    for (struct span rest = span_of(buffer_text(lines)); !span_is_empty(rest);) {
        struct span old = span_take_line(&rest);
        if (strncmp(old.start, line, strcspn(line, ":") + 1) != 0)
            buffer_format(&kept, "%.*s\n", (int)span_length(old), old.start);
    }
    buffer_format(&kept, "%s\n", line);
    if (kept.failed) {
        buffer_free(&kept);
        return;
    }
    buffer_free(lines);
    *lines = kept;
}

/* Writes the summary's line to share, which tells of the best win of a daily or a random level. */
static void write_line_to_share(struct results *results, const struct match *match)
{
    const struct day_result *day = ledger_day(&results->ledger, match->id.date);
    const struct game *game = match->level->game;
    const struct win_details *best = &results->best_win;
    const char *chart = best->chart.text;
    char result[WIN_PHRASE_SIZE];
    if (day)
        win_describe(game, day->score, day_medal(day), day_notes(day), result, sizeof result);
    else if (match->id.tag == LEVEL_SEEDED && chart[0])
        win_describe(game, best->score, best_medal(results, game), best->marks, result,
                     sizeof result);
    else
        return;
    text_format(results->summary.share_text, sizeof results->summary.share_text,
                "%s%s%s: %s %s%sshadechase play %s", translated(game->title), day ? " " : "",
                day ? date_text(day->date).text : "", result, chart, chart[0] ? " " : "",
                level_id_text(match->id).text);
    keep_line_to_share(results->exit_text, results->summary.share_text);
}

/* Returns whether a daily level was begun on its own date, and is won by the end of the next. */
static bool counts_for_streak(const struct results *results, const struct match *match)
{
    return match->notes.on_the_day && results->today <= date_add_days(match->id.date, 1);
}

/* Enters a daily level's win in the ledger, and writes the summary's streak. */
static void record_daily_result(struct results *results, const struct match *match)
{
    struct win_summary *summary = &results->summary;
    const struct game *game = match->level->game;
    int date = match->id.date;
    ledger_store_day(&results->ledger, results->store, game,
                     (struct day_result){.date = date,
                                         .score = summary->score,
                                         .par = results->par,
                                         .assistance = match->notes.assistance,
                                         .slowed = match->notes.slowed,
                                         .pauses = match->notes.pauses,
                                         .on_the_day = counts_for_streak(results, match)});
    int streak = ledger_streak(&results->ledger, results->today);
    if (!counts_for_streak(results, match))
        text_format(summary->run_text, sizeof summary->run_text,
                    _("A past day does not mend a streak."));
    else if (results->store)
        text_format(
            summary->run_text, sizeof summary->run_text,
            ngettext("Your streak is %d day.", "Your streak is %d days.", (unsigned long)streak),
            streak);
}

/* Enters the run so far in the ledger if it is fair, and describes the best run in the summary. */
static void record_run_result(struct results *results, const struct match *match)
{
    struct win_summary *summary = &results->summary;
    enum run_kind kind = match->mode->run_kind;
    struct run_best before = results->ledger.runs[kind];
    const struct run_best *best = &results->ledger.runs[kind];
    char text[WIN_PHRASE_SIZE];
    if (record_class_of(&match->notes) == RECORD_FAIR)
        ledger_store_run(&results->ledger, results->store, match->level->game, kind,
                         (struct run_best){match->mode->count_wins(match), match->notes.lives});
    run_describe(kind, *best, text, sizeof text);
    if (best->wins > 0 && results->store)
        text_format(summary->run_text, sizeof summary->run_text,
                    best->wins > before.wins || best->lives > before.lives
                        ? _("This is your best run: %s.")
                        : _("Your best run is %s."),
                    text);
}

/* A daily record takes `on_the_day` from the ledger, so that a later, better win still has it. */
static void store_record(const struct results *results, const struct match *match)
{
    const struct day_result *day = ledger_day(&results->ledger, match->id.date);
    struct notes notes = match->notes;
    notes.on_the_day = day && day->on_the_day;
    record_store_if_better(results->store, &match->session, &notes);
}

bool results_are_public(const struct match *match)
{
    return match->mode->records &&
           (level_id_is_portable(match->id) || match->id.tag == LEVEL_ENDLESS);
}

/* Returns whether the win belongs on the host's leaderboard. */
static bool is_ranked(const struct results *results, const struct match *match)
{
    return results->host && results->store && match->mode->has_leaderboard &&
           results_are_public(match) && record_class_of(&match->notes) == RECORD_FAIR;
}

static void start_rank_lookup(struct results *results, const struct match *match,
                              struct tasks *tasks)
{
    struct rank_lookup lookup = {.store = results->store,
                                 .host = is_ranked(results, match) ? results->host : NULL,
                                 .level = level_share(match->level),
                                 .class = record_class_of(&match->notes)};
    results->rank_task = task_start(tasks, &rank_task_type, &lookup);
}

/* Gives platinum to the latest win and to the day's result, where they are known to earn it. */
static void award_platinum(struct results *results, const struct match *match)
{
    const struct platinum_goal *goal = &results->platinum;
    const struct game *game = match->level->game;
    struct win_summary *summary = &results->summary;
    double limit = platinum_limit(game, goal->solver_best, results->par);
    summary->solver_best = goal->solver_best;
    summary->awaits_solver = goal->search != NULL;
    if (summary->is_clean && earns_platinum(summary->score, limit))
        summary->medal = MEDAL_PLATINUM;
    if (match->id.date && earns_platinum(goal->clean_score, limit))
        ledger_store_day(&results->ledger, results->store, game,
                         (struct day_result){.date = match->id.date,
                                             .score = goal->clean_score,
                                             .par = results->par,
                                             .has_platinum = true});
}

void results_record_win(struct results *results, const struct match *match, struct tasks *tasks)
{
    struct store *store = results->store;
    struct win_summary *summary = &results->summary;
    results_clear_summary(results);
    if (!match->mode->records)
        return;
    enum record_class class = record_class_of(&match->notes);
    double score = win_score(&match->session, &match->notes);
    double *best = &results->bests[class];
    bool beaten = !store || *best == NO_SCORE || score < *best;
    struct new_record new_record = {.id = match->id,
                                    .score = score,
                                    .former = *best,
                                    .is_from_race = match->mode->ghost == GHOSTS_OF_RACERS};
    *best = beaten ? score : *best;
    *summary = (struct win_summary){.game = match->level->game,
                                    .score = score,
                                    .best = *best,
                                    .par = results->par,
                                    .medal = medal_for(score, results->par, &match->notes),
                                    .is_clean = win_is_clean(&match->session.play, &match->notes),
                                    .is_record = beaten,
                                    .storage = store ? WIN_STORED : WIN_NOT_KEPT};
    notes_describe(&match->notes, summary->marks, sizeof summary->marks);
    if (results->host && results_are_public(match))
        contest_entry_make(results, match);
    if (match->id.date)
        record_daily_result(results, match);
    if (match->mode->run_kind)
        record_run_result(results, match);
    store_record(results, match);
    if (is_ranked(results, match))
        leaderboard_submit(results->host, store, match->level, beaten ? &new_record : NULL);
    if (is_ranked(results, match) || (beaten && store))
        start_rank_lookup(results, match, tasks);
    start_details(results, match, tasks);
    platinum_goal_add_win(&results->platinum,
                          &(struct replay){match->level, match->session.play, match->notes}, score,
                          results->par);
    platinum_goal_update(&results->platinum, match->level, store, tasks);
    award_platinum(results, match);
    write_line_to_share(results, match);
}

/* Corrects the summary and the best score by what the task found on the disk. */
static void apply_rank(struct results *results, const struct rank_lookup *lookup)
{
    struct win_summary *summary = &results->summary;
    bool is_missing = summary->is_record &&
                      (lookup->stored_score == NO_SCORE || lookup->stored_score > summary->best);
    summary->storage = is_missing ? WIN_NOT_STORED_YET : WIN_STORED;
    summary->rank = lookup->rank;
    summary->player_count = is_missing ? 0 : lookup->player_count;
    results->waits_for_retry = is_missing && store_is_retrying(lookup->store);
    if (summary->is_record)
        results->bests[lookup->class] = lookup->stored_score;
}

void results_update(struct results *results, const struct match *match, struct tasks *tasks)
{
    const struct rank_lookup *lookup = task_result(results->rank_task);
    struct details_work *details = task_result(results->details_task);
    if (lookup) {
        apply_rank(results, lookup);
        task_drop(&results->rank_task);
    }
    if (results->waits_for_retry && !store_is_retrying(results->store)) {
        results->waits_for_retry = false;
        start_rank_lookup(results, match, tasks);
    }
    bool has_searched =
        platinum_goal_update(&results->platinum, match->level, results->store, tasks);
    if (has_searched)
        award_platinum(results, match);
    if (details) {
        apply_details(results, details);
        task_drop(&results->details_task);
    }
    if (details || (has_searched && results->summary.game))
        write_line_to_share(results, match);
}

void results_clear_summary(struct results *results)
{
    task_drop(&results->rank_task);
    results->waits_for_retry = false;
    results->summary = (struct win_summary){0};
}

bool results_should_show_pack_totals(const struct results *results, const struct match *match)
{
    const struct pack *pack = match->id.pack;
    return pack && pack->is_series && match->mode->pack_end_message &&
           match_status(match) == STATUS_WON &&
           (!match_has_next(match) || (results->is_last_to_win && !match->mode->run_kind));
}
