/*
 * Reads and writes a play (a list of inputs) as text. A word names an action, or several that are
 * held together joined by '+', and may end in a repeat count: right+run*45. In a real-time game,
 * "wait" is a tick with nothing held. A game may add words of its own through its `read_word` hook.
 */
#ifndef CORE_NOTATION_H
#define CORE_NOTATION_H

#include "core/session.h"

/*
 * Parses the `play:` section of the level's text into `play`, which is left empty if there is none.
 * The old contents of `play` are not freed. Returns false, with `error` set, for an invalid word,
 * an illegal move, too many inputs, lack of memory or cancellation. Moves are checked for legality
 * only in a game with `read_word`. Call play_free afterwards, even on failure.
 */
bool play_read(struct play *play, const struct level *level, struct error *error,
               struct progress *progress);

/*
 * Works as play_read does, for `words` that have no `play:` heading. They follow the play of
 * `after`, a session of `level`, or begin at the level's start if that is NULL.
 */
bool play_read_words(struct play *play, const struct level *level, const struct session *after,
                     struct span words, struct error *error);

/* One word of a written play, in a struct so that it can be returned by value. */
struct play_word {
    char text[WORD_SIZE];
};

/* Returns the word for one input, such as "right+run". */
struct play_word input_word(const struct game *game, input_bits input);

/* Returns the word for a repeated input, such as "right+run*45". A count of 1 is left out. */
struct play_word run_word(const struct game *game, struct input_run run);

/* Appends a `play:` section to `text`, in wrapped lines. Appends nothing for an empty play. */
void play_write(const struct play *play, const struct game *game, struct buffer *text);

/* Appends the play's words to `text` on one line, each after a space, with no heading. */
void play_write_words(const struct play *play, const struct game *game, struct buffer *text);

#endif
