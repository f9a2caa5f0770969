/* Levels and sessions from text. These fail the test if the text is bad. */
#ifndef SUPPORT_PLANS_H
#define SUPPORT_PLANS_H

#include "app/games.h"
#include "core/notation.h"
#include "core/session.h"
#include "support/test.h"

/* How many games there are. */
#define GAME_COUNT game_count(library.games)

/* Returns the text of the shipped level with this id. */
const char *shipped_text(const char *id);

/* Returns the id of a game's shipped level, counted from 0. */
const char *shipped_id(const struct game *game, int index);

/* Reads a plan. The caller frees the level. */
struct level *level_of(const char *text);

/* Reads the play of a level's plan. The caller frees it. */
struct play play_of(const struct level *level);

/* A session that has applied the plan's play. It and its level last until the next call. */
struct session *played(const char *format, ...) PRINTF_LIKE(1, 2);

/* Works as played does, but leaves out the plan's play, which it must have. */
struct session *played_without_play(const char *text);

/* The state that a stored plan leads to, as JSON. It lasts until the next call. */
const char *state_in_file(const char *path);

/* Applies one input `count` times, and returns the last outcome. */
struct outcome apply(struct session *session, input_bits input, int count);

/* "LINE:COLUMN: message" for a plan that must be refused. It lasts until the next call. */
const char *refusal_of(const char *text);

/* The plan as the program would write it. */
struct buffer rewritten(const char *bytes, size_t size);

#endif
