/* How long the solvers take. FIGURES gives the method and the figures. */
#include <stdlib.h>

#include <string.h>

#include "app/games.h"
#include "base/random.h"
#include "bench/probe.h"
#include "games/pegs/rules.h"
#include "search/solver.h"
#include "support/levels.h"

enum { MOST_SAMPLES = 256, POSITIONS = 200, MOST_POSITIONS = 50000000 };

struct samples {
    double seconds[MOST_SAMPLES];
    int count;
    double worst;
};

static void add_sample(struct samples *samples, double start)
{
    double seconds = seconds_now() - start;
    samples->worst = max_double(samples->worst, seconds);
    if (samples->count < MOST_SAMPLES)
        samples->seconds[samples->count++] = seconds;
}

static void say_samples(const char *what, const char *id, struct samples *samples)
{
    say("%-26s %-8s %3d times: median %6.1f ms, worst %6.1f ms\n", what, id, samples->count,
        1000 * median(samples->seconds, samples->count), 1000 * samples->worst);
}

static enum verdict time_solving(const struct session *session, struct samples *samples)
{
    struct play answer = {0};
    double start = seconds_now();
    enum verdict verdict = solve((struct search_request){session->level, session->state,
                                                         &(struct search_budget){MOST_POSITIONS}},
                                 &answer);
    add_sample(samples, start);
    play_free(&answer);
    if (verdict == VERDICT_UNKNOWN)
        pty_fail("the solver gave up on %s", session->level->name);
    return verdict;
}

static struct level *open_level(struct level_id ref, struct session *session)
{
    struct error error;
    struct level *level = level_read(library.games, level_id_entry(ref)->text,
                                     strlen(level_id_entry(ref)->text), &error);
    if (!level || !session_start(session, level))
        pty_fail("cannot open %s", level_id_entry(ref)->name);
    return level;
}

static void measure_game(const struct game *game)
{
    struct samples solving = {{0}};
    for (struct level_id ref = level_id_in_pack(library_pack_of_game(&library, game), 0); ref.pack;
         ref = level_id_next(ref)) {
        struct session session;
        struct level *level = open_level(ref, &session);
        time_solving(&session, &solving);
        session_free(&session);
        level_free(level);
    }
    say_samples("solving shipped levels", game->id, &solving);
}

static void jump_at_random(struct session *session, struct rng *rng, int pegs_left)
{
    const struct pegs_state *state = (const struct pegs_state *)session->state;
    struct outcome outcome;
    while (state->count > pegs_left && state->common.status == STATUS_PLAYING) {
        int place = rng_between(rng, 0, 48);
        struct hole from = {place % 7, place / 7};
        input_bits way = 1U << rng_between(rng, 0, 3);
        if ((pegs_jump_directions(session->level->data, state, from) & way) &&
            !session_apply(session, jump_between(from, hole_toward(from, way, 2)), &outcome))
            pty_fail("out of memory");
    }
}

/* Lost positions with many pegs are the hardest, since all that follows them must be seen. */
static void measure_standard_board(void)
{
    struct samples all = {{0}};
    struct rng rng = {1};
    int lost = 0;
    for (int i = 0; i < POSITIONS; i++) {
        struct session session;
        struct level *level = open_level(find_level("pegs/08"), &session);
        jump_at_random(&session, &rng, 9 + i % 20);
        lost += time_solving(&session, &all) == VERDICT_UNWINNABLE;
        session_free(&session);
        level_free(level);
    }
    say_samples("standard board, mid-game", "pegs", &all);
    say("(%d of those positions are lost)\n\n", lost);
}

int main(void)
{
    for (const struct game *const *game = library.games; *game; game++)
        measure_game(*game);
    measure_standard_board();
    return EXIT_SUCCESS;
}
