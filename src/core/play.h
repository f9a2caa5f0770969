/* A play: the list of inputs that a player gave to a level, stored with run-length encoding. */
#ifndef CORE_PLAY_H
#define CORE_PLAY_H

#include "core/game.h"

/* The greatest length of a play. */
enum { PLAY_MAX_INPUTS = 5000000 };

/* One input, repeated `count` times in a row. */
struct input_run {
    input_bits input;
    uint32_t count;
};

/* A list of inputs. A zeroed play is empty. */
struct play {
    struct input_run *runs; /* owned; neighbouring runs have different inputs */
    size_t run_count;
    size_t capacity; /* of `runs` */
    long length;     /* the number of inputs, which is the sum of the runs' counts */
};

/* How far play_next has read in a play. A zeroed cursor is at the start. */
struct play_cursor {
    size_t run;     /* an index into the play's `runs` */
    uint32_t taken; /* how many inputs of that run have been read */
};

/* Allocates so that the next play_add cannot run out of memory. Returns false if it cannot. */
bool play_reserve(struct play *play);

/*
 * Appends `input`, `count` times; `count` must be positive. Returns false, with nothing added, if
 * memory runs out or the play would exceed PLAY_MAX_INPUTS.
 */
bool play_add(struct play *play, input_bits input, long count);

/*
 * Stores the input at the cursor in `*input`, and advances the cursor. Returns false at the end of
 * the play. If the play later grows, the same cursor reads on.
 */
bool play_next(const struct play *play, struct play_cursor *cursor, input_bits *input);

/*
 * Extends `play` until it equals `longer`, which must start with the same inputs. Returns false if
 * memory runs out, and `play` may then be partly extended.
 */
bool play_catch_up(struct play *play, const struct play *longer);

/* Returns the last input, or 0 if the play is empty. */
static inline input_bits play_last_input(const struct play *play)
{
    return play->run_count > 0 ? play->runs[play->run_count - 1].input : 0;
}

/* Copies `play` into `copy`, which must be empty. Returns false if memory runs out. */
bool play_copy(struct play *copy, const struct play *play);

/* Drops all but the first `length` inputs. */
void play_truncate(struct play *play, long length);

/* Frees the play's memory, and leaves it empty. */
void play_free(struct play *play);

#endif
