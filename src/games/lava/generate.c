/* Lava Run's generator (see search/generator.h): its families, and the critics of their drafts. */
#include "base/array.h"
#include "games/lava/families.h"
#include "games/lava/rules.h"
#include "search/solver.h"

/* The most positions that the naive player examines for each way that it could run. */
enum { NAIVE_POSITIONS = 8000 };

/* Looks for a win that never lets go of `direction`, and times its jumps perfectly. */
static bool run_one_way(const struct session *start, input_bits direction, struct play *play,
                        struct progress *progress)
{
    const input_bits inputs[] = {direction, direction | LAVA_JUMP};
    struct search_budget budget = {NAIVE_POSITIONS, progress};
    return solve((struct search_request){.level = start->level,
                                         .from = start->state,
                                         .budget = &budget,
                                         .skip_smoothing = true,
                                         .inputs = inputs,
                                         .input_count = COUNT_OF(inputs)},
                 play) == VERDICT_WON;
}

/* Plays "always right, jumping", or always left, since a course may be mirrored. */
static bool play_naively(const struct level *level, struct play *play, struct progress *progress)
{
    struct session start;
    bool won = session_start(&start, level) && (run_one_way(&start, INPUT_RIGHT, play, progress) ||
                                                run_one_way(&start, INPUT_LEFT, play, progress));
    session_free(&start);
    return won;
}

/* Lays out the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, 38, 16, '.');
    map_builder_fill(builder, 0, 14, 38, 2, '#');
    map_builder_put(builder, 2, 13, '@');
    map_builder_put(builder, 35, 13, 'o');
}

const struct generator lava_generator = {.build_starter = build_starter,
                                         .families = lava_families,
                                         .play_naively = play_naively,
                                         .candidate_positions = 20000};
