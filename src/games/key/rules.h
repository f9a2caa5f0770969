/*
 * The rules of Melting Key, a turn-based puzzle. The player walks through a room to its exit with a
 * wax key, which opens only a lock whose size is the key's length, and gets shorter by one with
 * each lock that it opens.
 *
 * The game is `key` in file names and level ids. Its prefix in code is `melt_`, because `key_`
 * means a key of the keyboard.
 *
 * A move is a step, or a use of the key; turning is free. Each move returns undo data, which is a
 * number from which the move can be undone and redone. `x` and `y` are a column and a row of the
 * map, and a direction is one of INPUT_LEFT, INPUT_RIGHT, INPUT_UP and INPUT_DOWN.
 */
#ifndef GAMES_KEY_RULES_H
#define GAMES_KEY_RULES_H

#include "core/level.h"

/* The input that uses the key on the cell that the player faces. */
enum { MELT_USE = INPUT_FIRST_OWN };

/* The index in a level's `settings` of the key's length at the start. */
enum { SETTING_KEY };

/* The limits on the key's length, on a map's columns and rows, and on a map's moulds. */
enum { LONGEST_KEY = 9, ROOM_MAX_SIZE = 100, MOST_MOULDS = 8 };

/*
 * The states of a mould that holds no length. The first use of a mould stores the key's length in
 * it. The second use gives the key that length again, and cracks the mould for good.
 */
enum { MOULD_EMPTY = 0, MOULD_CRACKED = LONGEST_KEY + 1 };

/* The bits of an outcome's `events`, which say what a move did. */
enum melt_event {
    MELT_OPENED = 1 << 0,   /* a lock opened, and the key melted by one */
    MELT_BURNT = 1 << 1,    /* a candle melted the key by one */
    MELT_GREW = 1 << 2,     /* a drop of wax made the key one longer */
    MELT_SCORCHED = 1 << 3, /* hot floor melted the key by one */
    MELT_PRESSED = 1 << 4,  /* a mould stored the key's length */
    MELT_CAST = 1 << 5,     /* a mould gave its length to the key, and cracked */
};

/* What a cell of the room holds at some moment of a game. */
enum tile {
    TILE_FLOOR,
    TILE_WALL,
    TILE_EXIT,
    TILE_LOCK,
    TILE_OPEN_LOCK,
    TILE_CANDLE,
    TILE_DROP,       /* a drop of wax */
    TILE_SPENT_DROP, /* a drop that has been used, and is now like floor */
    TILE_ONE_WAY,    /* a one-way door */
    TILE_HOT,        /* hot floor */
    TILE_MOULD,
    TILE_KINDS, /* the number of kinds */
};

/* What the rules compute once from a level's map. It is the level's `data`. */
struct room {
    int mould_count;
    int mould_cells[MOST_MOULDS]; /* each mould's cell index, in reading order */
};

/* A game in progress. Its size depends on the level, and is the level's `state_size`. */
struct melt_state {
    struct state common;
    int x, y;          /* the player's cell */
    input_bits facing; /* the direction that the player faces */
    int length;        /* of the key */
    int opened;        /* how many locks have been opened */
    int moves;
    unsigned char moulds[MOST_MOULDS]; /* each a stored length, MOULD_EMPTY or MOULD_CRACKED */
    unsigned char used[]; /* a bit for each cell, set if its lock is open or its drop spent */
};

/* Draws the game. */
extern const struct view melt_view;

/* Searches for the fewest moves that win a level. */
extern const struct solver melt_solver;

/* Makes random levels. */
extern const struct generator melt_generator;

/* Returns what a cell holds now. Everything outside the map is wall. */
enum tile melt_tile(const struct level *level, const struct melt_state *state, int x, int y);

/* Returns what the cell in front of the player holds now. */
enum tile melt_faced_tile(const struct level *level, const struct melt_state *state);

/* Returns the size of the lock in a cell. For any other cell the result has no meaning. */
int melt_lock_size(const struct level *level, int x, int y);

/* Returns the index into a state's `moulds` of the mould in a cell, which must hold one. */
int melt_mould_number(const struct level *level, int x, int y);

/* Returns the direction of the one-way door with this map symbol, or 0 for any other symbol. */
input_bits melt_door_direction(char symbol);

/* Returns whether a step from a cell would go against a one-way door, there or in the next cell. */
bool melt_is_against_door(const struct map *map, int x, int y, input_bits direction);

/*
 * Returns whether a tile is a closed lock, a candle, a drop of wax or a mould. These are the kinds
 * that the key is used on, and none can be walked on. A use may still be refused; see
 * melt_use_refusal.
 */
bool melt_is_usable(enum tile tile);

/* Returns the length that the key had before the move that returned `undo_data`. */
int melt_length_before(uint32_t undo_data);

/*
 * Returns the untranslated message that says why MELT_USE would be refused now, or NULL if the use
 * is allowed.
 */
const char *melt_use_refusal(const struct level *level, const struct melt_state *state);

/* Sets the level's `data` and `state_size`. Returns false and sets `error` if memory runs out. */
bool melt_load(struct level *level, struct error *error);

/* Fills in a zeroed `struct melt_state` for the start of the level. */
void melt_start(const struct level *level, struct state *common);

/*
 * Applies a direction or MELT_USE. A direction turns the player even if the step is blocked. The
 * outcome has undo data if a move was made, and otherwise a refusal. Once the game is won, nothing
 * happens.
 */
struct outcome melt_step(const struct level *level, struct state *common, input_bits input);

/* Undoes the latest move, given its undo data. The player keeps facing the same way. */
void melt_undo_move(const struct level *level, struct state *common, uint32_t undo_data);

/*
 * Stores the inputs that redo an undone move, given its undo data, and returns their count. It does
 * not apply them. `inputs` must have room for REDO_MAX_INPUTS.
 */
size_t melt_redo_inputs(const struct state *common, uint32_t undo_data, input_bits *inputs);

/* Adds the state's members to an open JSON object. Moulds are reported only if there are some. */
void melt_report(const struct level *level, const struct state *common, struct buffer *json);

/* Adds to an open JSON object the room's rows as they now stand. */
void melt_report_world(const struct level *level, const struct state *common, struct buffer *json);

#endif
