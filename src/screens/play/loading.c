#include "screens/play/loading.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "levels/generated.h"
#include "levels/identify.h"
#include "levels/load.h"
#include "store/continued.h"
#include "store/daily_hints.h"
#include "store/own_packs.h"
#include "store/totals.h"
#include "store/won_day.h"
#include "system/wall_clock.h"

/* Finds the id of a level that was given without one, such as a save. */
static void identify_level(struct match_loading *loading, struct progress *progress)
{
    const struct results *results = &loading->results;
    struct match_request *request = &loading->request;
    const struct notes *notes = &request->replay.notes;
    /* A visitor's own level stays so, even if it is a copy of the host's under another name. */
    bool had_no_id = notes->expires && !notes->level_id[0] && !notes->round;
    if (!results->host)
        request->id =
            own_level_identify(results->library, results->store, &request->replay, progress);
    else if (!had_no_id)
        request->id = level_identify(results->library, &request->replay);
}

/* Loads a level that was given only by its id. */
static bool load_level(struct match_loading *loading, struct progress *progress)
{
    struct results *results = &loading->results;
    struct match_request *request = &loading->request;
    if (request->id.tag == LEVEL_WHOLE_PACK && store_wait(results->store, progress))
        request->id = first_level_to_play(results->store, results->library, request->id, progress);
    request->replay.level = won_day_level(results->store, request->id, &results->par, progress);
    if (request->replay.level)
        return true;
    /* A pack knows the pars of its levels. That of a generated level comes from its play. */
    enum load_parts parts = request->id.pack ? LOAD_LEVEL_ONLY : LOAD_WITH_PLAY;
    if (!level_load(results->library, request->id, parts, &request->replay, &loading->error,
                    progress))
        return false;
    if (request->replay.play.length > 0)
        replay_score(&request->replay, &results->par, progress);
    play_free(&request->replay.play);
    return true;
}

/* Returns when a saved match was begun, which its id starts with, or 0 for an empty id. */
static time_t time_of_save_id(const char *save_id)
{
    return (time_t)strtoll(save_id, NULL, 10);
}

/*
 * Returns whether the request is for a daily level that is begun on its own date, or for a save of
 * one that was. Saves of earlier releases lack the note that says so.
 */
static bool is_begun_on_its_day(const struct match_request *request, int today)
{
    const struct notes *notes = &request->replay.notes;
    int date = request->id.date;
    if (!date || !notes->save_id[0])
        return date && date == today;
    return date == today || notes->on_the_day ||
           date == wall_clock_date(time_of_save_id(notes->save_id));
}

/*
 * Marks the request if it continues a save for the second time. As after taking over from a replay,
 * the match is then no part of a run, whose later levels would not carry the mark.
 */
static void mark_second_start(struct match_loading *loading, struct progress *progress)
{
    struct store *store = loading->results.store;
    struct replay *replay = &loading->request.replay;
    struct notes *notes = &replay->notes;
    memcpy(loading->save_id, notes->save_id, sizeof loading->save_id);
    loading->is_second_start = store && notes->save_id[0] && store_wait(store, progress) &&
                               continued_has(store, replay->level->game, notes->save_id);
    if (!loading->is_second_start)
        return;
    notes->assistance |= ASSISTED_BY_DEMO;
    notes->arcade = false;
    notes->round = 0;
}

/* Makes hints last on a daily puzzle that is open, or that was when the saved match began. */
static void recall_daily_hint(struct match_loading *loading, struct progress *progress)
{
    struct match *match = &loading->match;
    const struct results *results = &loading->results;
    if (match->mode->records && (daily_puzzle_is_open(match->level, results->today) ||
                                 (daily_puzzle_date(match->level) && match->notes.on_the_day)))
        match_make_hints_last(match, daily_hint_was_given(results->store, match->level, progress));
}

static void load(void *context, struct progress *progress)
{
    struct match_loading *loading = context;
    loading->results.par = NO_SCORE;
    loading->took_over = loading->request.session.state != NULL;
    loading->was_given = loading->request.replay.level != NULL;
    if (!loading->was_given && !load_level(loading, progress))
        return;
    mark_second_start(loading, progress);
    if (loading->request.id.tag == LEVEL_UNKNOWN)
        identify_level(loading, progress);
    loading->request.replay.notes.on_the_day =
        is_begun_on_its_day(&loading->request, loading->results.today);
    if (!match_open(&loading->match, &loading->request, progress)) {
        (void)FAIL_MEMORY(&loading->error);
        return;
    }
    if (loading->match.session.play.length > 0)
        loading->results.attempt_start = time_of_save_id(loading->save_id);
    recall_daily_hint(loading, progress);
    if (loading->match.phase == PHASE_TITLE && store_wait(loading->results.store, progress))
        loading->novelties = novelties_find(loading->results.library, loading->results.store,
                                            loading->match.level, loading->match.id);
    if (!results_load(&loading->results, &loading->match, &loading->request.rival, progress))
        (void)FAIL_MEMORY(&loading->error);
}

static void free_loading(void *context)
{
    struct match_loading *loading = context;
    match_request_free(&loading->request);
    results_free(&loading->results);
    match_close(&loading->match);
}

/* Initialises a task type with the label `what` and the unit of progress `counted`. */
#define LOADING_TASK(what, counted)                                                                \
    {                                                                                              \
        .label = (what), .size = sizeof(struct match_loading), .run = load, .free = free_loading,  \
        .counts = (counted)                                                                        \
    }

const struct task_type *match_loading_task(const struct match_request *request)
{
    static const struct task_type replaying =
        LOADING_TASK(N_("Replaying the game"), COUNTS_NOTHING);
    static const struct task_type opening = LOADING_TASK(N_("Opening the level"), COUNTS_NOTHING);
    static const struct task_type daily =
        LOADING_TASK(N_("Making the daily level"), COUNTS_POSITIONS);
    static const struct task_type seeded =
        LOADING_TASK(N_("Making a level that can be won"), COUNTS_POSITIONS);
    if (request->replay.level)
        return &replaying;
    if (request->id.tag == LEVEL_DAILY)
        return &daily;
    return level_id_is_generated(request->id) ? &seeded : &opening;
}
