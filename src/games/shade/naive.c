#include "games/shade/naive.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "games/shade/routes.h"
#include "games/shade/rules.h"

/* The waits that are tried are the multiples of WAIT_STEP up to LONGEST_WAIT, in ticks. */
enum { WAIT_STEP = 6, LONGEST_WAIT = 30 * TICKS_PER_SECOND };

/* A tour that is longer than this many ticks is given up. */
enum { LONGEST_TOUR = 60 * TICKS_PER_SECOND };

static const input_bits directions[] = {
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT | INPUT_UP,
    INPUT_LEFT | INPUT_DOWN,
    INPUT_RIGHT | INPUT_UP,
    INPUT_RIGHT | INPUT_DOWN,
};

/* The working data of the naive player. */
struct naive_search {
    const struct level *level;
    struct garden measured; /* the level's garden, with routes even if the level needs none */
    struct routes *routes;  /* the memory of those routes */
    struct state *state;    /* where the player is */
    struct state *trial;    /* where one more step would take it */
};

/* Puts the player back at the start. An immune player is not harmed by the sun. */
static void restart(const struct naive_search *naive, bool immune)
{
    memset(naive->state, 0, naive->level->state_size);
    shade_start(naive->level, naive->state);
    ((struct shade_state *)naive->state)->immune |= immune;
}

/* Returns the direction that takes a paper or leaves the least way to go, with `run` added. */
static input_bits best_step(const struct naive_search *naive, input_bits run)
{
    const struct level *level = naive->level;
    input_bits best = 0;
    double least = 0;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        input_bits input = directions[i] | run;
        memcpy(naive->trial, naive->state, level->state_size);
        if (shade_step(level, naive->trial, input).events & SHADE_TOOK_PAPER ||
            naive->trial->status == STATUS_WON)
            return input;
        const struct shade_state *after = (const struct shade_state *)naive->trial;
        double left = routes_length(&naive->measured, after->now.position, after->taken);
        if (left != ROUTE_UNKNOWN && (!best || left < least)) {
            best = input;
            least = left;
        }
    }
    return best;
}

/*
 * Appends the shortest tour to `tour`. `run` is SHADE_RUN, or 0 to walk. Returns false if it finds
 * none or memory runs out.
 */
static bool find_tour(const struct naive_search *naive, input_bits run, struct play *tour)
{
    restart(naive, true);
    while (naive->state->status == STATUS_PLAYING && tour->length < LONGEST_TOUR) {
        input_bits input = best_step(naive, run);
        shade_step(naive->level, naive->state, input);
        if (!play_add(tour, input, 1))
            return false;
    }
    return naive->state->status == STATUS_WON;
}

/* Returns the least wait after which `tour` wins, or -1 if there is none. */
static int find_wait(const struct naive_search *naive, const struct play *tour)
{
    const struct level *level = naive->level;
    restart(naive, false);
    for (int wait = 0; wait <= LONGEST_WAIT; wait += WAIT_STEP) {
        memcpy(naive->trial, naive->state, level->state_size);
        for (size_t i = 0; i < tour->run_count; i++)
            level_hold_input(level, naive->trial, tour->runs[i].input, (int)tour->runs[i].count);
        if (naive->trial->status == STATUS_WON)
            return wait;
        level_hold_input(level, naive->state, 0, WAIT_STEP);
    }
    return -1;
}

/* Replaces `best` with the quickest win by the tour with `run` held, if that is quicker. */
static void try_tour(const struct naive_search *naive, input_bits run, struct play *best)
{
    struct play tour = {0};
    int wait = find_tour(naive, run, &tour) ? find_wait(naive, &tour) : -1;
    if (wait >= 0 && (best->length == 0 || wait + tour.length < best->length)) {
        play_free(best);
        bool good = wait == 0 || play_add(best, 0, wait);
        for (size_t i = 0; good && i < tour.run_count; i++)
            good = play_add(best, tour.runs[i].input, tour.runs[i].count);
        if (!good)
            play_free(best);
    }
    play_free(&tour);
}

/* Returns false if the garden cannot be measured or memory runs out. Call close_naive even so. */
static bool open_naive(struct naive_search *naive, const struct level *level)
{
    *naive = (struct naive_search){.level = level,
                                   .measured = *(const struct garden *)level->data,
                                   .state = memory_allocate(1, level->state_size),
                                   .trial = memory_allocate(1, level->state_size)};
    size_t size = routes_size(&naive->measured);
    naive->routes = size ? memory_allocate(1, size) : NULL;
    return naive->state && naive->trial && naive->routes &&
           routes_measure(&naive->measured, naive->routes);
}

static void close_naive(struct naive_search *naive)
{
    free(naive->routes);
    free(naive->state);
    free(naive->trial);
}

bool shade_play_naively(const struct level *level, struct play *play, struct progress *progress)
{
    struct naive_search naive;
    if (open_naive(&naive, level)) {
        try_tour(&naive, SHADE_RUN, play);
        try_tour(&naive, 0, play);
    }
    close_naive(&naive);
    if (progress_is_cancelled(progress))
        play_free(play);
    return play->length > 0;
}

long shade_tour_ticks(const struct level *level)
{
    struct naive_search naive;
    struct play tour = {0};
    long ticks = open_naive(&naive, level) && find_tour(&naive, SHADE_RUN, &tour) ? tour.length : 0;
    play_free(&tour);
    close_naive(&naive);
    return ticks;
}
