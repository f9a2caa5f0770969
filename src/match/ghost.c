#include "match/ghost.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/session.h"

static size_t moment_at(const struct ghost *ghost, double score)
{
    return (size_t)(score * (ghost->real_time ? TICKS_PER_SECOND : 1) + 0.5);
}

static bool mark(struct ghost *ghost, const struct session *session)
{
    const struct game *game = session->level->game;
    size_t moment = moment_at(ghost, game->score(session->state));
    struct player_pose *track =
        array_reserve(ghost->track, &ghost->capacity, moment + 1, sizeof *track);
    if (!track)
        return false;
    ghost->track = track;
    /* Rounding may skip a tick, and a rewind goes back to an earlier one. */
    for (size_t i = ghost->length < moment ? ghost->length : moment; i <= moment; i++)
        track[i] = game->player_pose(session->state);
    ghost->length = moment + 1;
    return true;
}

void ghost_trace(struct ghost *ghost, const struct replay *replay, struct progress *progress)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    ghost_free(ghost);
    if (!session_start(&session, replay->level))
        return;
    ghost->real_time = replay->level->game->real_time;
    bool good = mark(ghost, &session);
    for (input_bits input = 0; good && play_next(&replay->play, &cursor, &input);)
        good = progress_report(progress, session.play.length, replay->play.length) &&
               session_apply(&session, input, &outcome) && mark(ghost, &session);
    if (!good)
        ghost_free(ghost);
    session_free(&session);
}

bool ghost_at(const struct ghost *ghost, double score, struct player_pose *pose)
{
    size_t moment = moment_at(ghost, score);
    if (moment >= ghost->length && (ghost->real_time || ghost->length == 0))
        return false;
    *pose = ghost->track[moment < ghost->length ? moment : ghost->length - 1];
    return true;
}

void ghost_free(struct ghost *ghost)
{
    free(ghost->track);
    *ghost = (struct ghost){0};
}
