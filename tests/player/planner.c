#include "player/planner.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "search/best_first.h"

/* In ticks. */
enum { HORIZON = 60, SHORTEST_PRESS = 3, LONGEST_AIM = 4, AIM_AHEAD = 9, SOLVER_REST = 20 };

enum { CHANGES_TRIED = 3, SOLVER_POSITIONS = 40000 };

/* A plan is good enough if it ends up no more than about this many ticks behind its promise. */
#define TOLERANCE 9.0
#define UNFINISHED 50.0
#define FATAL 1e6

/* Puts `added` ticks of an input in place of `removed` ticks of the plan. */
struct edit {
    int at, removed, added;
    input_bits input;
};

struct thought {
    struct planner *planner;
    const struct state *belief;
    int now;
    struct edit best;
    double best_cost;
};

input_bits planner_input(const struct planner *planner, int tick)
{
    return tick >= 0 && tick < planner->length ? planner->inputs[tick] : 0;
}

static double estimate_scratch(struct planner *planner)
{
    const struct search_heuristics *heuristics = planner->level->game->solver->heuristics;
    return heuristics->estimate(planner->level, planner->scratch, &planner->notes,
                                &(struct search_budget){0});
}

static void adopt(struct planner *planner, const struct state *from, int now,
                  const struct play *play)
{
    struct play_cursor cursor = {0};
    memcpy(planner->scratch, from, planner->level->state_size);
    planner->length = now;
    for (input_bits input = 0;
         planner->length < PLAN_MAX_TICKS && play_next(play, &cursor, &input);) {
        planner->level->game->step(planner->level, planner->scratch, input);
        planner->inputs[planner->length] = input;
        planner->promises[planner->length++] = (float)estimate_scratch(planner);
    }
}

bool planner_start(struct planner *planner, const struct level *level, const struct play *play)
{
    struct session start;
    memset(planner, 0, sizeof *planner);
    planner->level = level;
    planner->solved_tick = -SOLVER_REST;
    planner->scratch = malloc(level->state_size);
    if (!planner->scratch || !session_start(&start, level))
        return false;
    adopt(planner, start.state, 0, play);
    session_free(&start);
    return true;
}

void planner_free(struct planner *planner)
{
    free(planner->scratch);
    free(planner->notes);
}

/* How far an edited plan falls short of its promise at the horizon. */
static double cost_of(const struct thought *thought, struct edit edit)
{
    struct planner *planner = thought->planner;
    struct state *state = memcpy(planner->scratch, thought->belief, planner->level->state_size);
    int end = thought->now + HORIZON;
    for (int tick = thought->now; tick < end + edit.added - edit.removed; tick++) {
        input_bits input = edit.input;
        if (tick < edit.at || tick >= edit.at + edit.added)
            input =
                planner_input(planner, tick < edit.at ? tick : tick - edit.added + edit.removed);
        planner->level->game->step(planner->level, state, input);
        if (state->status != STATUS_PLAYING)
            return state->status == STATUS_WON ? 0 : FATAL - tick;
    }
    return estimate_scratch(planner) +
           (end < planner->length ? -planner->promises[end - 1] : UNFINISHED);
}

static void apply(struct planner *planner, struct edit edit)
{
    int from = min_int(edit.at + edit.removed, planner->length);
    int to = edit.at + edit.added;
    int kept = min_int(planner->length - from, PLAN_MAX_TICKS - to);
    float promise = edit.at < planner->length ? planner->promises[edit.at] : 0;
    if (kept < 0)
        return;
    for (int tick = planner->length; tick < edit.at; tick++)
        planner->inputs[tick] = 0;
    memmove(planner->inputs + to, planner->inputs + from, (size_t)kept * sizeof *planner->inputs);
    memmove(planner->promises + to, planner->promises + from,
            (size_t)kept * sizeof *planner->promises);
    for (int tick = edit.at; tick < to; tick++) {
        planner->inputs[tick] = edit.input;
        planner->promises[tick] = promise;
    }
    planner->length = to + kept;
}

/* Returns whether the best edit so far is good enough. */
static bool consider(struct thought *thought, struct edit edit)
{
    double cost = edit.at < thought->now ? FATAL : cost_of(thought, edit);
    if (cost < thought->best_cost - 1) {
        thought->best = edit;
        thought->best_cost = cost;
    }
    return thought->best_cost <= TOLERANCE;
}

/* The first tick from `tick` on whose input differs from the one before, or the horizon. */
static int next_change(const struct thought *thought, int tick)
{
    while (tick < thought->now + HORIZON &&
           planner_input(thought->planner, tick) == planner_input(thought->planner, tick - 1))
        tick++;
    return tick;
}

/* Moves one change of keys, and leaves the later ones at their ticks. */
static struct edit shifted(const struct planner *planner, int change, int shift)
{
    if (shift < 0)
        return (struct edit){change + shift, -shift, -shift, planner_input(planner, change)};
    return (struct edit){change, shift, shift, planner_input(planner, change - 1)};
}

static bool retime(struct thought *thought, int ticks)
{
    const struct planner *planner = thought->planner;
    int change = next_change(thought, thought->now);
    for (int i = 0; i < CHANGES_TRIED && change < thought->now + HORIZON / 2; i++) {
        if (consider(thought,
                     (struct edit){change, 0, ticks, planner_input(planner, change - 1)}) ||
            consider(thought, (struct edit){change - ticks, ticks}) ||
            consider(thought, shifted(planner, change, ticks)) ||
            consider(thought, shifted(planner, change, -ticks)))
            return true;
        change = next_change(thought, change + 1);
    }
    return consider(thought, (struct edit){thought->now, ticks}) ||
           consider(thought,
                    (struct edit){thought->now, 0, ticks, planner_input(planner, thought->now)});
}

static bool press_other_keys(struct thought *thought, int ticks)
{
    const struct search_heuristics *heuristics = thought->planner->level->game->solver->heuristics;
    for (size_t i = 0; i < heuristics->input_count; i++) {
        if (consider(thought, (struct edit){thought->now, 0, ticks, heuristics->inputs[i]}) ||
            consider(thought, (struct edit){thought->now, ticks, ticks, heuristics->inputs[i]}))
            return true;
    }
    return false;
}

/* A new timing for the keys already in mind comes before other keys, and a small change before a
 * large. */
static bool find_edit(struct thought *thought)
{
    static const int sizes[] = {1, 2, 3, 5, 8, 12};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (retime(thought, sizes[i]))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i] >= SHORTEST_PRESS && press_other_keys(thought, sizes[i]))
            return true;
    }
    return false;
}

/* A try is one life, so a way that begins with a rewind is none. */
static bool ask_solver(const struct thought *thought)
{
    struct planner *planner = thought->planner;
    const struct action *rewind = game_action(planner->level->game, ACTION_REWIND);
    struct play way = {0};
    if (thought->now < planner->solved_tick + SOLVER_REST)
        return false;
    planner->solved_tick = thought->now;
    struct search_request request = {.level = planner->level,
                                     .from = thought->belief,
                                     .budget = &(struct search_budget){SOLVER_POSITIONS},
                                     .style = STYLE_GENTLE};
    bool found = solve(request, &way) == VERDICT_WON && way.length > 0 &&
                 !(rewind && way.runs[0].input & rewind->input);
    if (found)
        adopt(planner, thought->belief, thought->now, &way);
    play_free(&way);
    return found;
}

static int leeway(const struct thought *thought, int change, int way)
{
    int shift = 0;
    while (shift < LONGEST_AIM && change + way * (shift + 1) >= thought->now &&
           cost_of(thought, shifted(thought->planner, change, way * (shift + 1))) <= TOLERANCE)
        shift++;
    return shift;
}

/* Aims the next change of keys at the middle of the moments that work, as a person would. */
static void aim(const struct thought *thought)
{
    struct planner *planner = thought->planner;
    int change = next_change(thought, max_int(thought->now + LONGEST_AIM, planner->aimed + 1));
    if (change > thought->now + AIM_AHEAD)
        return;
    int shift = (leeway(thought, change, 1) - leeway(thought, change, -1)) / 2;
    apply(planner, shifted(planner, change, shift));
    planner->aimed = max_int(change, change + shift);
}

void planner_think(struct planner *planner, const struct state *belief, int now)
{
    struct thought thought = {planner, belief, now, {now}};
    thought.best_cost = cost_of(&thought, thought.best);
    if (thought.best_cost <= TOLERANCE)
        aim(&thought);
    else if (find_edit(&thought) || !ask_solver(&thought))
        apply(planner, thought.best);
}
