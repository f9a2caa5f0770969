#include "match/splits.h"

#include <string.h>

double splits_time_at(const struct splits *splits, struct milestone milestone)
{
    for (int i = 0; milestone.name && i < splits->count; i++) {
        struct milestone reached = splits->items[i].milestone;
        if (reached.count == milestone.count && reached.place == milestone.place &&
            strcmp(reached.name, milestone.name) == 0)
            return splits->items[i].time;
    }
    return NO_SCORE;
}

/* Brings the splits up to date with the session, whose latest tick had these `events`. */
static void note_tick(struct splits *splits, const struct session *session, unsigned events)
{
    const struct game *game = session->level->game;
    struct split split = {game->milestone(session->level, session->state, events),
                          game->score(session->state)};
    while (splits->count > 0 && splits->items[splits->count - 1].time > split.time)
        splits->count--;
    if (split.milestone.name && session->state->status == STATUS_PLAYING &&
        splits->count < MAX_SPLITS && splits_time_at(splits, split.milestone) == NO_SCORE)
        splits->items[splits->count++] = split;
    splits->finish = split.time;
}

void splits_from_replay(struct splits *splits, const struct replay *replay,
                        struct progress *progress)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    *splits = (struct splits){0};
    if (!replay->level->game->milestone || !session_start(&session, replay->level))
        return;
    for (input_bits input = 0; play_next(&replay->play, &cursor, &input);) {
        if (!progress_report(progress, session.play.length, replay->play.length) ||
            !session_apply(&session, input, &outcome)) {
            *splits = (struct splits){0};
            break;
        }
        note_tick(splits, &session, outcome.events);
    }
    session_free(&session);
}

/* Returns a split, or the finish if `index` is the count. */
static struct split split_at(const struct splits *splits, int index)
{
    return index < splits->count ? splits->items[index] : (struct split){.time = splits->finish};
}

struct stretch splits_longest(const struct splits *splits)
{
    struct stretch longest = {0};
    double start = 0;
    for (int i = 0; i <= splits->count; i++) {
        struct split split = split_at(splits, i);
        if (score_gap(start, split.time) > longest.seconds)
            longest = (struct stretch){split.milestone, score_gap(start, split.time)};
        start = split.time;
    }
    return longest;
}

struct split_comparison splits_compare(const struct splits *own, const struct splits *other)
{
    struct split_comparison comparison = {0};
    double own_start = 0;
    double other_start = 0;
    for (int i = 0; i <= own->count; i++) {
        struct split split = split_at(own, i);
        double other_time = i < own->count ? splits_time_at(other, split.milestone) : other->finish;
        if (other_time < other_start)
            continue;
        double gain = score_gap(split.time - own_start, other_time - other_start);
        if (gain > comparison.gain.seconds)
            comparison.gain = (struct stretch){split.milestone, gain};
        if (-gain > comparison.loss.seconds)
            comparison.loss = (struct stretch){split.milestone, -gain};
        comparison.stretches++;
        own_start = split.time;
        other_start = other_time;
    }
    return comparison;
}
