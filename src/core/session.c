#include "core/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/json.h"
#include "base/memory.h"
#include "core/notation.h"

bool session_start(struct session *session, const struct level *level)
{
    *session = (struct session){.level = level, .state = memory_allocate(1, level->state_size)};
    if (session->state)
        level->game->start(level, session->state);
    return session->state != NULL;
}

bool session_check_start(const struct level *level, struct error *error)
{
    struct session session;
    if (!session_start(&session, level))
        return FAIL_MEMORY(error);
    bool is_won = session.state->status == STATUS_WON;
    session_free(&session);
    return !is_won || FAIL(error, level->map.heading,
                           _("the board is won before any jump; expected more pegs, with 'o' for a "
                             "peg and '.' for a hole"));
}

bool session_copy(struct session *copy, const struct session *session)
{
    size_t count = session->moves + session->undone;
    *copy = (struct session){.level = session->level,
                             .state = memory_allocate(1, session->level->state_size),
                             .undo_stack = memory_allocate(count + 1, sizeof *copy->undo_stack),
                             .moves = session->moves,
                             .undone = session->undone,
                             .undo_capacity = count + 1};
    if (!copy->state || !copy->undo_stack || !play_copy(&copy->play, &session->play)) {
        session_free(copy);
        return false;
    }
    memcpy(copy->state, session->state, session->level->state_size);
    memcpy(copy->latest, session->latest, sizeof copy->latest);
    if (count > 0)
        memcpy(copy->undo_stack, session->undo_stack, count * sizeof *copy->undo_stack);
    return true;
}

void session_free(struct session *session)
{
    free(session->state);
    free(session->undo_stack);
    play_free(&session->play);
    *session = (struct session){0};
}

/*
 * Allocates for one more input before the rules run, so that no move is made and then not recorded.
 */
static bool reserve(struct session *session)
{
    if (session->play.length == PLAY_MAX_INPUTS || !play_reserve(&session->play))
        return false;
    if (!session->level->game->undo_move)
        return true;
    uint32_t *undo_stack = array_reserve(session->undo_stack, &session->undo_capacity,
                                         session->moves + 1, sizeof *undo_stack);
    if (undo_stack)
        session->undo_stack = undo_stack;
    return undo_stack != NULL;
}

static struct outcome undo(struct session *session)
{
    if (session->moves == 0)
        return (struct outcome){.refusal = N_("Nothing to undo.")};
    session->undone++;
    session->level->game->undo_move(session->level, session->state,
                                    session->undo_stack[--session->moves]);
    return (struct outcome){0};
}

/*
 * Records a move for undo. If it is the move that was just undone, whether by redo or by hand, the
 * moves after it can still be redone. Any other move discards them.
 */
static void push_undo_data(struct session *session, uint32_t undo_data)
{
    bool again = session->undone > 0 && session->undo_stack[session->moves] == undo_data;
    session->undone = again ? session->undone - 1 : 0;
    session->undo_stack[session->moves++] = undo_data;
}

static void record_events(struct session *session, unsigned events)
{
    memmove(session->latest + 1, session->latest, sizeof session->latest - sizeof *session->latest);
    session->latest[0] = (struct dated_events){session->play.length + 1, events};
}

static void forget_newest_events(struct session *session)
{
    memmove(session->latest, session->latest + 1, sizeof session->latest - sizeof *session->latest);
    session->latest[SESSION_KEPT_EVENTS - 1] = (struct dated_events){0};
}

bool session_apply(struct session *session, input_bits input, struct outcome *outcome)
{
    const struct level *level = session->level;
    if (!reserve(session))
        return false;
    *outcome =
        input == INPUT_UNDO ? undo(session) : level->game->step(level, session->state, input);
    if (outcome->undo_data)
        push_undo_data(session, outcome->undo_data);
    if (outcome->events)
        record_events(session, outcome->events);
    return outcome->illegal || play_add(&session->play, input, 1);
}

bool session_replay(struct session *session, const struct play *play, struct progress *progress)
{
    struct play_cursor cursor = {0};
    struct outcome outcome;
    long done = 0;
    for (input_bits input = 0; play_next(play, &cursor, &input); done++) {
        if (!progress_report(progress, done, play->length) ||
            !session_apply(session, input, &outcome))
            return false;
    }
    return true;
}

void session_go_back(struct session *session, long length, const struct state *state)
{
    memcpy(session->state, state, session->level->state_size);
    play_truncate(&session->play, length);
    session->moves = session->undone = 0;
    while (session->latest[0].step > length)
        forget_newest_events(session);
}

size_t session_redo_inputs(const struct session *session, input_bits inputs[REDO_MAX_INPUTS])
{
    if (session->undone == 0)
        return 0;
    return session->level->game->redo_inputs(session->state, session->undo_stack[session->moves],
                                             inputs);
}

static void report_events(const struct session *session, struct buffer *json)
{
    const struct game *game = session->level->game;
    const struct play *play = &session->play;
    unsigned events = session->latest[0].step == play->length ? session->latest[0].events : 0;
    struct play_word input = input_word(game, play_last_input(play));
    json_string(json, "input", play->length > 0 ? input.text : NULL);
    game_report_events(game, events, json);
}

void session_report_state(const struct session *session, struct buffer *json)
{
    static const char *const statuses[] = {"playing", "won", "lost"};
    const struct level *level = session->level;
    json_string(json, "game", level->game->id);
    json_integer(json, "step", session->play.length);
    json_string(json, "status", statuses[session->state->status]);
    level->game->report(level, session->state, json);
}

void session_report(const struct session *session, bool with_events, struct buffer *json)
{
    json_open(json, NULL, '{');
    session_report_state(session, json);
    if (with_events)
        report_events(session, json);
    json_close(json, '}');
    buffer_add_text(json, "\n");
}
