#include "screens/play/results.h"

#include <string.h>

#include "host/leaderboard.h"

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
        ghost_trace(&results->ghost, &best.replay, progress);
        results->ghost_class = class;
    }
    results->bests[class] = best.score;
    replay_free(&best.replay);
}

void results_load(struct results *results, const struct catalogue *catalogue,
                  const struct match *match, const struct play *rival, struct progress *progress)
{
    results->ghost_class = RECORD_CLASSES;
    if (match->mode->ghost == GHOST_OF_RIVAL)
        ghost_trace(&results->ghost, &(struct replay){match->level, *rival}, progress);
    if (!match->mode->records)
        return;
    results->par = catalogue_par(catalogue, match->ref);
    for (enum record_class class = 0; class < RECORD_CLASSES; class ++)
        load_best(results, match, class, progress);
}

void results_free(struct results *results)
{
    task_drop(&results->ranking);
    task_drop(&results->tracing);
    ghost_free(&results->ghost);
}

#define NEW_RECORD "New record"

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

static const struct task_type ranking_task = {"Finding your rank", sizeof(struct ranking),
                                              find_rank, free_ranking};

struct tracing {
    struct replay replay;
    struct ghost ghost;
};

static void trace(void *context, struct progress *progress)
{
    struct tracing *tracing = context;
    ghost_trace(&tracing->ghost, &tracing->replay, progress);
}

static void free_tracing(void *context)
{
    struct tracing *tracing = context;
    replay_free(&tracing->replay);
    ghost_free(&tracing->ghost);
}

static const struct task_type tracing_task = {"Tracing the ghost", sizeof(struct tracing), trace,
                                              free_tracing};

static void renew_ghost(struct results *results, const struct match *match, struct tasks *tasks)
{
    struct tracing tracing = {0};
    if (!replay_copy(&tracing.replay, &(struct replay){match->level, match->session.play}))
        return;
    task_drop(&results->tracing);
    results->tracing = task_start(tasks, &tracing_task, &tracing);
    results->ghost_class = record_class_of(&match->notes);
}

static void write_verdict(struct results *results, const struct match *match, bool beaten)
{
    const struct game *game = match->level->game;
    enum medal medal = medal_for(game->score(match->session.state), results->par, &match->notes);
    struct score_text best = score_text(game, results->bests[record_class_of(&match->notes)], true);
    char *verdict = results->verdict;
    size_t size = sizeof results->verdict;
    char marks[48];
    notes_describe(&match->notes, marks, sizeof marks);

    if (beaten)
        text_format(verdict, size, results->store ? NEW_RECORD ": %s" : "Not kept: %s", best.text);
    else
        text_format(verdict, size, "Your best is %s", best.text);
    if (marks[0])
        text_append(verdict, size, " (%s)", marks);
    if (results->par != NO_SCORE)
        text_append(verdict, size, ". Par is %s", score_text(game, results->par, true).text);
    if (medal != MEDAL_NONE)
        text_append(verdict, size, ", and this earns %s", medal_names[medal]);
    text_append(verdict, size, ".");
}

void results_take_win(struct results *results, const struct match *match, struct tasks *tasks)
{
    results_forget_verdict(results);
    if (!match->mode->records)
        return;
    enum record_class class = record_class_of(&match->notes);
    double score = match->level->game->score(match->session.state);
    double *best = &results->bests[class];
    bool beaten = !results->store || *best == NO_SCORE || score < *best;
    if (beaten)
        *best = score;
    record_offer(results->store, &match->session, &match->notes);
    write_verdict(results, match, beaten);
    bool ranks = results->host && results->store && match->mode->ranks && class == RECORD_FAIR;
    if (ranks)
        leaderboard_enter(results->host, results->store, match->level);
    if (ranks || (beaten && results->store))
        results->ranking =
            task_start(tasks, &ranking_task,
                       &(struct ranking){results->store, ranks ? results->host : NULL,
                                         level_share(match->level), class});
    if (beaten && class <= results->ghost_class && races_own_best(match))
        renew_ghost(results, match, tasks);
}

static void take_rank(struct results *results, const struct ranking *ranking)
{
    char *verdict = results->verdict;
    char rest[sizeof results->verdict];
    bool is_missing =
        ranking->stored == NO_SCORE || ranking->stored > results->bests[ranking->class];
    if (is_missing && strncmp(verdict, NEW_RECORD, strlen(NEW_RECORD)) == 0) {
        text_format(rest, sizeof rest, "%s", verdict + strlen(NEW_RECORD));
        text_format(verdict, sizeof rest, "Not stored so far%s", rest);
        results->bests[ranking->class] = ranking->stored;
    } else if (ranking->count > 0) {
        text_append(verdict, sizeof rest, " You are number %d of %d here.", ranking->rank,
                    ranking->count);
    }
}

void results_tend(struct results *results)
{
    const struct ranking *ranking = task_result(results->ranking);
    struct tracing *tracing = task_result(results->tracing);
    if (ranking) {
        take_rank(results, ranking);
        task_drop(&results->ranking);
    }
    if (tracing) {
        ghost_free(&results->ghost);
        results->ghost = tracing->ghost;
        tracing->ghost = (struct ghost){0};
        task_drop(&results->tracing);
    }
}

void results_forget_verdict(struct results *results)
{
    task_drop(&results->ranking);
    results->verdict[0] = '\0';
}
