/* What is claimed of the shipped gardens that have ponds, clouds and gardeners. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "core/steering.h"
#include "games/shade/routes.h"
#include "games/shade/rules.h"
#include "search/solver.h"
#include "support/plans.h"

enum { FIRST = 12, WORLD = 8, GARDENS = FIRST + 2 * WORLD };

static const struct shade_state *state_of(const struct session *session)
{
    return (const struct shade_state *)session->state;
}

static const char *text_of(int garden)
{
    return shipped_text(shipped_id(&shade_game, garden));
}

TEST(the_demos_take_ten_minutes)
{
    double seconds = 0;
    for (int i = 0; i < GARDENS; i++)
        seconds += state_of(played("%s", text_of(i)))->now.time;
    ck_assert_double_ge(seconds, 600);
}

static void head_for(struct session *session, struct vector goal, input_bits run)
{
    for (int tick = 0; tick < 600 && session->state->status == STATUS_PLAYING &&
                       !vector_within(state_of(session)->now.position, goal, PAPER_REACH);
         tick++)
        apply(session, run | shade_steering.directions_toward(session->state, goal), 1);
}

/* Heads for the nearest paper each time, and then for the exit. */
static bool heading_straight_wins(int number, input_bits run)
{
    struct session *session = played_without_play(text_of(number));
    const struct garden *garden = session->level->data;
    const struct shade_state *state = state_of(session);
    for (int i = 0; i < garden->count.papers; i++) {
        struct vector goal = state->now.position;
        double least = HUGE_VAL;
        for (int paper = 0; paper < garden->count.papers; paper++) {
            struct vector way = vector_subtract(garden->papers[paper], state->now.position);
            if (!bits_get(state->taken, paper) && vector_dot(way, way) < least) {
                least = vector_dot(way, way);
                goal = garden->papers[paper];
            }
        }
        head_for(session, goal, run);
    }
    head_for(session, garden->awnings[garden->exit].centre, run);
    return session->state->status == STATUS_WON;
}

TEST(heading_straight_wins_the_first_garden_and_none_of_the_worlds)
{
    ck_assert(heading_straight_wins(0, 0));
    for (int i = FIRST; i < GARDENS; i++)
        ck_assert_msg(!heading_straight_wins(i, 0) && !heading_straight_wins(i, SHADE_RUN),
                      "garden %d", i + 1);
}

/* The direction that most shortens the way round the water and the hedges. */
static input_bits shortest_way_on(const struct session *session, input_bits run)
{
    const struct level *level = session->level;
    struct shade_state *next = malloc(level->state_size);
    input_bits best = 0;
    double least = HUGE_VAL;
    REQUIRE(next, "out of memory");
    for (input_bits input = 1; input <= (INPUT_HORIZONTAL | INPUT_VERTICAL); input++) {
        shade_step(level, memcpy(next, session->state, level->state_size), input | run);
        /* The way is measured on from a paper's middle, so to take one seems a step back. */
        double way = routes_length(level->data, next->now.position, next->taken) -
                     4 * PAPER_REACH * next->now.papers;
        best = way < least ? input : best;
        least = min_double(least, way);
    }
    free(next);
    return best | run;
}

static enum status end_of_hurrying(struct session *session, input_bits run)
{
    for (int tick = 0; tick < 1800 && session->state->status == STATUS_PLAYING; tick++)
        apply(session, shortest_way_on(session, run), 1);
    return session->state->status;
}

/* To head straight may fail only for a pond in the way, so this goes round. */
TEST_EACH(taking_the_shortest_way_without_waiting_loses, 2 * WORLD)
{
    const char *text = text_of(FIRST + turn);
    ck_assert_int_eq(end_of_hurrying(played_without_play(text), 0), STATUS_LOST);
    ck_assert_int_eq(end_of_hurrying(played_without_play(text), SHADE_RUN), STATUS_LOST);
}

TEST(the_shortest_way_wins_where_the_way_round_is_short)
{
    struct session *session = played("game: shade\nmap:\n......~\n..@...~...E...\n......~\n"
                                     "......~\n.\n.\n..o\n.\n");
    ck_assert_int_eq(end_of_hurrying(session, 0), STATUS_WON);
}

/* The garden at its start, with plain ground in place of some symbols. */
static struct session *without(int number, const char *symbols)
{
    char text[4096];
    text_format(text, sizeof text, "%s", text_of(number));
    for (char *cell = strstr(text, "\nmap:") + 5; *cell && *cell != 'p'; cell++)
        *cell = (char)(strchr(symbols, *cell) ? '.' : *cell);
    return played_without_play(text);
}

static enum status end_of(struct session *session, const struct play *play)
{
    REQUIRE(session_replay(session, play, NULL), "out of memory");
    return session->state->status;
}

/* One who plays as if the world's ponds or gardeners were not there does not win. */
TEST_EACH(the_new_thing_cannot_be_ignored, 2 * WORLD)
{
    struct session *bare = without(FIRST + turn, turn < WORLD ? "~" : "G");
    struct play way = {0};
    ck_assert_int_eq(solve((struct search_request){.level = bare->level,
                                                   .from = bare->state,
                                                   .budget = &(struct search_budget){0},
                                                   .skip_smoothing = true},
                           &way),
                     VERDICT_WON);
    enum status end = end_of(played_without_play(text_of(FIRST + turn)), &way);
    ck_assert_int_ne(end, STATUS_WON);
    play_free(&way);
}

TEST_EACH(a_demo_with_clouds_needs_them, 2 * WORLD)
{
    const struct session *demo = played("%s", text_of(FIRST + turn));
    bool has_clouds = ((const struct garden *)demo->level->data)->cloud_headings;
    struct play way = {0};
    REQUIRE(play_copy(&way, &demo->play), "out of memory");
    ck_assert_int_eq(end_of(without(FIRST + turn, CLOUD_SYMBOLS), &way),
                     has_clouds ? STATUS_LOST : STATUS_WON);
    play_free(&way);
}
