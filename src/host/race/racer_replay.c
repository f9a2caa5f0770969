#include "host/race/racer_replay.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/score.h"

/* Eight lanes of so many steps take about as long as a tick. */
enum { MOST_STEPS_AT_ONCE = 2000 };

/* A racer who is alone may go on for hours. Later moments share the last place in the track. */
enum { LONGEST_TRACK = 10 * 60 * TICKS_PER_SECOND };

struct path lane_finish_path(const struct lane *lane)
{
    struct path path = lane->feed;
    path_extend(&path, ".finish");
    return path;
}

long lane_moment(const struct session *session, long earlier_ticks)
{
    const struct game *game = session->level->game;
    return game->real_time ? earlier_ticks + session->play.length
                           : (long)game->score(session->state);
}

static struct waypoint waypoint_now(const struct lane *lane, size_t moment)
{
    const struct level *level = lane->session.level;
    double remaining = level->game->remaining(level, lane->session.state);
    struct waypoint waypoint = {
        level->game->player_pose(lane->session.state),
        lane->whole > 0 ? (float)clamp(1 - remaining / lane->whole, 0, 1) : 0, (int32_t)moment};
    if (moment > 0 && moment <= lane->length && lane->track[moment - 1].share == waypoint.share)
        waypoint.since = lane->track[moment - 1].since;
    return waypoint;
}

/* Without memory the ghost stands still, and the result is as right as ever. */
static void extend_track(struct lane *lane)
{
    long present = lane_moment(&lane->session, lane->follower.earlier_ticks);
    size_t moment = (size_t)clamp((double)present, 0, LONGEST_TRACK);
    struct waypoint *track = array_reserve(lane->track, &lane->capacity, moment + 1, sizeof *track);
    if (!track)
        return;
    lane->track = track;
    track[moment] = waypoint_now(lane, moment);
    /* A whole attempt may have come and gone between two readings. */
    for (size_t i = lane->length; i < moment; i++)
        track[i] = track[moment];
    lane->length = moment + 1;
}

static void begin_attempt(struct lane *lane)
{
    const struct level *level = lane->follower.replay.level;
    session_free(&lane->session);
    lane->attempt = lane->follower.attempts;
    lane->cursor = (struct play_cursor){0};
    lane->taken_back = 0;
    if (level_fingerprint(level) != lane->fingerprint || !session_start(&lane->session, level))
        return;
    lane->whole = level->game->remaining(level, lane->session.state);
    extend_track(lane);
}

static void take_win(struct lane *lane)
{
    struct path finish = lane_finish_path(lane);
    lane->has_won = true;
    lane->score = (double)lane->follower.earlier_ticks / TICKS_PER_SECOND + lane->taken_back +
                  lane->session.level->game->score(lane->session.state);
    if (!live_read(&finish, &lane->finish_time, sizeof lane->finish_time))
        lane->finish_time = NEVER;
}

/* False if the play has no more. */
static bool step(struct lane *lane)
{
    const struct game *game = lane->session.level->game;
    double before = game->score(lane->session.state);
    struct outcome outcome;
    input_bits input = 0;
    if (!play_next(&lane->follower.replay.play, &lane->cursor, &input))
        return false;
    if (!session_apply(&lane->session, input, &outcome) || outcome.illegal) {
        session_free(&lane->session);
        return false;
    }
    if (game->real_time)
        lane->taken_back += greater(before - game->score(lane->session.state), 0);
    extend_track(lane);
    if (lane->session.state->status == STATUS_WON)
        take_win(lane);
    return true;
}

bool lane_is_behind(const struct lane *lane)
{
    return lane->session.state && !lane->has_won &&
           lane->session.play.length < lane->follower.replay.play.length;
}

bool lane_read(struct lane *lane, const struct host *host, milliseconds now)
{
    bool changed = false;
    for (int steps = 0; !lane->has_won && steps < MOST_STEPS_AT_ONCE; steps++, changed = true) {
        if (lane_is_behind(lane) && step(lane))
            lane->active_time = now > lane->active_time ? now : lane->active_time;
        else if (!follower_read(&lane->follower, host, &lane->feed))
            break;
        else if (lane->attempt != lane->follower.attempts)
            begin_attempt(lane);
    }
    return changed;
}

void lane_free(struct lane *lane)
{
    session_free(&lane->session);
    follower_free(&lane->follower);
    free(lane->track);
    *lane = (struct lane){0};
}

bool lane_is_running(const struct lane *lane)
{
    return !lane->has_won && !lane->has_left && lane->follower.state != FEED_ENDED;
}

/* A board has no clock to wait for, so only a stored play keeps in step with the viewer there. */
static bool is_at_end(const struct lane *lane, long moment)
{
    return moment >= (long)lane->length - 1 ||
           !(lane->racer.is_ghost || lane->follower.replay.level->game->real_time);
}

static struct waypoint waypoint_at(const struct lane *lane, long moment)
{
    if (lane->length == 0)
        return (struct waypoint){.since = INT32_MAX};
    return lane->track[is_at_end(lane, moment) ? lane->length - 1 : (size_t)moment];
}

const struct waypoint *lane_waypoint(const struct lane *lane, long moment)
{
    if (lane->length == 0)
        return NULL;
    if (!is_at_end(lane, moment))
        return &lane->track[moment];
    return lane_is_running(lane) ? &lane->track[lane->length - 1] : NULL;
}

/* A placing, with the figures that order it. Less is better, and an earlier one counts for more. */
struct ranked {
    struct placing placing;
    double figures[3];
    int index;
};

enum { FINISHED, RUNNING, OUT };

static struct ranked rank_lane(const struct lane *lane, long moment, int index)
{
    struct waypoint waypoint = waypoint_at(lane, moment);
    bool at_end = is_at_end(lane, moment);
    if (lane->has_won && at_end) {
        bool real_time = lane->session.level->game->real_time;
        /* Times that are shown as equal are equal. */
        return (struct ranked){
            {.racer = lane->racer, .place = 0, .score = lane->score, .share = 1},
            {FINISHED, score_gap(0, lane->score), real_time ? 0 : (double)lane->finish_time},
            index};
    }
    bool is_out = !lane->has_won && !lane_is_running(lane);
    return (struct ranked){{.racer = lane->racer,
                            .place = 0,
                            .score = NO_SCORE,
                            .share = waypoint.share,
                            .is_out = is_out},
                           {is_out ? OUT : RUNNING, -waypoint.share, waypoint.since},
                           index};
}

static int compare_figures(const struct ranked *a, const struct ranked *b)
{
    for (size_t i = 0; i < COUNT_OF(a->figures); i++) {
        if (a->figures[i] != b->figures[i])
            return a->figures[i] < b->figures[i] ? -1 : 1;
    }
    return 0;
}

static int by_rank(const void *first, const void *second)
{
    const struct ranked *a = first;
    const struct ranked *b = second;
    int order = compare_figures(a, b);
    return order ? order : a->index - b->index;
}

void lanes_rank(const struct lane *lanes, int count, long moment, struct placing *placings)
{
    struct ranked ranked[MOST_RACERS];
    for (int i = 0; i < count; i++)
        ranked[i] = rank_lane(&lanes[i], moment, i);
    qsort(ranked, (size_t)count, sizeof *ranked, by_rank);
    for (int i = 0; i < count; i++) {
        bool is_tied = i > 0 && compare_figures(&ranked[i - 1], &ranked[i]) == 0;
        placings[i] = ranked[i].placing;
        placings[i].place = is_tied ? placings[i - 1].place : i + 1;
    }
}
