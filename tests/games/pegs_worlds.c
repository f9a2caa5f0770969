/* Last One's triangular boards, patterns and sweeps, its shortest plays, and its later levels. */
#include "canvas/resolve.h"
#include "games/pegs/cursor.h"
#include "search/solver.h"
#include "support/plans.h"

enum { FIRST_LEVELS = 12, WORLD_LEVELS = 8, ALL_LEVELS = FIRST_LEVELS + 2 * WORLD_LEVELS };
enum { NO_WAY = 1000 };

#define TRIANGULAR "game: pegs\ntriangular: 1\nmap:\n"
#define WHEEL TRIANGULAR "  . # .\n # o o #\n. o o o .\n # o o #\n  . # .\n"

static const struct pegs_state *state_of(const struct session *session)
{
    return (const struct pegs_state *)session->state;
}

TEST_EACH(a_peg_on_a_triangular_board_jumps_in_six_directions, MAX_JUMP_DIRECTIONS)
{
    static const char *const landings[MAX_JUMP_DIRECTIONS] = {"c1", "g1", "a3", "i3", "c5", "g5"};
    ck_assert_int_eq(state_of(played(WHEEL "play: e3-%s", landings[turn]))->count, 6);
}

TEST(staggered_rows_are_the_same_board_with_spaces_or_without)
{
    uint64_t spaced = level_fingerprint(played(TRIANGULAR "    .\n   o o\n  o o o\n")->level);
    ck_assert(level_fingerprint(played(TRIANGULAR "##.##\n#o#o#\no#o#o\n")->level) == spaced);
    ck_assert(level_fingerprint(played("game: pegs\nmap:\n##.##\n#o#o#\no#o#o\n")->level) !=
              spaced);
}

static const char *const refusals[][2] = {
    {WHEEL "play: e3-e1", "straight line"},
    {WHEEL "play: c3-e3", "straight line"},
    {TRIANGULAR "o o .\no\n", "5:1: this hole is out of step"},
    {"game: pegs\nmap:\n  .\n o o\n", "'triangular: 1'"},
    {"game: pegs\nmap:\nPo*\n", "3:3: a goal beside a pattern"},
    {"game: pegs\nmap:\nPopp\n", "the pattern has 3 holes"},
    {"game: pegs\nsweep: 3\nmap:\noo.o.\n",
     "2:8: the sweep is longer than the game; expected at most 2"},
    {"game: pegs\nsweep: 1\nmap:\noo.o.\n", "sweep cannot be '1'"},
    {"game: pegs\nsweep: 2\nmap:\noo.o.\nplay: a1-c1 d1-b1", "must finish it"},
};

TEST_EACH(a_bad_board_or_jump_is_refused_with_its_reason, COUNT_OF(refusals))
{
    ASSERT_HOLDS(refusal_of(refusals[turn][0]), refusals[turn][1]);
}

static const struct {
    const char *plan;
    enum status status;
} endings[] = {
    {"triangular: 1\nmap:\no o .\nplay: a1-e1", STATUS_WON},
    {"triangular: 1\nmap:\no\n .\no\n", STATUS_LOST},
    {"map:\nP.P\n", STATUS_WON},
    {"map:\nooPp\nplay: b1-d1", STATUS_LOST},
    {"map:\noopP\nplay: a1-c1", STATUS_WON},
    {"map:\noo.op\np####\nplay: a1-c1", STATUS_LOST}, /* a jump is left, but too few pegs */
    {"map:\nPP.oo.\n", STATUS_PLAYING},               /* the pattern is full, but others remain */
    {"sweep: 2\nmap:\noo.o.\nplay: a1-c1-e1", STATUS_WON},
    {"sweep: 2\nmap:\noo.o\nplay: a1-c1", STATUS_LOST}, /* only the other peg could jump */
    {"sweep: 2\nmap:\noo.o\nplay: a1-c1 undo", STATUS_PLAYING},
    {"sweep: 2\nmap:\noo.o.o.\nplay: a1-c1-e1-g1", STATUS_WON}, /* a longer one will do */
    {"sweep: 2\nmap:\noo.o.\n#.###\nP####\nplay: a1-c1", STATUS_PLAYING},
};

TEST_EACH(a_game_ends_by_its_pattern_and_its_sweep, COUNT_OF(endings))
{
    ck_assert_int_eq(played("game: pegs\n%s", endings[turn].plan)->state->status,
                     endings[turn].status);
}

TEST(a_jump_after_the_end_is_refused)
{
    ASSERT_HOLDS(refusal_of("game: pegs\nmap:\nPP.\nplay: a1-c1"), "The game is over.");
    ASSERT_HOLDS(refusal_of("game: pegs\nmap:\noo.op\np####\nplay: a1-c1 c1-e1"),
                 "The game is over.");
}

/* Which holes the cursor can reach by arrows, from where it is. */
static int count_reachable(struct scene *scene)
{
    struct hole queue[BOARD_MAX_SIZE * BOARD_MAX_SIZE] = {cursor_of(scene)->at};
    uint32_t seen[BOARD_MAX_SIZE] = {0};
    int count = 1;
    holes_flip(seen, queue[0]);
    for (int i = 0; i < 4 * count; i++) {
        cursor_of(scene)->at = queue[i / 4];
        cursor_act(scene, &pegs_game.actions[i % 4]);
        if (!holes_include(seen, cursor_of(scene)->at)) {
            queue[count] = cursor_of(scene)->at;
            holes_flip(seen, queue[count++]);
        }
    }
    return count;
}

TEST(four_arrows_reach_any_of_the_six_landings)
{
    for (int open = 1; open < 1 << MAX_JUMP_DIRECTIONS; open++) {
        char ends[MAX_JUMP_DIRECTIONS];
        int landings = 0;
        for (int i = 0; i < MAX_JUMP_DIRECTIONS; i++) {
            ends[i] = open >> i & 1 ? '.' : 'o';
            landings += open >> i & 1;
        }
        struct session *session =
            played(TRIANGULAR "  %c # %c\n # o o #\n%c o o o %c\n # o o #\n  %c # %c\n", ends[0],
                   ends[1], ends[2], ends[3], ends[4], ends[5]);
        struct scene scene;
        scene_start(&scene, session->level, session->state);
        cursor_of(&scene)->at = cursor_of(&scene)->chosen = (struct hole){4, 2};
        ck_assert_int_eq(count_reachable(&scene), landings + 1);
    }
}

TEST_EACH(the_cursor_reaches_every_hole, ALL_LEVELS)
{
    struct session *session = played_without_play(shipped_text(shipped_id(&pegs_game, turn)));
    struct scene scene;
    scene_start(&scene, session->level, session->state);
    ck_assert_int_eq(count_reachable(&scene), map_count(&session->level->map, "o.*@pP"));
}

/* Makes the jump that has this number, of all that the board could have, if it is legal. */
static bool try_jump(const struct level *level, struct pegs_state *state, int number)
{
    const struct board *board = level->data;
    struct hole from = {number / MAX_JUMP_DIRECTIONS % board->columns,
                        number / MAX_JUMP_DIRECTIONS / board->columns};
    if (number % MAX_JUMP_DIRECTIONS >= board->direction_count)
        return false;
    struct hole to = hole_along(board, from, number % MAX_JUMP_DIRECTIONS, 2);
    return holes_include(board->holes, to) &&
           pegs_step(level, &state->common, jump_between(from, to)).undo_data;
}

static int count_jump_numbers(const struct level *level)
{
    const struct board *board = level->data;
    return board->columns * board->rows * MAX_JUMP_DIRECTIONS;
}

/* Tries every play through the rules alone. */
static int fewest_by_brute_force(const struct session *session)
{
    struct pegs_state states[32] = {*state_of(session)};
    int next[32] = {0};
    int fewest = NO_WAY;
    for (int depth = 0; depth >= 0;) {
        const struct pegs_state *state = &states[depth];
        if (state->common.status == STATUS_WON)
            fewest = min_int(fewest, state->moves);
        if (state->common.status != STATUS_PLAYING || state->moves >= fewest ||
            next[depth] == count_jump_numbers(session->level)) {
            depth--;
            continue;
        }
        states[depth + 1] = *state;
        if (try_jump(session->level, &states[depth + 1], next[depth]++))
            next[++depth] = 0;
    }
    return fewest;
}

/* Finishes the game, and returns its moves. */
static int fewest_by_search(struct session *session)
{
    struct search_budget budget = {0};
    struct play way = {0};
    enum verdict verdict = solve((struct search_request){.level = session->level,
                                                         .from = session->state,
                                                         .budget = &budget,
                                                         .style = STYLE_SHORTEST},
                                 &way);
    ck_assert(verdict != VERDICT_UNKNOWN && session_replay(session, &way, NULL));
    ck_assert(way.length == 0 || budget.proved_shortest);
    play_free(&way);
    return verdict == VERDICT_WON ? state_of(session)->moves : NO_WAY;
}

static void play_at_random(struct session *session, int jumps)
{
    for (int i = 0; i < 2000 && jumps > 0 && session->state->status == STATUS_PLAYING; i++) {
        struct pegs_state state = *state_of(session);
        if (try_jump(session->level, &state, random_below(count_jump_numbers(session->level)))) {
            session_go_back(session, 0, &state.common);
            jumps--;
        }
    }
}

/* In a third of the boards the ending is wherever a random play got to, so that many can be won. */
static void add_random_ending(char *map, const char *settings)
{
    struct session *session = played("game: pegs\n%smap:\n%s", settings, map);
    const struct board *board = session->level->data;
    play_at_random(session, 2 + random_below(6));
    for (int i = 0; map[i]; i++) {
        struct hole hole = {i % (board->columns + 1), i / (board->columns + 1)};
        if (holes_include(state_of(session)->pegs, hole))
            map[i] = map[i] == 'o' ? 'P' : 'p';
    }
}

TEST_EACH(the_search_for_few_moves_agrees_with_brute_force, 4)
{
    static const char *const boards[] = {"....\n....\n....\n....\n",
                                         "###.###\n##.#.##\n#.#.#.#\n.#.#.#.\n",
                                         "#.#.#.#\n.#.#.#.\n#.#.#.#\n", "#.#.#\n.#.#.\n#.#.#\n"};
    const char *settings = turn > 0 ? "triangular: 1\n" : "";
    int wins = 0;
    random_seed(16);
    for (int round = 0; round < 150; round++) {
        char map[64];
        int spare = 0;
        text_format(map, sizeof map, "%s", boards[turn]);
        for (char *cell = map; *cell; cell++) {
            if (*cell == '.' && (cell == strchr(map, '.') ? !strchr(map, 'o')
                                                          : random_below(100) < (turn ? 65 : 45)))
                *cell = 'o';
        }
        if (round % 3 == 0)
            add_random_ending(map, settings);
        for (const char *cell = map; *cell; cell++)
            spare += (*cell == 'o') - (*cell == 'p');
        bool sweeps = round % 2 && spare > 2;
        struct session *session =
            played("game: pegs\n%ssweep: %d\nmap:\n%s", settings, sweeps ? 2 : 0, map);
        play_at_random(session, random_below(3));
        int fewest = fewest_by_brute_force(session);
        REQUIRE(fewest_by_search(session) == fewest, "round %d:\n%s", round, map);
        wins += fewest != NO_WAY;
    }
    ck_assert(wins > 10 && wins < 140);
}

static bool is_quick_to_prove(const struct session *start)
{
    return state_of(start)->count <= 18;
}

TEST_EACH(the_solvers_best_is_proven_on_a_small_board_and_is_the_par_of_a_later_level, ALL_LEVELS)
{
    const char *text = shipped_text(shipped_id(&pegs_game, turn));
    struct session *session = played("%s", text);
    struct solver_best best = ((const struct board *)session->level->data)->solver_best;
    ck_assert(turn < FIRST_LEVELS || state_of(session)->moves == best.score);
    session = played_without_play(text);
    if (is_quick_to_prove(session))
        ck_assert(best.proven && fewest_by_search(session) == best.score);
}

TEST_EACH(a_later_level_has_the_new_thing_of_its_world_and_is_seldom_won_by_luck, 2 * WORLD_LEVELS)
{
    const char *text = shipped_text(shipped_id(&pegs_game, FIRST_LEVELS + turn));
    struct session *session = played_without_play(text);
    const struct board *board = session->level->data;
    struct pegs_state start = *state_of(session);
    int wins = 0;
    ck_assert(turn < WORLD_LEVELS ? board->triangular : board->has_pattern || board->sweep > 0);
    random_seed(17);
    for (int round = 0; round < 100; round++) {
        session_go_back(session, 0, &start.common);
        play_at_random(session, start.count);
        wins += session->state->status == STATUS_WON;
    }
    ck_assert_int_le(wins, turn % WORLD_LEVELS < 3 ? 50 : 5);
}

static struct buffer picture_of(struct scene *scene, struct canvas *canvas)
{
    struct buffer text = {0};
    pegs_view.draw_field(scene, canvas);
    canvas_write_text(canvas, &text);
    return text;
}

TEST(seven_rows_keep_their_upper_edge_and_letters_on_a_small_terminal)
{
    struct session *session = played("game: pegs\nmap:\noo.\n...\n...\n...\n...\n...\n...\n");
    struct canvas canvas = {.look.depth = DEPTH_256};
    struct scene scene;
    ck_assert(canvas_resize(&canvas, 56, 22));
    scene_start(&scene, session->level, session->state);
    struct buffer picture = picture_of(&scene, &canvas);
    picture.bytes[strcspn(picture.bytes, "\n")] = '\0';
    ck_assert_ptr_nonnull(strstr(picture.bytes, "─c─"));
    buffer_free(&picture);
    canvas_free(&canvas);
}

TEST_EACH(two_clicks_make_a_jump_and_the_peg_hops, ALL_LEVELS)
{
    const char *text = shipped_text(shipped_id(&pegs_game, turn));
    input_bits jump = played("%s", text)->play.runs[0].input;
    struct session *session = played_without_play(text);
    struct canvas canvas = {.look.depth = DEPTH_256};
    struct scene scene;
    struct play moves = {0};
    ck_assert(canvas_resize(&canvas, 56, 22));
    scene_start(&scene, session->level, session->state);
    pegs_view.draw_field(&scene, &canvas);
    for (int end = 0; end < 2; end++) {
        struct rectangle tile =
            grid_tile(&cursor_of(&scene)->grid, (end ? jump_to : jump_from)(jump).column,
                      (end ? jump_to : jump_from)(jump).row);
        ck_assert(pegs_view.click(&scene, tile.column + tile.columns / 2, tile.row, &moves));
    }
    ck_assert(moves.length == 1 && moves.runs[0].input == jump);
    scene_after_input(&scene, jump, apply(session, jump, 1));
    ck_assert_int_eq(scene.animation_ticks, HOP_TICKS);
    struct buffer early = picture_of(&scene, &canvas);
    scene.animation_ticks = HOP_TICKS / 2;
    struct buffer late = picture_of(&scene, &canvas);
    ck_assert_str_ne(buffer_text(&early), buffer_text(&late));
    buffer_free(&early);
    buffer_free(&late);
    play_free(&moves);
    canvas_free(&canvas);
}
