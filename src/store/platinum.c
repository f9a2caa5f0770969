#include "store/platinum.h"

#include <inttypes.h>

#include "search/solver_best.h"
#include "store/quota.h"
#include "system/file.h"

/* The file's name within the state folder, from the game's id and the level's fingerprint. */
#define BEST_FILE "solver-bests/%s-%016" PRIx64

/* Returns a zeroed result for a damaged file, which another search then replaces. */
static struct solver_best read_best(struct span text)
{
    double score = 0;
    struct span line = span_take_line(&text);
    if (!span_to_number(span_take_until(&line, " "), &score) || (score < 0 && score != NO_SCORE))
        return (struct solver_best){0};
    return (struct solver_best){score, span_is(span_trim(line), "proven")};
}

struct solver_best solver_best_load(const struct store *store, const struct level *level)
{
    struct solver_best best = shipped_solver_best(level);
    if (best.score != 0 || !store || !store->state.text[0])
        return best;
    struct path path = store->state;
    struct buffer text = {0};
    if (path_extend(&path, "/" BEST_FILE, level->game->id, level_fingerprint(level)) &&
        file_read(path.text, &text))
        best = read_best(span_of(buffer_text(&text)));
    buffer_free(&text);
    return best;
}

static bool run_store(struct store *store, struct store_job *job)
{
    return quota_make_room_for_job(store, job) && file_replace(&job->path, &job->text);
}

void solver_best_store(struct store *store, const struct level *level, struct solver_best best)
{
    struct store_job *job =
        store_job_new(store, BEST_FILE, level->game->id, level_fingerprint(level));
    if (!job)
        return;
    job->run = run_store;
    buffer_format(&job->text, "%.17g%s\n", best.score, best.proven ? " proven" : "");
    store_submit(store, job);
}

enum medal record_medal(const struct store *store, const struct record *record, double par)
{
    const struct replay *win = &record->replay;
    enum medal medal = medal_for(record->score, par, &win->notes);
    if (medal != MEDAL_GOLD || !win_is_clean(&win->play, &win->notes))
        return medal;
    double limit = platinum_limit(win->level->game, solver_best_load(store, win->level), par);
    return earns_platinum(record->score, limit) ? MEDAL_PLATINUM : MEDAL_GOLD;
}
