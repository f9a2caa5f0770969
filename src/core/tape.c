#include "core/tape.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_INTERVAL = 300 };

static bool keep_stop(struct tape *tape)
{
    long index = tape_position(tape) / tape->stop_interval;
    if (tape_position(tape) % tape->stop_interval != 0 || tape->stops[index].state)
        return true;
    size_t size = tape->replay->level->state_size;
    struct state *copy = malloc(size);
    if (!copy)
        return false;
    tape->stops[index].state = memcpy(copy, tape->session.state, size);
    tape->stops[index].cursor = tape->cursor;
    return true;
}

bool tape_start(struct tape *tape, const struct replay *replay)
{
    *tape =
        (struct tape){.replay = replay,
                      .stop_interval = replay->play.length / TAPE_MAX_STOPS + SHORTEST_INTERVAL};
    /* A state alone does not hold the moves that could be undone, so such a game starts over. */
    if (replay->level->game->take_back)
        tape->stop_interval = replay->play.length + 1;
    return session_start(&tape->session, replay->level) && keep_stop(tape);
}

bool tape_step(struct tape *tape, input_bits *input, struct outcome *outcome)
{
    return play_next(&tape->replay->play, &tape->cursor, input) &&
           session_apply(&tape->session, *input, outcome) && keep_stop(tape);
}

bool tape_seek(struct tape *tape, long position, struct progress *progress)
{
    position = position < 0 ? 0 : position;
    position = position > tape->replay->play.length ? tape->replay->play.length : position;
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
    for (int i = 0; i < TAPE_MAX_STOPS; i++)
        free(tape->stops[i].state);
    *tape = (struct tape){0};
}
