#include "search/trim.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

/* The working data for trimming one play. */
struct trimming {
    const struct search_request *request;
    struct play *play;    /* a run that has been dropped stays in it, with a count of 0 */
    struct state *before; /* the state before the run that is being cut */
    struct state *trial;
};

/* Returns whether the runs from `first` on lead from the state `before` to a win. */
static bool rest_wins(const struct trimming *trimming, size_t first)
{
    const struct level *level = trimming->request->level;
    struct state *state = memcpy(trimming->trial, trimming->before, level->state_size);
    long ticks = 0;
    for (size_t i = first; i < trimming->play->run_count && state->status == STATUS_PLAYING; i++) {
        struct input_run run = trimming->play->runs[i];
        for (; run.count > 0 && state->status == STATUS_PLAYING; run.count--, ticks++)
            level->game->step(level, state, run.input);
    }
    budget_spend(trimming->request->budget, 1 + ticks / FAIR_HOLD_TICKS);
    return state->status == STATUS_WON;
}

/* Takes `ticks` off a run if the play wins without them. Returns whether it did. */
static bool try_cut(const struct trimming *trimming, size_t index, uint32_t ticks)
{
    uint32_t *count = &trimming->play->runs[index].count;
    if (trimming->request->budget->exhausted ||
        (*count != ticks && *count < ticks + FAIR_HOLD_TICKS))
        return false;
    *count -= ticks;
    bool wins = rest_wins(trimming, index);
    *count += wins ? 0 : ticks;
    return wins;
}

/* Cuts each run as far as it will go, and appends it to `trimmed`. False if memory runs out. */
static bool cut_runs(const struct trimming *trimming, struct play *trimmed)
{
    static const uint32_t cuts[] = {8, 3, 1};
    const struct level *level = trimming->request->level;
    struct state *state = memcpy(trimming->before, trimming->request->from, level->state_size);
    for (size_t i = 0; i < trimming->play->run_count && state->status != STATUS_WON; i++) {
        const struct input_run *run = &trimming->play->runs[i];
        if (try_cut(trimming, i, run->count))
            continue;
        for (size_t cut = 0; cut < COUNT_OF(cuts);)
            cut += !try_cut(trimming, i, cuts[cut]);
        for (uint32_t tick = 0; tick < run->count && state->status != STATUS_WON; tick++) {
            level->game->step(level, state, run->input);
            if (!play_add(trimmed, run->input, 1))
                return false;
        }
    }
    return state->status == STATUS_WON;
}

void trim_play(const struct search_request *request, struct play *play)
{
    struct play draft = {0};
    struct trimming trimming = {.request = request,
                                .play = &draft,
                                .before = memory_allocate(1, request->level->state_size),
                                .trial = memory_allocate(1, request->level->state_size)};
    for (bool gained = trimming.before && trimming.trial; gained; play_free(&draft)) {
        struct play trimmed = {0};
        gained = play_copy(&draft, play) && cut_runs(&trimming, &trimmed) &&
                 trimmed.length < play->length;
        play_free(gained ? play : &trimmed);
        if (gained)
            *play = trimmed;
    }
    free(trimming.before);
    free(trimming.trial);
}
