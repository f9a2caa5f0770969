#include "search/fastest.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "search/best_first.h"
#include "search/trim.h"

enum {
    NARROWEST_BEAM = 16,
    WIDEST_BEAM = 256,
    BEAM_GROWTH = 4,
    MAX_BEAM_BYTES = 64 << 20, /* for the states of one step */
};

/* Ticks added to a state's estimate for each better one nearby, so that the beam stays varied. */
#define CROWDING_TICKS 3.0

/* How a state was reached. */
struct step {
    uint32_t before; /* the index of the previous step; step 0 is the start */
    input_bits input;
};

/* A state that may be kept for the next step. The lowest cost is the most promising. */
struct beam_entry {
    double cost;
    struct step step;
    size_t place; /* of its state in `successors` */
};

/* The working data of one beam search. */
struct beam {
    const struct search_request *request;
    const struct search_heuristics *heuristics;
    void **estimate_cache; /* belongs to the `estimate` hook */
    size_t width;          /* the most states that are kept */
    size_t state_size;     /* with padding, so that states can follow one another */
    unsigned char *kept, *successors;
    size_t kept_count;
    struct beam_entry *candidates;
    size_t candidate_count;
    struct step *steps; /* the last `kept_count` of them lead to the kept states */
    size_t step_count, step_capacity;
};

static struct state *state_at(const struct beam *beam, unsigned char *states, size_t place)
{
    return (struct state *)(states + place * beam->state_size);
}

/* Equal costs keep the order in which they arose, which qsort alone does not promise. */
static int by_cost(const void *first, const void *second)
{
    const struct beam_entry *a = first;
    const struct beam_entry *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

/* Tries every input from every kept state. Returns true, and sets `*last`, if one of them wins. */
static bool advance(struct beam *beam, struct step *last)
{
    const struct level *level = beam->request->level;
    const struct search_heuristics *heuristics = beam->heuristics;
    beam->candidate_count = 0;
    for (size_t i = 0; i < beam->kept_count * heuristics->input_count; i++) {
        size_t from = i / heuristics->input_count;
        size_t place = beam->candidate_count;
        struct state *state = state_at(beam, beam->successors, place);
        *last = (struct step){(uint32_t)(beam->step_count - beam->kept_count + from),
                              heuristics->inputs[i % heuristics->input_count]};
        memcpy(state, state_at(beam, beam->kept, from), level->state_size);
        level_hold_input(level, state, last->input, FAIR_HOLD_TICKS);
        if (state->status == STATUS_WON)
            return true;
        if (state->status == STATUS_PLAYING)
            beam->candidates[beam->candidate_count++] = (struct beam_entry){
                heuristics->estimate(level, state, beam->estimate_cache, beam->request->budget),
                *last, place};
    }
    return false;
}

/* Returns how often `table` has had this signature before, or -1 if it has no room. */
static long count_alike(const struct beam *beam, struct hash_table *table,
                        const struct beam_entry *candidate, enum signature_detail detail)
{
    uint64_t signature = beam->heuristics->signature(
        beam->request->level, state_at(beam, beam->successors, candidate->place), detail);
    uint32_t number = hash_table_add(table, &signature, 0);
    return number == HASH_TABLE_NONE ? -1 : (long)(*hash_table_value(table, number))++;
}

/* Drops each candidate that is like a better one, and sorts the rest, the best first. */
static void rank_candidates(struct beam *beam)
{
    struct hash_table seen = {1};
    struct hash_table regions = {1};
    size_t count = 0;
    qsort(beam->candidates, beam->candidate_count, sizeof *beam->candidates, by_cost);
    for (size_t i = 0; i < beam->candidate_count; i++) {
        struct beam_entry candidate = beam->candidates[i];
        if (count_alike(beam, &seen, &candidate, DETAIL_COARSE) != 0)
            continue;
        candidate.cost +=
            CROWDING_TICKS * (double)count_alike(beam, &regions, &candidate, DETAIL_REGION);
        beam->candidates[count++] = candidate;
    }
    beam->candidate_count = count;
    qsort(beam->candidates, count, sizeof *beam->candidates, by_cost);
    hash_table_free(&seen);
    hash_table_free(&regions);
}

/* Keeps `state`, which `step` leads to. Returns false if memory runs out. */
static bool keep(struct beam *beam, const struct state *state, struct step step)
{
    struct step *steps =
        array_reserve(beam->steps, &beam->step_capacity, beam->step_count + 1, sizeof *steps);
    if (!steps)
        return false;
    beam->steps = steps;
    steps[beam->step_count++] = step;
    memcpy(state_at(beam, beam->kept, beam->kept_count++), state, beam->request->level->state_size);
    return true;
}

/* Replaces the kept states with the best candidates. Returns false if there are none. */
static bool keep_best(struct beam *beam)
{
    rank_candidates(beam);
    beam->kept_count = 0;
    for (size_t i = 0; i < beam->candidate_count && i < beam->width; i++) {
        const struct beam_entry *candidate = &beam->candidates[i];
        if (!keep(beam, state_at(beam, beam->successors, candidate->place), candidate->step))
            return false;
    }
    return beam->kept_count > 0;
}

/* Appends the `count` steps that end with `last` to `play`. Returns false if memory runs out. */
static bool write_steps(const struct beam *beam, struct step last, size_t count, struct play *play)
{
    input_bits *inputs = memory_allocate(count, sizeof *inputs);
    bool good = inputs != NULL;
    for (size_t i = count; good && i-- > 0; last = beam->steps[last.before])
        inputs[i] = last.input;
    for (size_t i = 0; good && i < count; i++)
        good = play_add(play, inputs[i], FAIR_HOLD_TICKS);
    free(inputs);
    return good;
}

/* Searches up to `most_ticks` ahead. Returns whether it has put a win in `play`. */
static bool run_beam(struct beam *beam, long most_ticks, struct play *play)
{
    bool goes_on = keep(beam, beam->request->from, (struct step){0});
    for (long count = 1; goes_on && count * FAIR_HOLD_TICKS <= most_ticks; count++) {
        struct step last;
        if (advance(beam, &last))
            return write_steps(beam, last, (size_t)count, play);
        goes_on = budget_spend(beam->request->budget,
                               (long)(beam->kept_count * beam->heuristics->input_count)) &&
                  keep_best(beam);
    }
    return false;
}

/* Runs one beam search, and replaces `best` if it finds a faster win. */
static void improve(const struct search_request *request, size_t width, void **estimate_cache,
                    struct play *best)
{
    struct beam beam = {.request = request,
                        .heuristics = request->level->game->solver->heuristics,
                        .estimate_cache = estimate_cache,
                        .width = width,
                        .state_size = memory_aligned_size(request->level->state_size)};
    size_t successors = width * beam.heuristics->input_count;
    struct play found = {0};
    if (successors * beam.state_size > MAX_BEAM_BYTES)
        return;
    beam.kept = memory_allocate(width, beam.state_size);
    beam.successors = memory_allocate(successors, beam.state_size);
    beam.candidates = memory_allocate(successors, sizeof *beam.candidates);
    /* A win that is a little slower may be faster once it is trimmed. */
    bool won = beam.kept && beam.successors && beam.candidates &&
               run_beam(&beam, best->length + best->length / 8, &found);
    if (won)
        trim_play(request, &found);
    if (won && found.length < best->length) {
        play_free(best);
        *best = found;
    } else {
        play_free(&found);
    }
    free(beam.kept);
    free(beam.successors);
    free(beam.candidates);
    free(beam.steps);
}

enum verdict fastest_search(const struct search_request *request, struct play *answer)
{
    struct search_request first = *request;
    void *estimate_cache = NULL;
    first.style = STYLE_GENTLE;
    enum verdict verdict = request->level->game->solver->search(&first, answer);
    if (verdict != VERDICT_WON)
        return verdict;
    trim_play(request, answer);
    for (size_t width = NARROWEST_BEAM; width <= WIDEST_BEAM && !request->budget->exhausted;
         width *= BEAM_GROWTH)
        improve(request, width, &estimate_cache, answer);
    free(estimate_cache);
    return verdict;
}
