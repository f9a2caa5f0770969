#include <stdlib.h>

#include "games/key/rules.h"
#include "games/pegs/rules.h"
#include "support/plans.h"

#define ROOM "game: key\nkey: 4\nmap:\n+.i.3\n.4@.+\n2.+.E\n"

enum { HISTORY = 2000, LARGEST_BOARD_STATE = 256 };

static input_bits random_input(const struct session *session)
{
    const struct game *game = session->level->game;
    if (game == &pegs_game) {
        struct hole from = {random_below(7), random_below(7)};
        struct hole to = hole_toward(from, 1U << random_below(4), 2);
        return random_below(200) ? jump_between(from, to.column < 0 || to.row < 0 ? from : to)
                                 : INPUT_UNDO;
    }
    input_bits input = 0;
    while (!input && (!game->real_time || random_below(8))) {
        for (const struct action *action = game->actions; action->name; action++) {
            if (action_is_input(action) && random_below(4) == 0 && (game->real_time || !input))
                input |= action->input;
        }
    }
    return input;
}

TEST(every_shipped_level_is_named_and_won_by_its_play)
{
    for (struct level_id id = {0}; (id = library_next_level(&library, id)).pack;) {
        const struct session *session = played("%s", level_id_entry(id)->text);
        ck_assert_msg(session->state->status == STATUS_WON, "%s is not won",
                      level_id_entry(id)->name);
        ck_assert_msg(session->level->name[0] && session->level->hint[0], "%s",
                      level_id_entry(id)->name);
        ck_assert_ptr_eq(strstr(level_id_entry(id)->name, session->level->game->id),
                         level_id_entry(id)->name);
    }
}

TEST_EACH(a_written_log_leads_to_the_same_bytes, GAME_COUNT * 4)
{
    random_seed(turn);
    struct level *level = level_of(shipped_text(shipped_id(library.games[turn % GAME_COUNT], 0)));
    struct session live;
    ck_assert(session_start(&live, level));
    for (int i = 0; i < 300; i++)
        apply(&live, random_input(&live), 1 + random_below(4));

    struct buffer text = {0};
    level_write(level, &text);
    play_write(&live.play, level->game, &text);
    struct session *replayed = played("%s", text.bytes);
    ck_assert_int_eq(replayed->play.length, live.play.length);
    buffer_truncate(&text, 0);
    session_report(&live, false, &text);
    size_t half = text.length;
    session_report(replayed, false, &text);
    ck_assert_mem_eq(text.bytes, text.bytes + half, half);
    buffer_free(&text);
    session_free(&live);
    level_free(level);
}

/* Undo leaves the facing alone, so that is no part of what must come back. */
static void snapshot(const struct session *session, unsigned char *bytes)
{
    memcpy(bytes, session->state, session->level->state_size);
    if (session->level->game == &key_game)
        memset(bytes + offsetof(struct melt_state, facing), 0, sizeof(input_bits));
}

static void redo(struct session *session)
{
    input_bits inputs[REDO_MAX_INPUTS];
    size_t count = session_redo_inputs(session, inputs);
    for (size_t i = 0; i < count; i++)
        apply(session, inputs[i], 1);
}

TEST_EACH(undo_and_redo_restore_each_state, 20)
{
    static unsigned char history[HISTORY + 1][LARGEST_BOARD_STATE];
    unsigned char now[LARGEST_BOARD_STATE];
    random_seed(turn);
    struct session *session = played("%s", turn % 2 ? ROOM : shipped_text("pegs/08"));
    size_t size = session->level->state_size;
    apply(session, INPUT_UNDO, HISTORY);
    snapshot(session, history[0]);
    for (int i = 0; i < HISTORY; i++) {
        if (apply(session, random_input(session), 1).undo_data)
            snapshot(session, history[session->moves]);
    }
    size_t moves = session->moves;
    ck_assert_uint_gt(moves, 0);
    for (size_t step = 1; step <= 2 * moves; step++) {
        if (step <= moves)
            apply(session, INPUT_UNDO, 1);
        else
            redo(session);
        snapshot(session, now);
        ck_assert_mem_eq(now, history[step <= moves ? moves - step : step - moves], size);
    }
}

TEST(a_new_move_ends_what_could_be_redone)
{
    input_bits inputs[REDO_MAX_INPUTS];
    ck_assert_uint_eq(session_redo_inputs(played(ROOM "play: right undo"), inputs), 1);
    ck_assert_uint_eq(session_redo_inputs(played(ROOM "play: right undo left"), inputs), 1);
    ck_assert_uint_eq(session_redo_inputs(played(ROOM "play: right undo left use"), inputs), 0);
}

TEST(a_full_log_takes_no_more)
{
    struct outcome outcome;
    struct session *session = played("game: key\nmap:\n@.E\nplay: up*5000000");
    ck_assert(!session_apply(session, INPUT_RIGHT, &outcome));
    ck_assert_int_eq(((struct melt_state *)session->state)->x, 0);
}
