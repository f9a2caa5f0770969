#include "player/planner.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "search/best_first.h"

/* In ticks. */
enum { HORIZON = 60, SHORTEST_PRESS = 3, LONGEST_AIM = 4, AIM_AHEAD = 9, SOLVER_REST = 20 };

enum { CHANGES_TRIED = 3, SOLVER_POSITIONS = 40000 };

/* A plan is good enough if it ends up no more than about this many ticks behind its estimate. */
#define TOLERANCE 9.0

/* The cost of a plan that runs out before it wins. */
#define UNFINISHED 50.0

/* The cost of a plan that loses. */
#define FATAL 1e6

/* Puts `added` ticks of an input in place of `removed` ticks of the plan. */
struct edit {
    int at, removed, added;
    input_bits input;
};

/* The search for the best edit at one tick. */
struct revision {
    struct planner *planner;
    const struct state *present;
    int now;
    struct edit best;
    double best_cost;
};

static struct edit insertion(int at, int ticks, input_bits input)
{
    return (struct edit){.at = at, .added = ticks, .input = input};
}

static struct edit deletion(int at, int ticks)
{
    return (struct edit){.at = at, .removed = ticks};
}

static struct edit replacement(int at, int ticks, input_bits input)
{
    return (struct edit){.at = at, .removed = ticks, .added = ticks, .input = input};
}

input_bits planner_input(const struct planner *planner, int tick)
{
    return tick >= 0 && tick < planner->length ? planner->inputs[tick] : 0;
}

static double estimate_scratch(struct planner *planner)
{
    const struct search_heuristics *heuristics = planner->level->game->solver->heuristics;
    return heuristics->estimate(planner->level, planner->scratch, &planner->estimate_cache,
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
        planner->estimates[planner->length++] = (float)estimate_scratch(planner);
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
    free(planner->estimate_cache);
}

/* How far an edited plan falls short of its estimate at the horizon. */
static double cost_of(const struct revision *revision, struct edit edit)
{
    struct planner *planner = revision->planner;
    struct state *state = memcpy(planner->scratch, revision->present, planner->level->state_size);
    int end = revision->now + HORIZON;
    for (int tick = revision->now; tick < end + edit.added - edit.removed; tick++) {
        input_bits input = edit.input;
        if (tick < edit.at || tick >= edit.at + edit.added)
            input =
                planner_input(planner, tick < edit.at ? tick : tick - edit.added + edit.removed);
        planner->level->game->step(planner->level, state, input);
        if (state->status != STATUS_PLAYING)
            return state->status == STATUS_WON ? 0 : FATAL - tick;
    }
    return estimate_scratch(planner) +
           (end < planner->length ? -planner->estimates[end - 1] : UNFINISHED);
}

static void apply(struct planner *planner, struct edit edit)
{
    int from = min_int(edit.at + edit.removed, planner->length);
    int to = edit.at + edit.added;
    int kept = min_int(planner->length - from, PLAN_MAX_TICKS - to);
    float estimate = edit.at < planner->length ? planner->estimates[edit.at] : 0;
    if (kept < 0)
        return;
    for (int tick = planner->length; tick < edit.at; tick++)
        planner->inputs[tick] = 0;
    memmove(planner->inputs + to, planner->inputs + from, (size_t)kept * sizeof *planner->inputs);
    memmove(planner->estimates + to, planner->estimates + from,
            (size_t)kept * sizeof *planner->estimates);
    for (int tick = edit.at; tick < to; tick++) {
        planner->inputs[tick] = edit.input;
        planner->estimates[tick] = estimate;
    }
    planner->length = to + kept;
}

/* Returns whether the best edit so far is good enough. */
static bool consider(struct revision *revision, struct edit edit)
{
    double cost = edit.at < revision->now ? FATAL : cost_of(revision, edit);
    if (cost < revision->best_cost - 1) {
        revision->best = edit;
        revision->best_cost = cost;
    }
    return revision->best_cost <= TOLERANCE;
}

/* The first tick from `tick` on whose input differs from the one before, or the horizon. */
static int next_change(const struct revision *revision, int tick)
{
    while (tick < revision->now + HORIZON &&
           planner_input(revision->planner, tick) == planner_input(revision->planner, tick - 1))
        tick++;
    return tick;
}

/* Moves one change of keys, and leaves the later ones at their ticks. */
static struct edit shifted(const struct planner *planner, int change, int shift)
{
    if (shift < 0)
        return replacement(change + shift, -shift, planner_input(planner, change));
    return replacement(change, shift, planner_input(planner, change - 1));
}

static bool retime(struct revision *revision, int ticks)
{
    const struct planner *planner = revision->planner;
    int change = next_change(revision, revision->now);
    for (int i = 0; i < CHANGES_TRIED && change < revision->now + HORIZON / 2; i++) {
        if (consider(revision, insertion(change, ticks, planner_input(planner, change - 1))) ||
            consider(revision, deletion(change - ticks, ticks)) ||
            consider(revision, shifted(planner, change, ticks)) ||
            consider(revision, shifted(planner, change, -ticks)))
            return true;
        change = next_change(revision, change + 1);
    }
    return consider(revision, deletion(revision->now, ticks)) ||
           consider(revision,
                    insertion(revision->now, ticks, planner_input(planner, revision->now)));
}

static bool press_other_keys(struct revision *revision, int ticks)
{
    const struct search_heuristics *heuristics = revision->planner->level->game->solver->heuristics;
    for (size_t i = 0; i < heuristics->input_count; i++) {
        if (consider(revision, insertion(revision->now, ticks, heuristics->inputs[i])) ||
            consider(revision, replacement(revision->now, ticks, heuristics->inputs[i])))
            return true;
    }
    return false;
}

/* Tries a new timing of the planned keys before other keys, and small edits before large ones. */
static bool find_edit(struct revision *revision)
{
    static const int sizes[] = {1, 2, 3, 5, 8, 12};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (retime(revision, sizes[i]))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (sizes[i] >= SHORTEST_PRESS && press_other_keys(revision, sizes[i]))
            return true;
    }
    return false;
}

/*
 * Adopts a new plan from the solver. A try has one life, so one that begins by rewinding is
 * refused.
 */
static bool ask_solver(const struct revision *revision)
{
    struct planner *planner = revision->planner;
    const struct action *rewind = game_action(planner->level->game, ACTION_REWIND);
    struct play way = {0};
    if (revision->now < planner->solved_tick + SOLVER_REST)
        return false;
    planner->solved_tick = revision->now;
    struct search_request request = {.level = planner->level,
                                     .from = revision->present,
                                     .budget = &(struct search_budget){SOLVER_POSITIONS},
                                     .style = STYLE_GENTLE};
    bool found = solve(request, &way) == VERDICT_WON && way.length > 0 &&
                 !(rewind && way.runs[0].input & rewind->input);
    if (found)
        adopt(planner, revision->present, revision->now, &way);
    play_free(&way);
    return found;
}

static int leeway(const struct revision *revision, int change, int way)
{
    int shift = 0;
    while (shift < LONGEST_AIM && change + way * (shift + 1) >= revision->now &&
           cost_of(revision, shifted(revision->planner, change, way * (shift + 1))) <= TOLERANCE)
        shift++;
    return shift;
}

/* Aims the next change of keys at the middle of the moments that work, as a person would. */
static void aim(const struct revision *revision)
{
    struct planner *planner = revision->planner;
    int change = next_change(revision, max_int(revision->now + LONGEST_AIM, planner->aimed + 1));
    if (change > revision->now + AIM_AHEAD)
        return;
    int shift = (leeway(revision, change, 1) - leeway(revision, change, -1)) / 2;
    apply(planner, shifted(planner, change, shift));
    planner->aimed = max_int(change, change + shift);
}

void planner_revise(struct planner *planner, const struct state *present, int now)
{
    struct revision revision = {
        .planner = planner, .present = present, .now = now, .best = {.at = now}};
    revision.best_cost = cost_of(&revision, revision.best);
    if (revision.best_cost <= TOLERANCE)
        aim(&revision);
    else if (find_edit(&revision) || !ask_solver(&revision))
        apply(planner, revision.best);
}
