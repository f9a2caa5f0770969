#include "core/seekable_replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* The fewest inputs between two snapshots. */
enum { SHORTEST_INTERVAL = 300 };

static bool store_snapshot(struct seekable_replay *seekable, long index, const struct state *state,
                           struct play_cursor cursor)
{
    size_t size = seekable->replay.level->state_size;
    struct state *copy = memory_allocate(1, size);
    if (!copy)
        return false;
    seekable->snapshots[index].state = memcpy(copy, state, size);
    seekable->snapshots[index].cursor = cursor;
    return true;
}

/* Takes a snapshot if one belongs at this position and is missing. Returns false without memory. */
static bool snapshot_if_due(struct seekable_replay *seekable)
{
    long index = seekable_position(seekable) / seekable->snapshot_interval;
    return seekable_position(seekable) % seekable->snapshot_interval != 0 ||
           seekable->snapshots[index].state ||
           store_snapshot(seekable, index, seekable->session.state, seekable->cursor);
}

bool seekable_start(struct seekable_replay *seekable, const struct replay *replay)
{
    *seekable = (struct seekable_replay){
        .snapshot_interval = replay->play.length / SEEKABLE_MAX_SNAPSHOTS + SHORTEST_INTERVAL};
    /* A snapshot lacks the undo data, so a game with undo always seeks back from its start. */
    if (replay->level->game->undo_move)
        seekable->snapshot_interval = PLAY_MAX_INPUTS + 1;
    return replay_copy(&seekable->replay, replay) &&
           session_start(&seekable->session, replay->level) && snapshot_if_due(seekable);
}

bool seekable_copy(struct seekable_replay *copy, const struct seekable_replay *seekable)
{
    *copy = (struct seekable_replay){.cursor = seekable->cursor,
                                     .snapshot_interval = seekable->snapshot_interval};
    bool good = replay_copy(&copy->replay, &seekable->replay) &&
                session_copy(&copy->session, &seekable->session);
    for (int i = 0; good && i < SEEKABLE_MAX_SNAPSHOTS && seekable->snapshots[i].state; i++)
        good = store_snapshot(copy, i, seekable->snapshots[i].state, seekable->snapshots[i].cursor);
    return good;
}

static void drop_every_other_snapshot(struct seekable_replay *seekable)
{
    for (int i = 1; i < SEEKABLE_MAX_SNAPSHOTS; i++) {
        if (i % 2)
            free(seekable->snapshots[i].state);
        else
            seekable->snapshots[i / 2] = seekable->snapshots[i];
        seekable->snapshots[i].state = NULL;
    }
    seekable->snapshot_interval *= 2;
}

bool seekable_extend(struct seekable_replay *seekable, const struct play *longer)
{
    while (longer->length / seekable->snapshot_interval >= SEEKABLE_MAX_SNAPSHOTS)
        drop_every_other_snapshot(seekable);
    return play_catch_up(&seekable->replay.play, longer);
}

bool seekable_step(struct seekable_replay *seekable, input_bits *input, struct outcome *outcome)
{
    return play_next(&seekable->replay.play, &seekable->cursor, input) &&
           session_apply(&seekable->session, *input, outcome) && snapshot_if_due(seekable);
}

bool seekable_seek(struct seekable_replay *seekable, long position, struct progress *progress)
{
    position = min_long(max_long(position, 0), seekable->replay.play.length);
    if (position < seekable_position(seekable)) {
        long index = position / seekable->snapshot_interval;
        session_go_back(&seekable->session, index * seekable->snapshot_interval,
                        seekable->snapshots[index].state);
        seekable->cursor = seekable->snapshots[index].cursor;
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
    for (int i = 0; i < SEEKABLE_MAX_SNAPSHOTS; i++)
        free(seekable->snapshots[i].state);
    *seekable = (struct seekable_replay){0};
}
