/* Hot floor, one-way doors and moulds, and what is claimed of the rooms that have them. */
#include "base/random.h"
#include "games/key/route.h"
#include "search/solver.h"
#include "support/plans.h"
#include "support/ui_fixture.h"

enum { FIRST_LATER_ROOM = 12, LATER_ROOMS = 16, NO_WAY = 1000 };

static const struct melt_state *state_of(const struct session *session)
{
    return (const struct melt_state *)session->state;
}

static const struct {
    int key;
    const char *map, *play;
    int x, y, length, moves, mould;
} boundaries[] = {
    {3, "@~.E", "right", 1, 0, 2, 1},
    {3, "@~.E", "right up use right", 2, 0, 2, 2},
    {3, "@~.E", "right left right", 1, 0, 1, 3},
    {1, "@~~E", "right*2", 2, 0, 0, 2},
    {1, "@~~E", "right*2 undo", 1, 0, 0, 1},
    {1, "@~~E", "right*2 undo*2", 0, 0, 1, 0},
    {3, "@>.E", "right*2 left", 2, 0, 3, 2},
    {3, "@>.E", "right left", 1, 0, 3, 1},
    {3, "@>.E", "right*2 undo*2", 0, 0, 3, 0},
    {3, "@<.E", "right", 0, 0, 3, 0},
    {3, "@^.E", "right*2", 2, 0, 3, 2},
    {3, "@E\nv\n.", "down*2 up", 0, 2, 3, 2},
    {3, "@E\n^", "down", 0, 0, 3, 0},
    {3, "@E\n>\n.", "down*2 up*2", 0, 0, 3, 4},
    {3, "@UE", "right", 0, 0, 3, 0},
    {0, "@UE", "use", 0, 0, 0, 0, MOULD_EMPTY},
    {9, "@UE", "use*2", 0, 0, 9, 1, 9},
    {2, "i@UE", "use left use*2 right use right", 1, 0, 2, 4, MOULD_CRACKED},
    {2, "+@UE", "use left use right use", 1, 0, 2, 3, MOULD_CRACKED},
    {2, "i@UE", "use left use right use left use right use", 1, 0, 1, 4, MOULD_CRACKED},
    {5, "i@UE", "use left use*2 right use undo", 1, 0, 3, 3, 5},
    {5, "i@UE", "use undo", 1, 0, 5, 0, MOULD_EMPTY},
};

TEST_EACH(heat_doors_and_moulds_follow_the_table, COUNT_OF(boundaries))
{
    const struct melt_state *state =
        state_of(played("game: key\nkey: %d\nmap:\n%s\nplay: %s", boundaries[turn].key,
                        boundaries[turn].map, boundaries[turn].play));
    ck_assert_int_eq(state->x, boundaries[turn].x);
    ck_assert_int_eq(state->y, boundaries[turn].y);
    ck_assert_int_eq(state->length, boundaries[turn].length);
    ck_assert_int_eq(state->moves, boundaries[turn].moves);
    ck_assert_int_eq(state->moulds[0], boundaries[turn].mould);
}

TEST(eight_moulds_are_allowed_and_reported_in_reading_order)
{
    struct buffer json = {0};
    struct session *session =
        played("game: key\nmap:\nUUUUUUE\n#i@U\n##U\nplay: up use left use down use up use");
    melt_report(session->level, session->state, &json);
    ck_assert_ptr_nonnull(strstr(buffer_text(&json), "\"moulds\":[0,0,-1,0,0,0,0,2]"));
    buffer_free(&json);
    ck_assert_ptr_nonnull(strstr(refusal_of("game: key\nmap:\n@UUUUUUUUUE\n"), "8"));
}

TEST(every_move_is_undone_exactly_and_can_be_made_again)
{
    struct session *session = played("game: key\nkey: 6\nmap:\nU.~.+\n+@>5U\n4~.<i\nU.^.+\n#####E");
    const struct level *level = session->level;
    unsigned char before[128];
    unsigned seen = 0;
    REQUIRE(level->state_size <= sizeof before, "the state is too large");
    random_seed(5);
    for (int i = 0; i < 4000; i++) {
        if (i % 40 == 0)
            apply(session, INPUT_UNDO, 40);
        input_bits facing = state_of(session)->facing;
        memcpy(before, session->state, level->state_size);
        struct outcome outcome = apply(session, 1U << random_below(5), 1);
        if (!outcome.undo_data)
            continue;
        seen |= outcome.events;
        apply(session, INPUT_UNDO, 1);
        ((struct melt_state *)session->state)->facing = facing;
        REQUIRE(memcmp(before, session->state, level->state_size) == 0, "input %d", i);
        input_bits again[REDO_MAX_INPUTS];
        REQUIRE(melt_redo_inputs(session->state, outcome.undo_data, again) == 1 &&
                    apply(session, again[0], 1).undo_data == outcome.undo_data,
                "input %d again", i);
    }
    ck_assert_uint_eq(seen, 2 * MELT_CAST - 1);
}

static const struct {
    const char *map;
    int x, y, moves, length;
} clicks[] = {
    {"@~.E\n...", 2, 0, 4, 3}, {"@~~.E\n.#~.\n..~.", 3, 0, 7, 2},
    {"@~.E", 1, 0, 1, 2},      {"@<.E\n...", 2, 0, 4, 3},
    {"@<.E", 2, 0, 0, 3},      {"@>.E", 2, 0, 2, 3},
    {"@.UE", 2, 0, 2, 3},      {"@U.E", 2, 0, 0, 3},
    {"#@E\n3>", 0, 1, 2, 2},
};

TEST_EACH(a_click_spares_the_key_and_obeys_the_arrows, COUNT_OF(clicks))
{
    struct session *session = played("game: key\nmap:\n%s\n", clicks[turn].map);
    struct play moves = {0};
    ck_assert(
        melt_route(session->level, state_of(session), clicks[turn].x, clicks[turn].y, &moves));
    ck_assert(session_replay(session, &moves, NULL));
    ck_assert_int_eq(state_of(session)->moves, clicks[turn].moves);
    ck_assert_int_eq(state_of(session)->length, clicks[turn].length);
    play_free(&moves);
}

static int fewest_moves(struct session *session)
{
    struct play answer = {0};
    enum verdict verdict =
        solve((struct search_request){session->level, session->state, &(struct search_budget){0}},
              &answer);
    ck_assert(verdict != VERDICT_UNKNOWN && session_replay(session, &answer, NULL));
    play_free(&answer);
    return verdict == VERDICT_WON ? state_of(session)->moves : NO_WAY;
}

static const char *later_room(int number)
{
    return shipped_text(shipped_id(&key_game, FIRST_LATER_ROOM + number));
}

TEST_EACH(a_later_room_takes_10_to_50_moves_and_its_par_is_the_fewest, LATER_ROOMS)
{
    int par = state_of(played("%s", later_room(turn)))->moves;
    ck_assert(par >= 10 && par <= 50);
    ck_assert_int_eq(fewest_moves(played_without_play(later_room(turn))), par);
}

/* Each takes the straight way, or spends the key on the first thing that offers. */
static const char *const temptations[LATER_ROOMS] = {
    "right*5",
    "right down up down up down right use",
    "right*4",
    "up use down*2 use",
    "up right use",
    "right down*2 right*3 up*2",
    "right*5 left*2 right*2",
    "right*2 left use up use",
    "right*2 down right use",
    "right up use up right*3 use*2",
    "up right*5",
    "left*3 down use*2",
    "right use right*5",
    "up use down*2 right use right*3 use",
    "down*2 use down right*5 up*2 left*3 up*2 use",
    "right*2 up right*2",
};

TEST_EACH(a_later_room_has_a_tempting_way_that_fails, LATER_ROOMS)
{
    const char *text = later_room(turn);
    int map_end = (int)(strstr(text, "\nplay:") - text);
    ck_assert_int_eq(fewest_moves(played("%.*s\nplay: %s", map_end, text, temptations[turn])),
                     NO_WAY);
}

static int fewest_with_replaced(const char *text, const char *symbols, char replacement)
{
    char changed[512];
    text_format(changed, sizeof changed, "%.*s", (int)(strstr(text, "\nplay:") - text), text);
    for (char *cell = strstr(changed, "\nmap:"); *cell; cell++) {
        if (strchr(symbols, *cell))
            *cell = replacement;
    }
    return fewest_moves(played("%s", changed));
}

TEST_EACH(the_heat_doors_or_moulds_of_a_later_room_cannot_be_ignored, LATER_ROOMS)
{
    const char *text = later_room(turn);
    struct session *session = played("%s", text);
    int par = state_of(session)->moves;
    bool hot = map_count(&session->level->map, "~") > 0;
    if (turn >= LATER_ROOMS / 2)
        ck_assert_int_eq(fewest_with_replaced(text, "U", '#'), NO_WAY);
    else if (hot)
        ck_assert_int_ne(fewest_with_replaced(text, "~", '.'), par);
    else
        ck_assert_int_eq(fewest_with_replaced(text, "<>^v", '#'), NO_WAY);
}

static const struct look looks[] = {
    {DEPTH_NONE},
    {DEPTH_8},
    {DEPTH_256, .ascii = true},
    {DEPTH_256, .lean = true},
};

TEST_EACH(a_use_is_animated_and_then_the_room_is_at_rest, COUNT_OF(looks))
{
    struct buffer swinging = {0};
    fixture_open("game: key\nmap:\n@.3.E\n");
    fixture.canvas.look = looks[turn];
    fixture_type("\r" RIGHT);
    ck_assert(fixture_tick_rate().speed == 0);
    fixture_type(" ");
    ck_assert(fixture_tick_rate().speed > 0);
    buffer_add_text(&swinging, fixture_screen());
    fixture_wait(1000);
    ck_assert(fixture_tick_rate().speed == 0);
    ck_assert(strcmp(buffer_text(&swinging), fixture_screen()) != 0);
    ASSERT_SCREEN("The lock opens.");
    buffer_free(&swinging);
}
