/* Lava Run's generator (see search/generator.h): its naive player, and the checks of a draft. */
#include "base/array.h"
#include "games/lava/families.h"
#include "games/lava/rules.h"
#include "search/solver.h"

/* The most positions that the naive player examines for each way that it could run. */
enum { NAIVE_POSITIONS = 8000 };

/* A drip must miss a player who is up to this many ticks behind a draft's play. */
enum { LATE_TICKS = 10 };

/* The longest that a draft's play may hold jump. */
enum { LONGEST_JUMP_TICKS = 3 * FAIR_HOLD_TICKS };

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

/* Returns whether a play holds jump, which a terminal without releases cannot do through a turn. */
static bool holds_jump(const struct play *play)
{
    for (size_t i = 0; i < play->run_count; i++) {
        if (play->runs[i].input & LAVA_JUMP && play->runs[i].count > LONGEST_JUMP_TICKS)
            return true;
    }
    return false;
}

static bool touches_a_drip(const struct course *course, const struct lava_state *state,
                           struct vector player)
{
    for (int i = 0; i < course->mover_count; i++) {
        if (course->movers[i].symbol == 'v' &&
            boxes_overlap(box_at(player, PLAYER_SIZE),
                          box_at(state->movers[i].position, LAVA_SIZE)))
            return true;
    }
    return false;
}

/* Returns whether the drips miss a late copy of a draft's play, or false if memory runs out. */
static bool allows_for_lateness(const struct replay *draft)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct vector places[LATE_TICKS]; /* where the player was in the last ticks, in any order */
    int ticks = 0;
    bool is_clear = session_start(&session, draft->level);
    for (input_bits input = 0; is_clear && play_next(&draft->play, &cursor, &input);) {
        const struct lava_state *state = (const struct lava_state *)session.state;
        places[ticks++ % LATE_TICKS] = state->position;
        lava_step(draft->level, session.state, input);
        for (int i = 0; is_clear && i < min_int(ticks, LATE_TICKS); i++)
            is_clear = !touches_a_drip(draft->level->data, state, places[i]);
    }
    session_free(&session);
    return is_clear;
}

/*
 * Rejects a course whose par a person could not fairly copy, and one that can be won without
 * turning round, however slowly.
 */
static bool accepts(const struct replay *draft)
{
    if (holds_jump(&draft->play) || !allows_for_lateness(draft))
        return false;
    struct play play = {0};
    bool is_one_way = play_naively(draft->level, &play, NULL);
    play_free(&play);
    return !is_one_way;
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
                                         .accepts = accepts,
                                         .draft_positions = 40000,
                                         .drafts_of_a_turn = 8};
