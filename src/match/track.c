#include "match/track.h"

#include <stdlib.h>

#include "base/array.h"

static float fraction_done(const struct track *track, const struct session *session)
{
    const struct level *level = session->level;
    if (track->remaining_at_start <= 0)
        return 0;
    double remaining = level->game->remaining(level, session->state);
    return (float)clamp(1 - remaining / track->remaining_at_start, 0, 1);
}

bool track_record(struct track *track, const struct session *session, size_t moment)
{
    struct track_point *points =
        array_reserve(track->points, &track->capacity, moment + 1, sizeof *points);
    if (!points)
        return false;
    struct track_point point = {session->level->game->player_pose(session->state),
                                fraction_done(track, session), (int32_t)moment};
    if (moment > 0 && moment <= track->length &&
        points[moment - 1].fraction_done == point.fraction_done)
        point.since = points[moment - 1].since;
    for (size_t i = track->length < moment ? track->length : moment; i <= moment; i++)
        points[i] = point;
    track->points = points;
    track->length = moment + 1;
    return true;
}

/* Converts a score, which is in seconds or in moves, to the nearest moment. */
static size_t moment_of_score(const struct game *game, double score)
{
    return (size_t)(score * (game->real_time ? TICKS_PER_SECOND : 1) + 0.5);
}

static bool record_at_score(struct track *track, const struct session *session)
{
    const struct game *game = session->level->game;
    return track_record(track, session, moment_of_score(game, game->score(session->state)));
}

void track_from_replay(struct track *track, const struct replay *replay, struct progress *progress)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    track_free(track);
    if (!session_start(&session, replay->level))
        return;
    bool good = record_at_score(track, &session);
    for (input_bits input = 0; good && play_next(&replay->play, &cursor, &input);)
        good = progress_report(progress, session.play.length, replay->play.length) &&
               session_apply(&session, input, &outcome) && record_at_score(track, &session);
    if (!good)
        track_free(track);
    session_free(&session);
}

const struct track_point *track_at_score(const struct track *track, const struct game *game,
                                         double score)
{
    size_t moment = moment_of_score(game, score);
    if (moment < track->length)
        return &track->points[moment];
    return game->real_time || track->length == 0 ? NULL : &track->points[track->length - 1];
}

void track_free(struct track *track)
{
    free(track->points);
    *track = (struct track){0};
}
