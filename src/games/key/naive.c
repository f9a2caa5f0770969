#include "games/key/naive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/key/position.h"

/* What a move does for the player, from the least welcome to the most. */
enum preference { WALK, CAST, BURN, TAKE_WAX, OPEN, PRESS, LEAVE };

/* The end of the shortest walk to one cell. */
struct arrival {
    int previous; /* an index into the arrivals */
    input_bits direction;
};

/* The player, and the memory in which it looks for its next walk. */
struct naive_player {
    struct position_format format;
    uint64_t position[MELT_MAX_WORDS];
    input_bits facing;
    struct rng *rng;          /* if not NULL, it decides how welcome each use of the key is */
    struct arrival *arrivals; /* nearest first */
    uint64_t *positions;      /* the position after each arrival */
    bool *is_reached;         /* by cell */
    input_bits *steps;        /* the chosen walk, last step first */
};

static enum preference preference_of(const struct position_format *format, const uint64_t *before,
                                     const uint64_t *after, uint32_t move)
{
    const struct map *map = format->map;
    if (!(move & MELT_USE))
        return melt_position_is_won(format, after) ? LEAVE : WALK;
    switch (map->cells[melt_position_cell(before) + input_x(move) + input_y(move) * map->columns]) {
    case 'U':
        return melt_position_length(before) == melt_position_length(after) ? PRESS : CAST;
    case 'i':
        return BURN;
    case '+':
        return TAKE_WAX;
    default:
        return OPEN;
    }
}

/* Returns the most welcome move within walking distance. Its direction is 0 if there is none. */
static struct arrival choose_move(struct naive_player *player)
{
    const struct position_format *format = &player->format;
    size_t size = format->words * sizeof(uint64_t);
    struct arrival chosen = {0};
    enum preference best = WALK;
    memset(player->is_reached, 0, (size_t)format->map->columns * (size_t)format->map->rows);
    memcpy(player->positions, player->position, size);
    player->is_reached[melt_position_cell(player->position)] = true;
    for (int i = 0, count = 1; i < count && best != LEAVE; i++) {
        const uint64_t *before = &player->positions[(size_t)i * format->words];
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            uint64_t *after =
                memcpy(&player->positions[(size_t)count * format->words], before, size);
            uint32_t move = melt_position_move(format, after, direction);
            enum preference preference = move ? preference_of(format, before, after, move) : WALK;
            if (player->rng && (move & MELT_USE))
                preference = (enum preference)rng_between(player->rng, CAST, PRESS);
            if (preference > best) {
                best = preference;
                chosen = (struct arrival){i, direction};
            }
            if (!player->is_reached[melt_position_cell(after)]) {
                player->is_reached[melt_position_cell(after)] = true;
                player->arrivals[count++] = (struct arrival){i, direction};
            }
        }
    }
    return chosen;
}

/* Walks to the chosen move and makes it. Returns false if memory runs out. */
static bool make_chosen_move(struct naive_player *player, struct arrival chosen, struct play *play)
{
    int count = 0;
    player->steps[count++] = chosen.direction;
    for (int i = chosen.previous; i > 0; i = player->arrivals[i].previous)
        player->steps[count++] = player->arrivals[i].direction;
    while (count > 0) {
        uint32_t move =
            melt_position_move(&player->format, player->position, player->steps[--count]);
        if (!melt_add_move(play, move, &player->facing))
            return false;
    }
    return true;
}

/* Every use spends wax, a mould or a part of the key, so the player cannot go on for ever. */
static bool play_to_the_end(struct naive_player *player, struct play *play)
{
    while (!melt_position_is_won(&player->format, player->position)) {
        struct arrival chosen = choose_move(player);
        if (!chosen.direction || !make_chosen_move(player, chosen, play))
            return false;
    }
    return true;
}

static bool play_map(const struct map *map, int length, struct rng *rng, struct play *play)
{
    struct naive_player player = {.facing = INPUT_RIGHT, .rng = rng};
    size_t cells = (size_t)map->columns * (size_t)map->rows;
    if (!position_format_init(&player.format, map))
        return false;
    melt_position_at_start(&player.format, length, player.position);
    player.arrivals = memory_allocate(cells, sizeof *player.arrivals);
    player.positions = memory_allocate((cells + 1) * player.format.words, sizeof(uint64_t));
    player.is_reached = memory_allocate(cells, sizeof *player.is_reached);
    player.steps = memory_allocate(cells, sizeof *player.steps);
    bool won = player.arrivals && player.positions && player.is_reached && player.steps &&
               play_to_the_end(&player, play);
    free(player.arrivals);
    free(player.positions);
    free(player.is_reached);
    free(player.steps);
    position_format_free(&player.format);
    return won;
}

bool melt_play_first_fit(const struct map *map, int length, struct play *play)
{
    return play_map(map, length, NULL, play);
}

static bool wins(struct room_grid *grid, struct rng *rng)
{
    struct map map = room_grid_map(grid);
    struct play play = {0};
    bool won = play_map(&map, grid->key, rng, &play);
    play_free(&play);
    return won;
}

bool melt_first_fit_wins(struct room_grid *grid)
{
    return wins(grid, NULL);
}

bool melt_guessing_wins(struct room_grid *grid, struct rng *rng, int games)
{
    for (int i = 0; i < games; i++) {
        if (wins(grid, rng))
            return true;
    }
    return false;
}
