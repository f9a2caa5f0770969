/*
 * The compact form of a game of Melting Key on which the searches work.
 *
 * A position is an array of 64-bit words. Word 0 holds the player's cell, the key's length and
 * the moulds. Later words have a bit for each lock and each drop of wax, which is set once that is
 * used. The direction faced is left out: a usable tile blocks a step, so the player can always turn
 * to it without making a move.
 */
#ifndef GAMES_KEY_POSITION_H
#define GAMES_KEY_POSITION_H

#include "core/play.h"
#include "games/key/rules.h"

/* The most words that a position can need. */
enum { MELT_MAX_WORDS = 1 + (ROOM_MAX_SIZE * ROOM_MAX_SIZE + 63) / 64 };

/* Says where in a position each thing of one map is stored. */
struct position_format {
    const struct map *map;
    int *numbers; /* by cell: the bit of a lock or a drop, or the number of a mould */
    size_t words; /* in a position */
};

/* Prepares the format for a map, which must outlive it. Returns false if memory runs out. */
bool position_format_init(struct position_format *format, const struct map *map);

/* Frees what position_format_init allocated. */
void position_format_free(struct position_format *format);

/* Stores the position at the start of the room, with a key of this length. */
void melt_position_at_start(const struct position_format *format, int length, uint64_t *position);

/* Stores the position of a game in progress. */
void melt_position_of_state(const struct position_format *format, const struct melt_state *state,
                            uint64_t *position);

/* Returns the index in the map of the player's cell. */
int melt_position_cell(const uint64_t *position);

/* Returns the length of the key. */
int melt_position_length(const uint64_t *position);

/* Returns whether the player stands in the exit. */
bool melt_position_is_won(const struct position_format *format, const uint64_t *position);

/*
 * Makes the only possible move in a direction, which is a step or a use. Returns the direction,
 * with MELT_USE added for a use, or 0 if there is no move.
 */
uint32_t melt_position_move(const struct position_format *format, uint64_t *position,
                            input_bits direction);

/*
 * Appends the inputs for a result of melt_position_move to `play`, and updates `*facing`, the
 * direction that the player faces. Returns false if memory runs out.
 */
bool melt_add_move(struct play *play, uint32_t move, input_bits *facing);

#endif
