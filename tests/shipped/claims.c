/* What is claimed of the shipped levels. */
#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "games/bullets/rules.h"
#include "games/key/rules.h"
#include "games/shade/rules.h"
#include "search/best_first.h"
#include "search/solver.h"
#include "support/plans.h"

enum {
    FIRST_LEVELS = 12,
    WORLD_LEVELS = 8,
    EASY_GARDENS = 4,
    EASY_ROOMS = 4,
    LARGEST_STATE = 1 << 14
};

typedef union {
    max_align_t alignment;
    struct state common;
    unsigned char bytes[LARGEST_STATE];
} any_state;

/* Copies only the bytes that the level's states use, since a search does this millions of times. */
static void copy_state(any_state *copy, const struct level *level, const void *state)
{
    REQUIRE(level->state_size <= sizeof *copy, "the state is too large");
    memcpy(copy, state, level->state_size);
}

static struct session *at_start(const struct game *game, int index)
{
    return played_without_play(shipped_text(shipped_id(game, index)));
}

TEST_EACH(the_play_of_an_action_level_is_calm_and_has_no_short_input, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    ck_assert_int_ge(library_pack_of_game(&library, game)->count, FIRST_LEVELS);
    for (int i = 0; i < library_pack_of_game(&library, game)->count && game->real_time; i++) {
        const struct play *play = &played("%s", shipped_text(shipped_id(game, i)))->play;
        for (size_t run = 0; run < play->run_count; run++)
            ck_assert_msg(play->runs[run].count >= FAIR_HOLD_TICKS, "%s %d has a short input",
                          game->id, i + 1);
        ck_assert_msg((long)play->run_count * CALM_HOLD_TICKS <= play->length,
                      "%s %d changes its input too often", game->id, i + 1);
    }
}

/* With a lower par, a record would lose the medal that it had earned. */
TEST(no_par_is_lower_than_it_was_in_the_first_release)
{
    struct buffer pars = test_read_file(test_data_path("first-pars"));
    int count = 0;
    for (struct span rest = span_of(buffer_text(&pars)); !span_is_empty(rest); count++) {
        char line[64];
        struct span span = span_take_line(&rest);
        text_format(line, sizeof line, "%.*s", SPAN_QUOTE(span));
        char *figure = strchr(line, ' ');
        REQUIRE(figure, "no par in '%s'", line);
        *figure++ = '\0';
        const struct session *session = played("%s", shipped_text(line));
        ck_assert_msg(session->level->game->score(session->state) >= strtod(figure, NULL) - 1e-9,
                      "%s", line);
    }
    ck_assert_int_eq(count, 60);
    buffer_free(&pars);
}

static void run_to(const struct level *level, struct state *state, struct vector goal, double reach)
{
    const struct vector *position = &((struct shade_state *)state)->now.position;
    for (int tick = 0;
         tick < 600 && state->status == STATUS_PLAYING && !vector_within(*position, goal, reach);
         tick++) {
        struct vector way = vector_subtract(goal, *position);
        input_bits across = way.x < 0 ? INPUT_LEFT : INPUT_RIGHT;
        input_bits upright = way.y < 0 ? INPUT_UP : INPUT_DOWN;
        /* Whichever of the eight directions is nearest. */
        shade_step(level, state,
                   SHADE_RUN | (fabs(way.x) > 0.41 * fabs(way.y) ? across : 0) |
                       (fabs(way.y) > 0.41 * fabs(way.x) ? upright : 0));
    }
}

/* Tries the order of papers that has this number, counting through all of them. */
static bool running_wins(const struct session *start, int order)
{
    const struct garden *garden = start->level->data;
    any_state state;
    struct vector papers[8];
    copy_state(&state, start->level, start->state);
    memcpy(papers, garden->papers, (size_t)garden->count.papers * sizeof *papers);
    for (int left = garden->count.papers; left > 0; order /= left--) {
        run_to(start->level, &state.common, papers[order % left], PAPER_REACH);
        papers[order % left] = papers[left - 1];
    }
    run_to(start->level, &state.common, garden->awnings[garden->exit].centre, 1);
    return state.common.status == STATUS_WON;
}

TEST_EACH(only_the_first_two_gardens_can_be_won_by_running_straight_in_some_order, FIRST_LEVELS)
{
    const struct session *start = at_start(&shade_game, turn);
    const struct garden *garden = start->level->data;
    bool won = false;
    int orders = 1;
    ck_assert_int_le(garden->count.papers, 8);
    ck_assert(turn > 0 || garden->period == 0);
    ck_assert(turn < EASY_GARDENS ||
              (start->level->map.columns <= 80 && start->level->map.rows <= 22));
    for (int i = 2; i <= garden->count.papers; i++)
        orders *= i;
    for (int order = 0; order < orders && !won; order++)
        won = running_wins(start, order);
    ck_assert_msg(won == (turn < 2), "garden %d", turn + 1);
}

static uint64_t standing_hash(const struct level *level, const struct bullets_state *state)
{
    const int figures[] = {state->tick % (level->map.rows * ROW_TICKS),
                           state->tick % CHARGE_TICKS,
                           state->hit_points,
                           state->core_hit_points,
                           state->charge,
                           state->invulnerable,
                           state->ring,
                           state->cooldown,
                           state->open,
                           state->reflect_held};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        hash = hash_combine(hash, figures[i]);
    for (int i = 0; i < state->bullet_count; i++) {
        if (state->bullets[i].owner != OWNER_PLAYER)
            hash = hash_combine(hash_combine(hash, state->bullets[i].owner),
                                (int64_t)(state->bullets[i].position.y * 1000));
    }
    return hash;
}

/* Firing throughout, tries the ring at every tick. */
static bool standing_wins(const struct session *start)
{
    const struct level *level = start->level;
    struct hash_table seen = {1};
    struct buffer stack = {0};
    bool won = false;
    buffer_add(&stack, (const char *)start->state, level->state_size);
    while (stack.length > 0 && !won) {
        any_state before;
        copy_state(&before, level, stack.bytes + stack.length - level->state_size);
        buffer_truncate(&stack, stack.length - level->state_size);
        for (int reflect = 0; reflect < 2; reflect++) {
            any_state after;
            memcpy(&after, &before, level->state_size);
            bullets_step(level, &after.common, BULLETS_FIRE | (reflect ? BULLETS_REFLECT : 0));
            size_t count = seen.count;
            uint32_t number =
                hash_table_add(&seen, &(uint64_t){standing_hash(level, (const void *)&after)}, 0);
            REQUIRE(number != HASH_TABLE_NONE && !stack.failed, "out of memory");
            won |= after.common.status == STATUS_WON;
            if (number == count && after.common.status == STATUS_PLAYING)
                buffer_add(&stack, (const char *)&after, level->state_size);
        }
    }
    hash_table_free(&seen);
    buffer_free(&stack);
    return won;
}

TEST_EACH(after_the_first_formation_standing_still_cannot_win, FIRST_LEVELS)
{
    const struct session *start = at_start(&bullets_game, turn);
    /* From this far aside no shot reaches the core, so the timing of the fire cannot matter. */
    ck_assert(turn == 0 || fabs(start->level->settings[1] - CORE_X) > 14);
    ck_assert_msg(standing_wins(start) == (turn == 0), "formation %d", turn + 1);
}

/* The usual search, with the ship put at `x` and no key that moves it. */
static bool parked_ship_wins(const char *text, double x)
{
    static const input_bits inputs[] = {BULLETS_FIRE, BULLETS_FIRE | BULLETS_REFLECT};
    struct session *start = played_without_play(text);
    struct search_budget budget = {1000000};
    struct play answer = {0};
    ((struct bullets_state *)start->state)->x = x;
    enum verdict verdict =
        best_first_search(&(struct search_request){.level = start->level,
                                                   .from = start->state,
                                                   .budget = &budget,
                                                   .style = STYLE_GENTLE,
                                                   .skip_smoothing = true,
                                                   .inputs = inputs,
                                                   .input_count = COUNT_OF(inputs)},
                          &answer);
    play_free(&answer);
    ck_assert(!budget.exhausted);
    return verdict == VERDICT_WON;
}

TEST_EACH(a_parked_ship_wins_only_the_first_level_of_a_world, 2 * WORLD_LEVELS)
{
    const char *text = shipped_text(shipped_id(&bullets_game, FIRST_LEVELS + turn));
    bool is_first = turn % WORLD_LEVELS == 0;
    bool wins = false;
    for (int x = CORE_X; x >= SHIP_MIN_X && !wins; x -= 2 * LANE_WIDTH)
        wins = parked_ship_wins(text, x) || parked_ship_wins(text, FIELD_WIDTH - x);
    ck_assert_msg(wins == is_first, "formation %d", FIRST_LEVELS + turn + 1);
}

static enum verdict verdict_from(const struct level *level, const struct state *state)
{
    struct play answer = {0};
    enum verdict verdict =
        solve((struct search_request){level, state, &(struct search_budget){0}}, &answer);
    play_free(&answer);
    return verdict;
}

TEST_EACH(after_the_easy_rooms_the_first_lock_that_fits_is_a_dead_end, FIRST_LEVELS - EASY_ROOMS)
{
    static any_state queue[200];
    bool visited[ROOM_MAX_SIZE][ROOM_MAX_SIZE] = {{false}};
    const struct session *start = at_start(&key_game, EASY_ROOMS + turn);
    int count = 1;
    int nearest = INT32_MAX;
    copy_state(&queue[0], start->level, start->state);
    for (int i = 0; i < count && ((struct melt_state *)&queue[i])->moves <= nearest; i++) {
        for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
            queue[count] = queue[i];
            struct melt_state *state = (struct melt_state *)&queue[count];
            if (melt_step(start->level, &state->common, way).undo_data) {
                count += !visited[state->y][state->x];
                visited[state->y][state->x] = true;
            } else if (melt_step(start->level, &state->common, MELT_USE).events & MELT_OPENED) {
                nearest = state->moves - 1;
                ck_assert_msg(verdict_from(start->level, &state->common) == VERDICT_UNWINNABLE,
                              "room %d", EASY_ROOMS + turn + 1);
            }
        }
    }
    ck_assert_int_lt(nearest, INT32_MAX);
}

TEST(room_b_has_two_ways_and_the_standard_game_takes_18_moves)
{
    const char *room = shipped_text("key/03");
    ck_assert_double_eq(key_game.score(played("%s", room)->state), 8);
    struct session *outside = played_without_play(room);
    apply(outside, INPUT_UP, 2);
    apply(outside, INPUT_RIGHT, 5);
    apply(outside, INPUT_DOWN, 2);
    ck_assert(outside->state->status == STATUS_WON && key_game.score(outside->state) == 9);
    struct session *standard = played("%s", shipped_text("pegs/08"));
    ck_assert_double_eq(standard->level->game->score(standard->state), 18);
}
