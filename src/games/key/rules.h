/* Melting Key: reach the exit with a key that melts at every lock. */
#ifndef GAMES_KEY_RULES_H
#define GAMES_KEY_RULES_H

#include "core/level.h"

enum { MELT_USE = INPUT_FIRST_OWN };
enum { SETTING_KEY };
enum { LONGEST_KEY = 9, ROOM_MAX_SIZE = 100 };

enum melt_event {
    MELT_OPENED = 1 << 0,
    MELT_BURNT = 1 << 1,
    MELT_GREW = 1 << 2,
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
};

struct melt_state {
    struct state common;
    int x, y;
    input_bits facing;
    int length;
    int opened;
    int moves;
    unsigned char used[]; /* a bit for each cell: its lock is open, or its drop spent */
};

extern const struct game melt_game;
extern const struct view melt_view;
extern const struct solver melt_solver;
extern const struct generator melt_generator;

enum tile melt_tile(const struct level *level, const struct melt_state *state, int x, int y);
enum tile melt_faced_tile(const struct level *level, const struct melt_state *state);

const char *melt_direction_name(input_bits direction);

/* The size of the lock in a cell. */
int melt_lock_size(const struct level *level, int x, int y);

/* Why `use` would be refused now, or NULL. */
const char *melt_use_refusal(const struct level *level, const struct melt_state *state);

bool melt_load(struct level *level, struct error *error);
void melt_start(const struct level *level, struct state *common);
struct outcome melt_step(const struct level *level, struct state *common, input_bits input);
void melt_take_back(const struct level *level, struct state *common, uint32_t memo);
size_t melt_repeat(const struct state *common, uint32_t memo, input_bits *inputs);
void melt_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
