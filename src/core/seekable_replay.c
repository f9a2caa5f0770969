#include "core/seekable_replay.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_INTERVAL = 300 };

static bool set_stop(struct tape *tape, long index, const struct state *state,
                     struct play_cursor cursor)
{
    size_t size = tape->replay.level->state_size;
    struct state *copy = malloc(size);
    if (!copy)
        return false;
    tape->stops[index].state = memcpy(copy, state, size);
    tape->stops[index].cursor = cursor;
    return true;
}

static bool keep_stop(struct tape *tape)
{
    long index = tape_position(tape) / tape->stop_interval;
    return tape_position(tape) % tape->stop_interval != 0 || tape->stops[index].state ||
           set_stop(tape, index, tape->session.state, tape->cursor);
}

bool tape_start(struct tape *tape, const struct replay *replay)
{
    *tape =
        (struct tape){.stop_interval = replay->play.length / TAPE_MAX_STOPS + SHORTEST_INTERVAL};
    /* A state alone does not hold the moves that could be undone, so such a game starts over. */
    if (replay->level->game->take_back)
        tape->stop_interval = PLAY_MAX_INPUTS + 1;
    return replay_copy(&tape->replay, replay) && session_start(&tape->session, replay->level) &&
           keep_stop(tape);
}

bool tape_copy(struct tape *copy, const struct tape *tape)
{
    *copy = (struct tape){.cursor = tape->cursor, .stop_interval = tape->stop_interval};
    bool good =
        replay_copy(&copy->replay, &tape->replay) && session_copy(&copy->session, &tape->session);
    for (int i = 0; good && i < TAPE_MAX_STOPS && tape->stops[i].state; i++)
        good = set_stop(copy, i, tape->stops[i].state, tape->stops[i].cursor);
    return good;
}

static void drop_every_other_stop(struct tape *tape)
{
    for (int i = 1; i < TAPE_MAX_STOPS; i++) {
        if (i % 2)
            free(tape->stops[i].state);
        else
            tape->stops[i / 2] = tape->stops[i];
        tape->stops[i].state = NULL;
    }
    tape->stop_interval *= 2;
}

bool tape_extend(struct tape *tape, const struct play *longer)
{
    while (longer->length / tape->stop_interval >= TAPE_MAX_STOPS)
        drop_every_other_stop(tape);
    return play_catch_up(&tape->replay.play, longer);
}

bool tape_step(struct tape *tape, input_bits *input, struct outcome *outcome)
{
    return play_next(&tape->replay.play, &tape->cursor, input) &&
           session_apply(&tape->session, *input, outcome) && keep_stop(tape);
}

bool tape_seek(struct tape *tape, long position, struct progress *progress)
{
    position = position < 0 ? 0 : position;
    position = position > tape->replay.play.length ? tape->replay.play.length : position;
    if (position < tape_position(tape)) {
        long index = position / tape->stop_interval;
        session_go_back(&tape->session, index * tape->stop_interval, tape->stops[index].state);
        tape->cursor = tape->stops[index].cursor;
    }
    long from = tape_position(tape);
    input_bits input = 0;
    struct outcome outcome;
    while (tape_position(tape) < position) {
        if (!progress_report(progress, tape_position(tape) - from, position - from) ||
            !tape_step(tape, &input, &outcome))
            return false;
    }
    return true;
}

void tape_free(struct tape *tape)
{
    session_free(&tape->session);
    replay_free(&tape->replay);
    for (int i = 0; i < TAPE_MAX_STOPS; i++)
        free(tape->stops[i].state);
    *tape = (struct tape){0};
}
