#include "core/play.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

bool play_reserve(struct play *play)
{
    struct input_run *runs =
        array_reserve(play->runs, &play->capacity, play->run_count + 1, sizeof *runs);
    if (runs)
        play->runs = runs;
    return runs != NULL;
}

bool play_add(struct play *play, input_bits input, long count)
{
    if (count > PLAY_MAX_INPUTS - play->length || !play_reserve(play))
        return false;
    if (play->run_count == 0 || play->runs[play->run_count - 1].input != input)
        play->runs[play->run_count++] = (struct input_run){input, 0};
    play->runs[play->run_count - 1].count += (uint32_t)count;
    play->length += count;
    return true;
}

bool play_next(const struct play *play, struct play_cursor *cursor, input_bits *input)
{
    if (cursor->run == play->run_count)
        return false;
    if (cursor->taken == play->runs[cursor->run].count) {
        if (cursor->run + 1 == play->run_count)
            return false;
        *cursor = (struct play_cursor){cursor->run + 1, 0};
    }
    *input = play->runs[cursor->run].input;
    cursor->taken++;
    return true;
}

bool play_catch_up(struct play *play, const struct play *longer)
{
    size_t next = play->run_count;
    if (next > 0) {
        play->length += longer->runs[next - 1].count - play->runs[next - 1].count;
        play->runs[next - 1] = longer->runs[next - 1];
    }
    while (next < longer->run_count &&
           play_add(play, longer->runs[next].input, longer->runs[next].count))
        next++;
    return next == longer->run_count;
}

bool play_copy(struct play *copy, const struct play *play)
{
    if (play->run_count == 0)
        return true;
    struct input_run *runs = memory_allocate(play->run_count, sizeof *runs);
    if (runs)
        *copy = (struct play){.runs = memcpy(runs, play->runs, play->run_count * sizeof *runs),
                              .run_count = play->run_count,
                              .capacity = play->run_count,
                              .length = play->length};
    return runs != NULL;
}

void play_truncate(struct play *play, long length)
{
    while (play->length > length) {
        struct input_run *last = &play->runs[play->run_count - 1];
        long dropped = min_long(play->length - length, (long)last->count);
        last->count -= (uint32_t)dropped;
        play->length -= dropped;
        play->run_count -= last->count == 0;
    }
}

void play_free(struct play *play)
{
    free(play->runs);
    *play = (struct play){0};
}
