#include "core/ghost.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/session.h"

static size_t tick_at(double seconds)
{
    return (size_t)(seconds * TICKS_PER_SECOND + 0.5);
}

static bool mark(struct ghost *ghost, const struct session *session)
{
    const struct game *game = session->level->game;
    size_t tick = tick_at(game->score(session->state));
    struct vector *track = array_reserve(ghost->track, &ghost->capacity, tick + 1, sizeof *track);
    if (!track)
        return false;
    ghost->track = track;
    /* Rounding may skip a tick, and a rewind goes back to an earlier one. */
    for (size_t i = ghost->length < tick ? ghost->length : tick; i <= tick; i++)
        track[i] = game->locate(session->state);
    ghost->length = tick + 1;
    return true;
}

void ghost_trace(struct ghost *ghost, const struct replay *replay)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    ghost_free(ghost);
    if (!replay->level->game->locate || !session_start(&session, replay->level))
        return;
    bool good = mark(ghost, &session);
    for (input_bits input = 0; good && play_next(&replay->play, &cursor, &input);)
        good = session_apply(&session, input, &outcome) && mark(ghost, &session);
    if (!good)
        ghost_free(ghost);
    session_free(&session);
}

bool ghost_at(const struct ghost *ghost, double seconds, struct vector *position)
{
    if (tick_at(seconds) >= ghost->length)
        return false;
    *position = ghost->track[tick_at(seconds)];
    return true;
}

void ghost_free(struct ghost *ghost)
{
    free(ghost->track);
    *ghost = (struct ghost){0};
}
