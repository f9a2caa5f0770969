/* A sequence of inputs, kept as runs of equal ones. A zeroed play is empty. */
#ifndef CORE_PLAY_H
#define CORE_PLAY_H

#include "core/game.h"

enum { PLAY_MAX_INPUTS = 5000000 };

struct input_run {
    input_bits input;
    uint32_t count;
};

struct play {
    struct input_run *runs;
    size_t run_count;
    size_t capacity;
    long length; /* in inputs */
};

/* A zeroed cursor is at the start. */
struct play_cursor {
    size_t run;
    uint32_t taken;
};

/* Makes sure that the next play_add cannot fail for lack of memory. */
bool play_reserve(struct play *play);

/* False if memory runs out or the play would pass PLAY_MAX_INPUTS. */
bool play_add(struct play *play, input_bits input, long count);

/* False at the end of the play. If the play then grows, the cursor goes on. */
bool play_next(const struct play *play, struct play_cursor *cursor, input_bits *input);

/* Adds the rest of a longer play that starts with this one. False if memory runs out. */
bool play_catch_up(struct play *play, const struct play *longer);

/* 0 for an empty play. */
static inline input_bits play_last_input(const struct play *play)
{
    return play->run_count > 0 ? play->runs[play->run_count - 1].input : 0;
}

/* Into an empty play. False if memory runs out. */
bool play_copy(struct play *copy, const struct play *play);

/* Keeps the first `length` inputs. */
void play_truncate(struct play *play, long length);

void play_free(struct play *play);

#endif
