#include "core/seekable_replay.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_INTERVAL = 300 };

static bool set_stop(struct seekable_replay *seekable, long index, const struct state *state,
                     struct play_cursor cursor)
{
    size_t size = seekable->replay.level->state_size;
    struct state *copy = malloc(size);
    if (!copy)
        return false;
    seekable->stops[index].state = memcpy(copy, state, size);
    seekable->stops[index].cursor = cursor;
    return true;
}

static bool keep_stop(struct seekable_replay *seekable)
{
    long index = seekable_position(seekable) / seekable->stop_interval;
    return seekable_position(seekable) % seekable->stop_interval != 0 ||
           seekable->stops[index].state ||
           set_stop(seekable, index, seekable->session.state, seekable->cursor);
}

bool seekable_start(struct seekable_replay *seekable, const struct replay *replay)
{
    *seekable = (struct seekable_replay){.stop_interval = replay->play.length / SEEKABLE_MAX_STOPS +
                                                          SHORTEST_INTERVAL};
    /* A state alone does not hold the moves that could be undone, so such a game starts over. */
    if (replay->level->game->take_back)
        seekable->stop_interval = PLAY_MAX_INPUTS + 1;
    return replay_copy(&seekable->replay, replay) &&
           session_start(&seekable->session, replay->level) && keep_stop(seekable);
}

bool seekable_copy(struct seekable_replay *copy, const struct seekable_replay *seekable)
{
    *copy = (struct seekable_replay){.cursor = seekable->cursor,
                                     .stop_interval = seekable->stop_interval};
    bool good = replay_copy(&copy->replay, &seekable->replay) &&
                session_copy(&copy->session, &seekable->session);
    for (int i = 0; good && i < SEEKABLE_MAX_STOPS && seekable->stops[i].state; i++)
        good = set_stop(copy, i, seekable->stops[i].state, seekable->stops[i].cursor);
    return good;
}

static void drop_every_other_stop(struct seekable_replay *seekable)
{
    for (int i = 1; i < SEEKABLE_MAX_STOPS; i++) {
        if (i % 2)
            free(seekable->stops[i].state);
        else
            seekable->stops[i / 2] = seekable->stops[i];
        seekable->stops[i].state = NULL;
    }
    seekable->stop_interval *= 2;
}

bool seekable_extend(struct seekable_replay *seekable, const struct play *longer)
{
    while (longer->length / seekable->stop_interval >= SEEKABLE_MAX_STOPS)
        drop_every_other_stop(seekable);
    return play_catch_up(&seekable->replay.play, longer);
}

bool seekable_step(struct seekable_replay *seekable, input_bits *input, struct outcome *outcome)
{
    return play_next(&seekable->replay.play, &seekable->cursor, input) &&
           session_apply(&seekable->session, *input, outcome) && keep_stop(seekable);
}

bool seekable_seek(struct seekable_replay *seekable, long position, struct progress *progress)
{
    position = position < 0 ? 0 : position;
    position = position > seekable->replay.play.length ? seekable->replay.play.length : position;
    if (position < seekable_position(seekable)) {
        long index = position / seekable->stop_interval;
        session_go_back(&seekable->session, index * seekable->stop_interval,
                        seekable->stops[index].state);
        seekable->cursor = seekable->stops[index].cursor;
    }
    long from = seekable_position(seekable);
    input_bits input = 0;
    struct outcome outcome;
    while (seekable_position(seekable) < position) {
        if (!progress_report(progress, seekable_position(seekable) - from, position - from) ||
            !seekable_step(seekable, &input, &outcome))
            return false;
    }
    return true;
}

void seekable_free(struct seekable_replay *seekable)
{
    session_free(&seekable->session);
    replay_free(&seekable->replay);
    for (int i = 0; i < SEEKABLE_MAX_STOPS; i++)
        free(seekable->stops[i].state);
    *seekable = (struct seekable_replay){0};
}
