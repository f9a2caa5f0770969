#include "screens/play/results.h"

#include <string.h>

#include "base/date.h"
#include "base/language.h"
#include "host/scores/leaderboard.h"
#include "levels/load.h"
#include "search/generator.h"
#include "store/totals.h"

/* On a board, the ghost of one's best would give the solution away. */
static bool races_own_best(const struct match *match)
{
    return match->mode->ghost == GHOST_OF_OWN_BEST && match->level->game->real_time;
}

static void load_best(struct results *results, const struct match *match, enum record_class class,
                      struct progress *progress)
{
    struct record best;
    if (record_load(results->store, match->level, class, &best, progress) &&
        races_own_best(match) && class < results->ghost_class) {
        track_from_replay(&results->ghost, &best.replay, progress);
        results->ghost_class = class;
    }
    results->bests[class] = best.score;
    replay_free(&best.replay);
}

/* It also finds out which of the levels that come next are bad, so that they are passed over. */
static void look_through_pack(struct results *results, const struct match *match,
                              struct progress *progress)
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

void results_load(struct results *results, const struct match *match, const struct play *rival,
                  struct progress *progress)
{
    results->ghost_class = RECORD_CLASSES;
    if (match->mode->ghost == GHOST_OF_RIVAL)
        track_from_replay(&results->ghost, &(struct replay){match->level, *rival}, progress);
    if (!match->mode->records || !store_wait(results->store, progress))
        return;
    if (match->id.pack)
        look_through_pack(results, match, progress);
    else if (match->id.date && results->par == NO_SCORE)
        results->par = generated_par(match->level, progress);
    if (match->id.date || match->mode->run)
        ledger_load(&results->ledger, results->store, match->level->game, progress);
    for (enum record_class class = 0; class < RECORD_CLASSES; class ++)
        load_best(results, match, class, progress);
}

void results_free(struct results *results)
{
    task_drop(&results->ranking);
    task_drop(&results->tracing);
    track_free(&results->ghost);
    ledger_free(&results->ledger);
}

/* What became of a win. */
struct ranking {
    struct store *store;
    const struct host *host; /* NULL if the win does not rank */
    struct level *level;
    enum record_class class;
    double stored;   /* the record that is on the disk */
    int rank, count; /* 0 without a place on a leaderboard */
};

static void find_rank(void *context, struct progress *progress)
{
    struct ranking *ranking = context;
    struct leaderboard places = {0};
    struct record record = {.score = NO_SCORE};
    if (store_wait(ranking->store, progress) &&
        record_load(ranking->store, ranking->level, ranking->class, &record, progress) &&
        ranking->host && leaderboard_load(&places, ranking->host, ranking->level, progress)) {
        ranking->rank = leaderboard_rank(&places, record.score);
        ranking->count = places.count + (leaderboard_find(&places, ranking->host->id) < 0);
    }
    ranking->stored = record.score;
    replay_free(&record.replay);
    leaderboard_free(&places);
}

static void free_ranking(void *context)
{
    level_free(((struct ranking *)context)->level);
}

static const struct task_type ranking_task = {.label = N_("Finding your rank"),
                                              .size = sizeof(struct ranking),
                                              .run = find_rank,
                                              .free = free_ranking};

struct tracing {
    struct replay replay;
    struct track ghost;
};

static void trace(void *context, struct progress *progress)
{
    struct tracing *tracing = context;
    track_from_replay(&tracing->ghost, &tracing->replay, progress);
}

static void free_tracing(void *context)
{
    struct tracing *tracing = context;
    replay_free(&tracing->replay);
    track_free(&tracing->ghost);
}

static const struct task_type tracing_task = {.label = N_("Tracing the ghost"),
                                              .size = sizeof(struct tracing),
                                              .run = trace,
                                              .free = free_tracing};

static void renew_ghost(struct results *results, const struct match *match, struct tasks *tasks)
{
    struct tracing tracing = {0};
    if (!replay_copy(&tracing.replay, &(struct replay){match->level, match->session.play}))
        return;
    task_drop(&results->tracing);
    results->tracing = task_start(tasks, &tracing_task, &tracing);
    results->ghost_class = record_class_of(&match->notes);
}

static void enter_day(struct results *results, const struct match *match)
{
    struct appraisal *appraisal = &results->appraisal;
    const struct game *game = match->level->game;
    int date = match->id.date;
    char result[APPRAISAL_PHRASE_SIZE];
    ledger_enter_day(&results->ledger, results->store, game,
                     (struct day_result){.date = date,
                                         .score = appraisal->score,
                                         .par = results->par,
                                         .assistance = match->notes.assistance,
                                         .slowed = match->notes.slowed,
                                         .on_the_day = date == results->today});
    const struct day_result *best = ledger_day(&results->ledger, date);
    int streak = ledger_streak(&results->ledger, results->today);
    if (!best)
        return;
    day_describe(game, best, result, sizeof result);
    text_format(appraisal->share, sizeof appraisal->share, "shadechase %s %s: %s",
                translated(game->title), date_text(date).text, result);
    if (date != results->today)
        text_format(appraisal->run, sizeof appraisal->run, _("A past day does not mend a streak."));
    else if (results->store)
        text_format(
            appraisal->run, sizeof appraisal->run,
            ngettext("Your streak is %d day.", "Your streak is %d days.", (unsigned long)streak),
            streak);
}

static void enter_run(struct results *results, const struct match *match)
{
    struct appraisal *appraisal = &results->appraisal;
    enum run_kind kind = match->mode->run;
    struct run_best before = results->ledger.runs[kind];
    const struct run_best *best = &results->ledger.runs[kind];
    char text[APPRAISAL_PHRASE_SIZE];
    if (record_class_of(&match->notes) == RECORD_FAIR)
        ledger_enter_run(&results->ledger, results->store, match->level->game, kind,
                         (struct run_best){match->mode->wins(match), match->notes.lives});
    run_describe(kind, *best, text, sizeof text);
    if (best->wins > 0 && results->store)
        text_format(appraisal->run, sizeof appraisal->run,
                    best->wins > before.wins || best->lives > before.lives
                        ? _("This is your best run: %s.")
                        : _("Your best run is %s."),
                    text);
}

static bool ranks(const struct results *results, const struct match *match)
{
    return results->host && results->store && match->mode->ranks &&
           record_class_of(&match->notes) == RECORD_FAIR;
}

static void start_ranking(struct results *results, const struct match *match, struct tasks *tasks)
{
    struct ranking ranking = {.store = results->store,
                              .host = ranks(results, match) ? results->host : NULL,
                              .level = level_share(match->level),
                              .class = record_class_of(&match->notes)};
    results->ranking = task_start(tasks, &ranking_task, &ranking);
}

void results_take_win(struct results *results, const struct match *match, struct tasks *tasks)
{
    struct store *store = results->store;
    struct appraisal *appraisal = &results->appraisal;
    results_forget_appraisal(results);
    if (!match->mode->records)
        return;
    enum record_class class = record_class_of(&match->notes);
    double score = match->level->game->score(match->session.state);
    double *best = &results->bests[class];
    bool beaten = !store || *best == NO_SCORE || score < *best;
    *best = beaten ? score : *best;
    *appraisal = (struct appraisal){.game = match->level->game,
                                    .score = score,
                                    .best = *best,
                                    .par = results->par,
                                    .medal = medal_for(score, results->par, &match->notes),
                                    .is_record = beaten,
                                    .keeping = store ? KEPT : NOT_KEPT};
    notes_describe(&match->notes, appraisal->marks, sizeof appraisal->marks);
    if (match->id.date)
        enter_day(results, match);
    if (match->mode->run)
        enter_run(results, match);
    record_offer(store, &match->session, &match->notes);
    if (ranks(results, match))
        leaderboard_enter(results->host, store, match->level, beaten ? score : NO_SCORE);
    if (ranks(results, match) || (beaten && store))
        start_ranking(results, match, tasks);
    if (beaten && class <= results->ghost_class && races_own_best(match))
        renew_ghost(results, match, tasks);
}

static void take_rank(struct results *results, const struct ranking *ranking)
{
    struct appraisal *appraisal = &results->appraisal;
    bool is_missing =
        appraisal->is_record && (ranking->stored == NO_SCORE || ranking->stored > appraisal->best);
    appraisal->keeping = is_missing ? NOT_STORED_YET : KEPT;
    appraisal->rank = ranking->rank;
    appraisal->count = is_missing ? 0 : ranking->count;
    results->awaits_store = is_missing && store_is_behind(ranking->store);
    if (appraisal->is_record)
        results->bests[ranking->class] = ranking->stored;
}

void results_update(struct results *results, const struct match *match, struct tasks *tasks)
{
    const struct ranking *ranking = task_result(results->ranking);
    struct tracing *tracing = task_result(results->tracing);
    if (ranking) {
        take_rank(results, ranking);
        task_drop(&results->ranking);
    }
    if (results->awaits_store && !store_is_behind(results->store)) {
        results->awaits_store = false;
        start_ranking(results, match, tasks);
    }
    if (tracing) {
        track_free(&results->ghost);
        results->ghost = tracing->ghost;
        tracing->ghost = (struct track){0};
        task_drop(&results->tracing);
    }
}

void results_forget_appraisal(struct results *results)
{
    task_drop(&results->ranking);
    results->awaits_store = false;
    results->appraisal = (struct appraisal){0};
}

bool results_end_pack(const struct results *results, const struct match *match)
{
    const struct pack *pack = match->id.pack;
    return pack && pack->is_series && match->mode->last_remark &&
           match_status(match) == STATUS_WON &&
           (!match_has_next(match) || (results->is_last_to_win && !match->mode->run));
}
