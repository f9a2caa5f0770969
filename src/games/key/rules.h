/* Melting Key: reach the exit with a key that melts at every lock. */
#ifndef GAMES_KEY_RULES_H
#define GAMES_KEY_RULES_H

#include "core/level.h"

enum { MELT_USE = INPUT_FIRST_OWN };
enum { SETTING_KEY };
enum { LONGEST_KEY = 9, ROOM_MAX_SIZE = 100, MOST_MOULDS = 8 };

/* A mould holds a length of key, or one of these. */
enum { MOULD_EMPTY = 0, MOULD_CRACKED = LONGEST_KEY + 1 };

enum melt_event {
    MELT_OPENED = 1 << 0,
    MELT_BURNT = 1 << 1,
    MELT_GREW = 1 << 2,
    MELT_SCORCHED = 1 << 3,
    MELT_PRESSED = 1 << 4,
    MELT_CAST = 1 << 5,
};

/* What a cell is now. */
enum tile {
    TILE_FLOOR,
    TILE_WALL,
    TILE_EXIT,
    TILE_LOCK,
    TILE_OPEN_LOCK,
    TILE_CANDLE,
    TILE_DROP,
    TILE_SPENT_DROP,
    TILE_ONE_WAY,
    TILE_HOT,
    TILE_MOULD,
    TILE_KINDS,
};

/* A level's data. */
struct room {
    int mould_count;
    int mould_cells[MOST_MOULDS]; /* in reading order */
};

struct melt_state {
    struct state common;
    int x, y;
    input_bits facing;
    int length;
    int opened;
    int moves;
    unsigned char moulds[MOST_MOULDS];
    unsigned char used[]; /* a bit for each cell: its lock is open, or its drop spent */
};

extern const struct game melt_game;
extern const struct view melt_view;
extern const struct solver melt_solver;
extern const struct generator melt_generator;

enum tile melt_tile(const struct level *level, const struct melt_state *state, int x, int y);
enum tile melt_faced_tile(const struct level *level, const struct melt_state *state);

/* The size of the lock in a cell. */
int melt_lock_size(const struct level *level, int x, int y);

/* The place in `moulds` of the mould in a cell. */
int melt_mould_number(const struct level *level, int x, int y);

/* The direction of a one-way door with this symbol; 0 for any other symbol. */
input_bits melt_arrow(char symbol);

/* Whether a step from a cell would go against a one-way door, in that cell or in the next. */
bool melt_is_against_arrow(const struct map *map, int x, int y, input_bits direction);

/* Whether the key can be used on a tile. All such tiles bar the way. */
bool melt_is_usable(enum tile tile);

/* The key's length before the move that left this memo. */
int melt_length_before(uint32_t memo);

/* Why `use` would be refused now, or NULL. */
const char *melt_use_refusal(const struct level *level, const struct melt_state *state);

bool melt_load(struct level *level, struct error *error);
void melt_start(const struct level *level, struct state *common);
struct outcome melt_step(const struct level *level, struct state *common, input_bits input);
void melt_take_back(const struct level *level, struct state *common, uint32_t memo);
size_t melt_repeat(const struct state *common, uint32_t memo, input_bits *inputs);
void melt_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
