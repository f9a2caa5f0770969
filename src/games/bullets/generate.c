/* Return Bullets' generator (see search/generator.h): its naive player, and a check of drafts. */
#include <math.h>

#include "base/array.h"
#include "games/bullets/families.h"
#include "games/bullets/rules.h"
#include "search/solver.h"

/*
 * The places at which the naive player tries parking, in units. Three of them are below a resting
 * core, and the ring reaches every lane from one of them.
 */
enum { FIRST_PLACE = 20, PLACE_SPACING = 12 };

/* The most positions that the naive player examines at each place. */
enum { NAIVE_POSITIONS = 2000 };

/* How close a near miss is, and how many a draft's play may have. Those within a second are one. */
enum { NEAR_MISS_UNITS = 3, MOST_NEAR_MISSES = 9 };

/* The further near misses that each later phase allows, since it mends the ship. */
enum { MORE_FOR_A_PHASE = 4 };

/* Flies the ship to `x`. Returns false if memory runs out. */
static bool park(struct session *session, int x)
{
    const struct bullets_state *state = (const struct bullets_state *)session->state;
    struct outcome outcome;
    while (state->common.status == STATUS_PLAYING && fabs(state->x - x) > 1) {
        if (!session_apply(session, BULLETS_FIRE | (x < state->x ? INPUT_LEFT : INPUT_RIGHT),
                           &outcome))
            return false;
    }
    return true;
}

/* Parks the ship at `x`, and plays on to a win if firing and well-timed rings can give one. */
static bool win_parked(struct session *session, int x, struct progress *progress)
{
    static const input_bits inputs[] = {BULLETS_FIRE, BULLETS_FIRE | BULLETS_REFLECT};
    struct search_budget budget = {NAIVE_POSITIONS, progress};
    struct play rest = {0};
    bool won = park(session, x) &&
               solve((struct search_request){.level = session->level,
                                             .from = session->state,
                                             .budget = &budget,
                                             .skip_smoothing = true,
                                             .inputs = inputs,
                                             .input_count = COUNT_OF(inputs)},
                     &rest) == VERDICT_WON &&
               session_replay(session, &rest, progress);
    play_free(&rest);
    return won;
}

/* Plays as the parked ship with perfect timing, in the place where that wins soonest. */
static bool play_naively(const struct level *level, struct play *play, struct progress *progress)
{
    for (int x = FIRST_PLACE; x <= SHIP_MAX_X; x += PLACE_SPACING) {
        struct session session;
        if (session_start(&session, level) && win_parked(&session, x, progress) &&
            (play->length == 0 || session.play.length < play->length)) {
            play_free(play);
            *play = session.play;
            session.play = (struct play){0};
        }
        session_free(&session);
    }
    return play->length > 0;
}

/* Returns whether one of the core's bullets is within NEAR_MISS_UNITS of hitting the ship. */
static bool is_nearly_hit(const struct bullets_state *state)
{
    for (int i = 0; i < state->bullet_count; i++) {
        const struct bullet *bullet = &state->bullets[i];
        if (bullet->owner == OWNER_ENEMY && vector_within(bullet->position, bullets_ship(state),
                                                          bullets_reach(bullet) + NEAR_MISS_UNITS))
            return true;
    }
    return false;
}

/*
 * Rejects a formation whose play has too many near misses. A player who is a little late turns some
 * of them into hits, and the ship survives only two.
 */
static bool accepts(const struct replay *draft)
{
    struct session session;
    if (!session_start(&session, draft->level))
        return false;
    const struct bullets_state *state = (const struct bullets_state *)session.state;
    struct play_cursor cursor = {0};
    int near_misses = 0;
    int next_counted = 0;
    for (input_bits input = 0; play_next(&draft->play, &cursor, &input);) {
        bullets_step(draft->level, session.state, input);
        if (state->tick >= next_counted && is_nearly_hit(state)) {
            near_misses++;
            next_counted = state->tick + TICKS_PER_SECOND;
        }
    }
    session_free(&session);
    return near_misses <=
           MOST_NEAR_MISSES + MORE_FOR_A_PHASE * (bullets_phase_count(draft->level) - 1);
}

/* Makes the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, LANES, 12, '.');
    map_builder_put(builder, LANES / 2, QUIET_ROWS, 'v');
}

const struct generator bullets_generator = {.build_starter = build_starter,
                                            .families = bullets_families,
                                            .play_naively = play_naively,
                                            .accepts = accepts,
                                            .draft_positions = 60000,
                                            .drafts_of_a_turn = 8};
