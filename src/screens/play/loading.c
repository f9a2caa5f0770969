#include "screens/play/loading.h"

#include "base/language.h"
#include "ui/level_fetch.h"

static void load(void *context, struct progress *progress)
{
    struct loading *loading = context;
    struct level_choice *choice = &loading->order.level;
    loading->results.par = NO_SCORE;
    loading->took_over = loading->order.session.state != NULL;
    if (!level_fetch(choice, loading->results.source, &loading->error, progress))
        return;
    if (choice->origin == LEVEL_DAILY || choice->origin == LEVEL_ENDLESS)
        replay_score(&choice->replay, &loading->results.par, progress);
    /* A level that was not given comes with its solution, from which nobody wants to go on. */
    if (choice->origin != LEVEL_GIVEN)
        play_free(&choice->replay.play);
    if (match_open(&loading->match, &loading->order, progress))
        results_load(&loading->results, &loading->match, &loading->order.rival, progress);
    else
        (void)FAIL_MEMORY(&loading->error);
}

static void free_loading(void *context)
{
    struct loading *loading = context;
    match_request_free(&loading->order);
    results_free(&loading->results);
    match_close(&loading->match);
}

const struct task_type *loading_task(const struct match_request *order)
{
    static const struct task_type tasks[] = {
        [LEVEL_GIVEN] = {.label = N_("Replaying the game"),
                         .size = sizeof(struct loading),
                         .run = load,
                         .free = free_loading},
        [LEVEL_IN_PACK] = {.label = N_("Opening the level"),
                           .size = sizeof(struct loading),
                           .run = load,
                           .free = free_loading},
        [LEVEL_DAILY] = {.label = N_("Making the daily level"),
                         .size = sizeof(struct loading),
                         .run = load,
                         .free = free_loading,
                         .counts = COUNTS_POSITIONS},
        [LEVEL_ENDLESS] = {.label = N_("Making a level that can be won"),
                           .size = sizeof(struct loading),
                           .run = load,
                           .free = free_loading,
                           .counts = COUNTS_POSITIONS},
    };
    return &tasks[order->level.origin];
}
