#include <stdlib.h>
#include <sys/resource.h>

#include "base/hash.h"
#include "core/score.h"
#include "games/key/rules.h"
#include "games/pegs/rules.h"
#include "search/generator.h"
#include "search/hint_search.h"
#include "support/plans.h"

enum { NO_WAY = 1000, SMALL_STATE = 256 };

/* Applies the answer, if there is one. */
static enum verdict finish(struct session *session, long limit)
{
    struct play answer = {0};
    enum verdict verdict = solve(
        (struct search_request){session->level, session->state, &(struct search_budget){limit}},
        &answer);
    ck_assert(session_replay(session, &answer, NULL));
    REQUIRE((verdict == VERDICT_WON) == (session->state->status == STATUS_WON),
            "the answer does not win");
    play_free(&answer);
    return verdict;
}

/* By nothing but `step`: the least score over every state that the inputs can reach. */
static int brute_force(const struct session *start, const input_bits *inputs, size_t count)
{
    const struct level *level = start->level;
    uint64_t state[SMALL_STATE / 8] = {0};
    struct hash_table seen = {(level->state_size + 7) / 8};
    int least = NO_WAY;
    memcpy(state, start->state, level->state_size);
    hash_table_add(&seen, state, 0);
    for (size_t i = 0; i < seen.count; i++) {
        for (size_t j = 0; j < count; j++) {
            const struct state *now = memcpy(state, hash_table_key(&seen, i), level->state_size);
            int score = (int)level->game->score(now);
            if (now->status == STATUS_WON)
                least = min_int(least, score);
            if (now->status != STATUS_PLAYING || score >= min_int(least, 30))
                break;
            level->game->step(level, (struct state *)state, inputs[j]);
            REQUIRE(hash_table_add(&seen, state, 0) != HASH_TABLE_NONE, "out of memory");
        }
    }
    hash_table_free(&seen);
    return least;
}

static const char *random_map(const char *symbols, int columns, int rows)
{
    static char map[64];
    char *next = map;
    for (int i = 1; i <= columns * rows; i++) {
        *next++ = symbols[random_below((int)strlen(symbols))];
        if (i % columns == 0)
            *next++ = '\n';
    }
    *next = '\0';
    return map;
}

TEST(the_key_solver_agrees_with_brute_force)
{
    static const input_bits inputs[] = {INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN, MELT_USE};
    int wins = 0;
    random_seed(11);
    for (int round = 0; round < 300; round++) {
        const char *symbols = round % 2 ? "......##1223+i" : "......1223+~~<>^vU";
        struct session *session = played("game: key\nmap:\n@\n%s###%c\n###E\n",
                                         random_map(symbols, 4, 3), round % 2 ? '.' : '2');
        int least = brute_force(session, inputs, COUNT_OF(inputs));
        REQUIRE(finish(session, 0) == (least == NO_WAY ? VERDICT_UNWINNABLE : VERDICT_WON),
                "room %d", round);
        REQUIRE(least == NO_WAY || key_game.score(session->state) == least,
                "room %d is not the shortest", round);
        wins += least != NO_WAY;
    }
    ck_assert(wins > 50 && wins < 250);
}

TEST(the_peg_solver_agrees_with_brute_force)
{
    input_bits jumps[100];
    size_t count = 0;
    int wins = 0;
    for (int i = 0; i < 4 * 4 * 4; i++) {
        struct hole from = {i % 4, i / 4 % 4};
        struct hole to = hole_toward(from, 1U << i / 16, 2);
        if (to.column >= 0 && to.row >= 0)
            jumps[count++] = jump_between(from, to);
    }
    random_seed(12);
    for (int round = 0; round < 300; round++) {
        char map[64];
        text_format(map, sizeof map, "%s", random_map(round % 3 ? "o." : "oooooo.....#", 4, 4));
        map[0] = 'o';
        if (round % 2)
            map[5 + random_below(4)] = '*';
        struct session *session = played("game: pegs\nmap:\n%s", map);
        bool possible = brute_force(session, jumps, count) != NO_WAY;
        REQUIRE(finish(session, 0) == (possible ? VERDICT_WON : VERDICT_UNWINNABLE), "board %d",
                round);
        wins += possible;
    }
    ck_assert(wins > 20 && wins < 280);
}

/* The pagodas apply only to the standard board, and must never rule out a position that can win. */
TEST(positions_grown_backward_on_the_standard_board_are_won)
{
    struct session *session = played_without_play(shipped_text("pegs/08"));
    const struct board *board = session->level->data;
    random_seed(13);
    for (int round = 0; round < 100; round++) {
        struct pegs_state state = {.count = 1, .landing = NO_HOLE, .pegs[3] = 1 << 3};
        for (int i = 0; i < 20 * round; i++) {
            struct hole to = {random_below(7), random_below(7)};
            input_bits way = 1U << random_below(4);
            struct hole over = hole_toward(to, way, 1);
            struct hole from = hole_toward(to, way, 2);
            if (!holes_include(state.pegs, to) || !holes_include(board->holes, from) ||
                holes_include(state.pegs, from) || holes_include(state.pegs, over))
                continue;
            state.pegs[to.row] ^= 1U << to.column;
            state.pegs[over.row] ^= 1U << over.column;
            state.pegs[from.row] ^= 1U << from.column;
            state.count++;
        }
        session_go_back(session, 0, &state.common);
        REQUIRE(state.count == 1 || finish(session, 0) == VERDICT_WON, "position %d", round);
    }
}

static const struct {
    const char *plan;
    long limit;
    enum verdict verdict;
} cases[] = {
    {"game: pegs\nmap:\n##ooo##\n#ooooo#\nooooooo\nooo*ooo\nooooooo\n#ooooo#\n##ooo##\n", 1,
     VERDICT_UNWINNABLE},
    {"game: pegs\nmap:\n##ooo##\n##ooo##\nooooooo\nooo*ooo\nooooooo\n##ooo##\n##ooo##\n", 50,
     VERDICT_UNKNOWN},
    {"game: pegs\nmap:\n"
     "..........\n..........\n..........\n..........\n"
     "..........\n..........\n..........\n....oo.o..\n",
     0, VERDICT_WON},
    {"game: bullets\nmap:\n.\n", 0, VERDICT_UNWINNABLE},
    {"..#.\n@.#o\n", 0, VERDICT_UNWINNABLE},
    {"....o\n@+...\nplay: right*9", 0, VERDICT_UNWINNABLE},
    /* Out of reach, but a search that merges states cannot prove it. */
    {"o\n.\n.\n.\n.\n.\n.\n.\n.\n@\n", 0, VERDICT_UNKNOWN},
    {"game: shade\nmap:\n.\n..@.............E\n.\nplay: right*12 wait*200", 0, VERDICT_WON},
};

TEST_EACH(only_a_proof_says_unwinnable, COUNT_OF(cases))
{
    ck_assert_int_eq(finish(played("%s", cases[turn].plan), cases[turn].limit),
                     cases[turn].verdict);
}

TEST_EACH(the_first_levels_are_solved_from_their_start_and_from_half_way, GAME_COUNT * 3)
{
    const char *text = shipped_text(shipped_id(library.games[turn / 3], turn % 3));
    struct session *session = played_without_play(text);
    ck_assert_int_eq(finish(session, 0), VERDICT_WON);
    struct play half = {0};
    ck_assert(play_copy(&half, &session->play));
    play_truncate(&half, half.length / 2);
    session = played_without_play(text);
    ck_assert(session_replay(session, &half, NULL));
    ck_assert_int_eq(finish(session, 0), VERDICT_WON);
    play_free(&half);
}

TEST_EACH(what_was_learnt_makes_the_next_hint_free, 2)
{
    struct session *session = played_without_play(shipped_text(turn ? "key/10" : "pegs/08"));
    struct solver_cache cache = {0};
    for (int move = 0; session->state->status == STATUS_PLAYING; move++) {
        struct search_budget budget = {0};
        struct search_result search_result = search_for_hint(session, &cache, &budget);
        ck_assert(search_result.verdict == VERDICT_WON && (budget.spent == 0) == (move > 0));
        apply(session, search_result.solution.runs[0].input, 1);
        play_free(&search_result.solution);
    }
    solver_cache_free(&cache);
}

TEST_EACH(generated_levels_are_won_and_never_change, GAME_COUNT)
{
    static const uint64_t pinned[] = {
        /* shade */
        575160,
        /* bullets */
        307235,
        /* lava */
        487384,
        /* key */
        870695,
        /* pegs */
        555927,
    };
    ck_assert_int_eq(COUNT_OF(pinned), GAME_COUNT);
    const struct game *game = library.games[turn];
    uint64_t hash = HASH_START;
    for (int difficulty = 1; difficulty <= HARDEST; difficulty++) {
        struct replay replay;
        struct buffer text = {0};
        ck_assert(generate(library.games,
                           (struct generate_request){
                               .game = game, .seed = 1, .difficulty = difficulty, .name = "Test"},
                           &replay, NULL));
        level_write(replay.level, &text);
        play_write(&replay.play, game, &text);
        ck_assert_int_eq(played("%s", text.bytes)->state->status, STATUS_WON);
        const char *map = strstr(text.bytes, "\nmap:");
        hash = hash_bytes(hash ^ level_fingerprint(replay.level), map, strlen(map));
        buffer_free(&text);
        replay_free(&replay);
    }
    ck_assert_uint_eq(hash % 1000000, pinned[turn]);
}

/* Linux holds the heap to RLIMIT_DATA. A sanitizer's allocator ends the program at that limit. */
#if defined __linux__ && !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__
/* Returns a chain of blocks that, with the limit, take all but `spare` bytes of the heap. */
static void **use_up_memory(size_t spare, struct rlimit limit)
{
    void **chain = NULL;
    void *volatile reserve = malloc(spare);
    ck_assert(reserve && setrlimit(RLIMIT_DATA, &(struct rlimit){1, limit.rlim_max}) == 0);
    for (void **block; (block = (void **)malloc(1024)); chain = block)
        *block = (void *)chain;
    free(reserve);
    return chain;
}

TEST_EACH(a_lack_of_memory_gives_no_other_level_or_par, GAME_COUNT)
{
    struct generate_request request = {library.games[turn], 1, 1};
    struct replay usual;
    struct rlimit limit;
    int failures = 0;
    double usual_par = 0;
    ck_assert(generate(library.games, request, &usual, NULL) &&
              replay_score(&usual, &usual_par, NULL) && getrlimit(RLIMIT_DATA, &limit) == 0);
    for (size_t spare = 1 << 10; spare < 1 << 22; spare *= 2) {
        struct replay replay;
        double par = 0;
        void **chain = use_up_memory(spare, limit);
        bool has_par = generated_par(usual.level, &par, NULL);
        bool has_level = generate(library.games, request, &replay, NULL);
        ck_assert(setrlimit(RLIMIT_DATA, &limit) == 0);
        for (void **next; chain; chain = next) {
            next = (void **)*chain;
            free((void *)chain);
        }
        ck_assert(par == (has_par ? usual_par : NO_SCORE));
        ck_assert(!has_level ||
                  (level_fingerprint(replay.level) == level_fingerprint(usual.level) &&
                   replay.play.length == usual.play.length));
        failures += !has_par;
        replay_free(&replay);
    }
    ck_assert_int_gt(failures, 0);
    replay_free(&usual);
}
#endif
