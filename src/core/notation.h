/* A play as text: words such as right+run*45, in the vocabulary of its game. */
#ifndef CORE_NOTATION_H
#define CORE_NOTATION_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

/*
 * Reads the level's `play:`, which may be absent, and refuses one that holds an illegal move.
 * Call play_free afterwards, even if this fails.
 */
bool play_read(struct play *play, const struct level *level, struct error *error,
               struct progress *progress);

struct word {
    char text[WORD_SIZE];
};

/* How a play spells one input, and a run of them. */
struct word input_word(const struct game *game, input_bits input);
struct word run_word(const struct game *game, struct input_run run);

/* Writes a `play:` section, or nothing for an empty play. */
void play_write(const struct play *play, const struct game *game, struct buffer *text);

/* The same two for bare words. They are written on one line, each after a space. */
bool play_read_words(struct play *play, const struct level *level, struct span words,
                     struct error *error, struct progress *progress);
void play_write_words(const struct play *play, const struct game *game, struct buffer *text);

#endif
