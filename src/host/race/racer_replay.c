#include "host/race/racer_replay.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/score.h"

/* Replaying this many steps for each of eight racers takes about as long as a tick. */
enum { MAX_STEPS_AT_ONCE = 2000 };

/* A racer who is alone may go on for hours. Later moments share the last place in the track. */
enum { MAX_TRACK_MOMENT = 10 * 60 * TICKS_PER_SECOND };

/* The fraction of a level by which a racer must pass their `progress` to have got further. */
#define PROGRESS_STEP 0.1

long race_moment(const struct session *session, long extra_race_ticks)
{
    const struct game *game = session->level->game;
    return game->real_time ? extra_race_ticks + session->play.length
                           : (long)game->score(session->state);
}

/* If memory runs out, the racer's ghost stands still, but their result is not affected. */
static void extend_track(struct racer_replay *replay)
{
    long moment = race_moment(&replay->session, replay->reader.extra_race_ticks);
    (void)track_record(&replay->track, &replay->session,
                       (size_t)clamp((double)moment, 0, MAX_TRACK_MOMENT));
}

static void begin_attempt(struct racer_replay *replay)
{
    const struct level *level = replay->reader.replay.level;
    session_free(&replay->session);
    replay->attempt = replay->reader.attempts;
    replay->cursor = (struct play_cursor){0};
    replay->rewound_seconds = 0;
    if (level_fingerprint(level) != replay->fingerprint || !session_start(&replay->session, level))
        return;
    replay->track.remaining_at_start = level->game->remaining(level, replay->session.state);
    extend_track(replay);
}

static void record_win(struct racer_replay *replay)
{
    replay->has_won = true;
    replay->score = (double)replay->reader.extra_race_ticks / TICKS_PER_SECOND +
                    replay->rewound_seconds +
                    replay->session.level->game->score(replay->session.state);
    replay->win_time = feed_reader_win_time(&replay->reader);
}

/* Applies the next input. Returns false if there is none, or if it cannot be applied. */
static bool step(struct racer_replay *replay)
{
    const struct game *game = replay->session.level->game;
    double before = game->score(replay->session.state);
    struct outcome outcome;
    input_bits input = 0;
    if (!play_next(&replay->reader.replay.play, &replay->cursor, &input))
        return false;
    if (!session_apply(&replay->session, input, &outcome) || outcome.illegal) {
        session_free(&replay->session);
        return false;
    }
    if (game->real_time)
        replay->rewound_seconds += max_double(before - game->score(replay->session.state), 0);
    extend_track(replay);
    if (replay->session.state->status == STATUS_WON)
        record_win(replay);
    return true;
}

bool racer_replay_is_behind(const struct racer_replay *replay)
{
    return replay->session.state && !replay->has_won &&
           replay->session.play.length < replay->reader.replay.play.length;
}

/* Reads on in the feed, once its inputs so far are replayed. Returns false if it has no more. */
static bool read_on(struct racer_replay *replay, const struct host *host, milliseconds now)
{
    struct feed_reader *reader = &replay->reader;
    bool was_paused = reader->state == FEED_PAUSED;
    if (!feed_reader_read(reader, host, &replay->feed))
        return false;
    if (reader->key_time > replay->active_time)
        replay->active_time = reader->key_time;
    if (reader->state == FEED_PAUSED && !was_paused)
        replay->pause_time = now;
    if (replay->attempt != reader->attempts)
        begin_attempt(replay);
    else if (replay->session.state)
        extend_track(replay);
    return true;
}

static void note_progress(struct racer_replay *replay, milliseconds now)
{
    const struct track *track = &replay->track;
    double done = track->length > 0 ? track->points[track->length - 1].fraction_done : 0;
    if (done >= replay->progress + PROGRESS_STEP) {
        replay->progress = done;
        replay->progress_time = now;
    }
}

bool racer_replay_read(struct racer_replay *replay, const struct host *host, milliseconds now)
{
    bool changed = false;
    for (int steps = 0; !replay->has_won && steps < MAX_STEPS_AT_ONCE; steps++, changed = true) {
        if (racer_replay_is_behind(replay) && step(replay))
            note_progress(replay, now);
        else if (!read_on(replay, host, now))
            break;
    }
    return changed;
}

void racer_replay_free(struct racer_replay *replay)
{
    session_free(&replay->session);
    feed_reader_free(&replay->reader);
    track_free(&replay->track);
    *replay = (struct racer_replay){0};
}

bool racer_replay_is_running(const struct racer_replay *replay)
{
    return !replay->has_won && !replay->has_left && replay->reader.state != FEED_ENDED;
}

/*
 * Returns whether the racer's latest point stands for `moment`. In a board game that is always so
 * for a live racer, since only a ghost moves in step with the viewer there.
 */
static bool is_at_end(const struct racer_replay *replay, long moment)
{
    return moment >= (long)replay->track.length - 1 ||
           !(replay->racer.is_ghost || replay->reader.replay.level->game->real_time);
}

static struct track_point point_at(const struct racer_replay *replay, long moment)
{
    if (replay->track.length == 0)
        return (struct track_point){.since = INT32_MAX};
    return replay->track
        .points[is_at_end(replay, moment) ? replay->track.length - 1 : (size_t)moment];
}

const struct track_point *racer_replay_point(const struct racer_replay *replay, long moment)
{
    if (replay->track.length == 0)
        return NULL;
    if (!is_at_end(replay, moment))
        return &replay->track.points[moment];
    return racer_replay_is_running(replay) ? &replay->track.points[replay->track.length - 1] : NULL;
}

/*
 * A placing with its sort keys. The keys are compared in order, and less is better. `index` keeps
 * the sort stable.
 */
struct sortable_placing {
    struct placing placing;
    double keys[3];
    int index;
};

/* The values of the first sort key. */
enum { FINISHED, RUNNING, OUT };

static struct sortable_placing rank_racer(const struct racer_replay *replay, long moment, int index)
{
    struct track_point point = point_at(replay, moment);
    bool at_end = is_at_end(replay, moment);
    if (replay->has_won && at_end) {
        bool real_time = replay->session.level->game->real_time;
        /* Times that are shown as equal are equal. */
        return (struct sortable_placing){
            {.racer = replay->racer, .score = replay->score, .share = 1},
            {FINISHED, score_gap(0, replay->score), real_time ? 0 : (double)replay->win_time},
            index};
    }
    bool is_out = !replay->has_won && !racer_replay_is_running(replay);
    return (struct sortable_placing){
        {.racer = replay->racer, .score = NO_SCORE, .share = point.fraction_done, .is_out = is_out},
        {is_out ? OUT : RUNNING, -point.fraction_done, point.since},
        index};
}

static int compare_keys(const struct sortable_placing *a, const struct sortable_placing *b)
{
    for (size_t i = 0; i < COUNT_OF(a->keys); i++) {
        if (a->keys[i] != b->keys[i])
            return a->keys[i] < b->keys[i] ? -1 : 1;
    }
    return 0;
}

static int by_rank(const void *first, const void *second)
{
    const struct sortable_placing *a = first;
    const struct sortable_placing *b = second;
    int order = compare_keys(a, b);
    return order ? order : a->index - b->index;
}

void racer_replays_rank(const struct racer_replay *replays, int count, long moment,
                        struct placing *placings)
{
    struct sortable_placing sorted[MAX_RACERS];
    for (int i = 0; i < count; i++)
        sorted[i] = rank_racer(&replays[i], moment, i);
    qsort(sorted, (size_t)count, sizeof *sorted, by_rank);
    for (int i = 0; i < count; i++) {
        bool is_tied = i > 0 && compare_keys(&sorted[i - 1], &sorted[i]) == 0;
        placings[i] = sorted[i].placing;
        placings[i].place = is_tied ? placings[i - 1].place : i + 1;
    }
}
