#include "drive/driver.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/notation.h"
#include "drive/answer.h"
#include "plan/encoding.h"

/* The line that is being carried out, and what has come of it. */
struct line_work {
    struct driver *driver;
    struct answer answer;
    struct error error;
    bool is_half_done; /* memory ran out after some inputs were applied, so play cannot go on */
};

static bool restart(struct session *session, struct error *error)
{
    struct session fresh;
    if (!session_start(&fresh, session->level))
        return FAIL_MEMORY(error);
    session_free(session);
    *session = fresh;
    return true;
}

static bool run_command(struct line_work *work, struct span line)
{
    struct driver *driver = work->driver;
    struct span rest = line;
    struct span command = span_take_until(&rest, " \t");
    rest = span_trim(rest);
    if (span_is(command, ":save"))
        return positions_save(&driver->positions, rest, &driver->session, &work->error);
    if (span_is(command, ":load"))
        return positions_load(&driver->positions, rest, &driver->session, &work->error);
    if (span_is(line, ":restart"))
        return restart(&driver->session, &work->error);
    work->answer.with_plan = span_is(line, ":plan");
    return work->answer.with_plan ||
           FAIL(&work->error, NOWHERE,
                _("unknown command '%.*s'; expected :save NAME, :load NAME, :restart or :plan"),
                SPAN_QUOTE(line));
}

/*
 * Applies inputs, none of which is an illegal move, and leaves out those that come after the game's
 * end. Returns whether any did something. `before` is a copy of the state.
 */
static bool apply_inputs(struct line_work *work, const struct play *inputs,
                         const struct state *before)
{
    struct session *session = &work->driver->session;
    const struct action *rewind = game_action(session->level->game, ACTION_REWIND);
    input_bits going_back = INPUT_UNDO | (rewind ? rewind->input : 0);
    struct play_cursor cursor = {0};
    bool has_changed = false;
    for (input_bits input = 0; play_next(inputs, &cursor, &input);) {
        struct outcome outcome;
        if (session->state->status != STATUS_PLAYING && !(input & going_back))
            continue;
        work->is_half_done = !session_apply(session, input, &outcome);
        if (work->is_half_done)
            break;
        work->answer.events |= outcome.events;
        if (outcome.refusal)
            work->answer.refusal = outcome.refusal;
        has_changed = has_changed || outcome.events ||
                      memcmp(before, session->state, session->level->state_size) != 0;
    }
    return has_changed;
}

/* Inputs that all do nothing are an error, so that a program learns of its mistake. */
static bool apply_or_refuse(struct line_work *work, const struct play *inputs)
{
    struct session *session = &work->driver->session;
    long length = session->play.length;
    struct state *before = memory_allocate(1, session->level->state_size);
    if (!before)
        return FAIL_MEMORY(&work->error);
    memcpy(before, session->state, session->level->state_size);
    bool has_changed = apply_inputs(work, inputs, before);
    free(before);
    if (has_changed)
        return true;
    play_truncate(&session->play, length);
    const char *refusal = work->answer.refusal;
    return FAIL(&work->error, NOWHERE, "%s",
                refusal ? translated(refusal) : _("The game is over."));
}

static bool run_inputs(struct line_work *work, struct span line)
{
    const struct session *session = &work->driver->session;
    struct play inputs;
    bool is_done = play_read_words(&inputs, session->level, session, line, &work->error) &&
                   (inputs.length == 0 || apply_or_refuse(work, &inputs));
    play_free(&inputs);
    return is_done;
}

static bool run_line(struct line_work *work, const char *bytes, size_t length)
{
    if (length > DRIVER_LINE_BYTES)
        return FAIL(&work->error, NOWHERE, _("the line is too long; the limit is %d bytes"),
                    DRIVER_LINE_BYTES);
    struct buffer text = {0};
    bool is_done = encoding_normalise(bytes, length, &text, &work->error);
    if (is_done) {
        struct span rest = span_of(buffer_text(&text));
        struct span line = span_trim(span_take_line(&rest));
        span_take_while(&rest, "\n");
        if (!span_is_empty(rest))
            is_done =
                FAIL(&work->error, NOWHERE, _("expected a line feed at the end of each line"));
        else
            is_done =
                span_starts_with(line, ":") ? run_command(work, line) : run_inputs(work, line);
    }
    buffer_free(&text);
    return is_done;
}

void driver_start(struct driver *driver, const struct level *level, struct buffer *json)
{
    *driver = (struct driver){0};
    if (session_start(&driver->session, level))
        answer_write(&(struct answer){.with_level = true}, &driver->session, json);
    else
        json->failed = true;
}

void driver_answer(struct driver *driver, const char *line, size_t length, struct buffer *json)
{
    struct line_work work = {.driver = driver};
    if (!run_line(&work, line, length))
        work.answer = (struct answer){.error = work.error.message};
    json->failed |= work.is_half_done;
    answer_write(&work.answer, &driver->session, json);
}

void driver_free(struct driver *driver)
{
    session_free(&driver->session);
    positions_free(&driver->positions);
}
