#include "games/shade/blind_runner.h"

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

/* What the runner works with. */
struct runner {
    const struct level *level;
    struct garden measured; /* the level's garden, with routes even if the level needs none */
    struct routes *routes;  /* the memory of those routes */
    struct state *state;    /* where the runner is */
    struct state *trial;    /* where one more step would take it */
};

/* Puts the runner back at the start. An immune runner is not harmed by the sun. */
static void restart(const struct runner *runner, bool immune)
{
    memset(runner->state, 0, runner->level->state_size);
    shade_start(runner->level, runner->state);
    ((struct shade_state *)runner->state)->immune |= immune;
}

/* Returns the direction, with `gait` added, that takes a paper or leaves the shortest way to go. */
static input_bits best_step(const struct runner *runner, input_bits gait)
{
    const struct level *level = runner->level;
    input_bits best = 0;
    double least = 0;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        input_bits input = directions[i] | gait;
        memcpy(runner->trial, runner->state, level->state_size);
        if (shade_step(level, runner->trial, input).events & SHADE_TOOK_PAPER ||
            runner->trial->status == STATUS_WON)
            return input;
        const struct shade_state *after = (const struct shade_state *)runner->trial;
        double left = routes_length(&runner->measured, after->now.position, after->taken);
        if (left != ROUTE_UNKNOWN && (!best || left < least)) {
            best = input;
            least = left;
        }
    }
    return best;
}

/* Appends the shortest tour to `tour`. Returns false if it finds none or memory runs out. */
static bool find_tour(const struct runner *runner, input_bits gait, struct play *tour)
{
    restart(runner, true);
    while (runner->state->status == STATUS_PLAYING && tour->length < LONGEST_TOUR) {
        input_bits input = best_step(runner, gait);
        shade_step(runner->level, runner->state, input);
        if (!play_add(tour, input, 1))
            return false;
    }
    return runner->state->status == STATUS_WON;
}

/* Returns the least wait after which `tour` wins, or -1 if there is none. */
static int find_wait(const struct runner *runner, const struct play *tour)
{
    const struct level *level = runner->level;
    restart(runner, false);
    for (int wait = 0; wait <= LONGEST_WAIT; wait += WAIT_STEP) {
        memcpy(runner->trial, runner->state, level->state_size);
        for (size_t i = 0; i < tour->run_count; i++)
            level_hold_input(level, runner->trial, tour->runs[i].input, (int)tour->runs[i].count);
        if (runner->trial->status == STATUS_WON)
            return wait;
        level_hold_input(level, runner->state, 0, WAIT_STEP);
    }
    return -1;
}

/* Replaces `best` with the quickest win at `gait`, if there is one and it is quicker. */
static void try_gait(const struct runner *runner, input_bits gait, struct play *best)
{
    struct play tour = {0};
    int wait = find_tour(runner, gait, &tour) ? find_wait(runner, &tour) : -1;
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

/* Returns false if the garden cannot be measured or memory runs out. Call close_runner even so. */
static bool open_runner(struct runner *runner, const struct level *level)
{
    *runner = (struct runner){.level = level,
                              .measured = *(const struct garden *)level->data,
                              .state = memory_allocate(1, level->state_size),
                              .trial = memory_allocate(1, level->state_size)};
    size_t size = routes_size(&runner->measured);
    runner->routes = size ? memory_allocate(1, size) : NULL;
    return runner->state && runner->trial && runner->routes &&
           routes_measure(&runner->measured, runner->routes);
}

static void close_runner(struct runner *runner)
{
    free(runner->routes);
    free(runner->state);
    free(runner->trial);
}

bool blind_runner_play(const struct level *level, struct play *play, struct progress *progress)
{
    struct runner runner;
    if (open_runner(&runner, level)) {
        try_gait(&runner, SHADE_RUN, play);
        try_gait(&runner, 0, play);
    }
    close_runner(&runner);
    if (progress_is_cancelled(progress))
        play_free(play);
    return play->length > 0;
}

long blind_runner_tour_ticks(const struct level *level)
{
    struct runner runner;
    struct play tour = {0};
    long ticks =
        open_runner(&runner, level) && find_tour(&runner, SHADE_RUN, &tour) ? tour.length : 0;
    play_free(&tour);
    close_runner(&runner);
    return ticks;
}
