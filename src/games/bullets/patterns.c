#include "games/bullets/patterns.h"

#include <stdlib.h>

#include "base/array.h"
#include "games/bullets/rules.h"

/* The lane below the resting core, and how many lanes to the side a slanting shot lands. */
enum { MIDDLE_LANE = LANES / 2, SLANT_LANES = 5 };

/* Puts a shot `later` rows after the writer's. One outside the field is left out. */
static void put(const struct pattern_writer *writer, int lane, int later, char shot)
{
    map_builder_put(writer->builder, lane, writer->row + later, shot);
}

/* Goes on by `rows`, and by one more at the easiest difficulty. */
static void advance(struct pattern_writer *writer, int rows)
{
    writer->row += rows + (writer->difficulty == 1);
}

/* Moves the writer's lane by `least` to `most` lanes, to within `spread` lanes of the middle. */
static int next_lane(struct pattern_writer *writer, int least, int most, int spread)
{
    int step = rng_between(writer->rng, least, most);
    if (abs(writer->lane + writer->side * step - MIDDLE_LANE) > spread)
        writer->side = -writer->side;
    writer->lane =
        clamp_int(writer->lane + writer->side * step, MIDDLE_LANE - spread, MIDDLE_LANE + spread);
    return writer->lane;
}

static int next_side(struct pattern_writer *writer)
{
    writer->side = -writer->side;
    return writer->side;
}

/*
 * Draws one of a few small pictures about `lane`, with `shot` for each of its marks. Returns how
 * many rows it took.
 */
static int put_bunch(const struct pattern_writer *writer, int lane, int choice, char shot)
{
    static const char *const bunches[][4] = {
        {".x.x."},
        {".xxx."},
        {"x.x.x"},
        {"x...x", ".x.x."},
        {"..x..", "x...x"},
        {".x.x.", ".x.x."},
        {".x.x.", "..x..", "x...x"},
        {"x...x", ".x.x.", "..x.."},
    };
    const char *const *rows = bunches[choice % (int)COUNT_OF(bunches)];
    int row = 0;
    for (; rows[row]; row++) {
        for (int i = 0; rows[row][i]; i++) {
            if (rows[row][i] == 'x')
                put(writer, lane + i - 2, row, shot);
        }
    }
    return row;
}

void add_aimed_shot(struct pattern_writer *writer)
{
    put(writer, MIDDLE_LANE, 0, '*');
    advance(writer, rng_between(writer->rng, 3, 4));
}

void add_hammer(struct pattern_writer *writer)
{
    put(writer, MIDDLE_LANE, 0, 'Q');
    advance(writer, rng_between(writer->rng, 4, 5) - (writer->difficulty >= 4));
}

void add_sweep(struct pattern_writer *writer)
{
    int side = rng_chance(writer->rng, 80) ? next_side(writer) : writer->side;
    int step = 2 + writer->shape % 2;
    int last_heavy = rng_between(writer->rng, -1, 1);
    int row = 0;
    for (int offset = last_heavy - step * (MIDDLE_LANE / step); offset <= last_heavy;
         offset += step, row++) {
        bool is_heavy = writer->shape % 3 != 1 || offset >= last_heavy - step;
        put(writer, MIDDLE_LANE + side * offset, row, is_heavy ? 'O' : 'v');
        /* A third of the levels fill in the space behind the line. */
        for (int behind = offset - 3; writer->shape % 3 == 2 && behind > -LANES; behind -= 3)
            put(writer, MIDDLE_LANE + side * behind, row, 'O');
    }
    for (int i = rng_between(writer->rng, 1, 2); i >= 0; i--)
        put(writer, MIDDLE_LANE + side * (last_heavy + 3 + i), row + i / 2, 'v');
    advance(writer, row + rng_between(writer->rng, 4, 5));
}

/* Fills every other lane with `shot`, except those nearer than `clearance` to the lane `gap`. */
static void put_row_with_gap(const struct pattern_writer *writer, int gap, int clearance, char shot)
{
    for (int offset = clearance; offset < LANES; offset += 2) {
        put(writer, gap - offset, 0, shot);
        put(writer, gap + offset, 0, shot);
    }
}

void add_wall(struct pattern_writer *writer)
{
    int gap = next_lane(writer, 3, 4, 6);
    put_row_with_gap(writer, gap, 4, 'v');
    put(writer, gap + (gap < MIDDLE_LANE ? 4 : -4), 0, 'O');
    advance(writer, rng_between(writer->rng, 5, 6) - (writer->difficulty >= 3));
}

void add_cluster(struct pattern_writer *writer)
{
    int side = rng_chance(writer->rng, 70) ? next_side(writer) : writer->side;
    int lane = MIDDLE_LANE + side * rng_between(writer->rng, 4, 6);
    int rows = put_bunch(writer, lane, rng_between(writer->rng, 2, 7), 'v');
    put(writer, MIDDLE_LANE - side * rng_between(writer->rng, 3, 9), 1, 'v');
    for (int offset = -1; offset <= 1; offset += 2 - writer->shape % 3 / 2)
        put(writer, MIDDLE_LANE + side * offset, rows + 2 + (writer->shape % 3 > 0) * offset, 'O');
    advance(writer, rows + 6);
}

void add_burst(struct pattern_writer *writer)
{
    int lane = next_lane(writer, 3, 5, 5);
    int count = rng_between(writer->rng, 1, 2);
    int spread = writer->shape % 3;
    for (int row = 0; row < count; row++) {
        put(writer, lane - spread, row, 'v');
        put(writer, lane + spread, row, 'v');
    }
    advance(writer, count + 3);
}

void add_flank(struct pattern_writer *writer)
{
    int side = rng_chance(writer->rng, 75) ? next_side(writer) : writer->side;
    int lane = MIDDLE_LANE + side * rng_between(writer->rng, 5, 6);
    for (int i = rng_between(writer->rng, 0, 2); i >= 0; i--)
        put(writer, lane + side * i, writer->shape % 2 ? i / 2 : 0, 'v');
    if (writer->difficulty >= 2)
        put(writer, MIDDLE_LANE - side * rng_between(writer->rng, 4, 7), 2, 'O');
    advance(writer, rng_between(writer->rng, 7, 9));
}

void add_rebound(struct pattern_writer *writer)
{
    int side = next_side(writer);
    int count = rng_between(writer->rng, 2, 4);
    int from_wall = rng_between(writer->rng, 0, 1);
    bool is_stream = writer->shape % 2;
    for (int i = 0; i < count; i++)
        put(writer, MIDDLE_LANE + side * (MIDDLE_LANE - from_wall - (is_stream ? i / 2 : i)),
            is_stream ? i : 0, side < 0 ? '/' : '\\');
    advance(writer, (is_stream ? count : 1) + 4);
}

void add_tongs(struct pattern_writer *writer)
{
    int lane = next_lane(writer, 3, 6, 4);
    int count = 1 + (writer->shape % 3 > 0);
    for (int i = 0; i < count; i++) {
        /* A second pair comes beside the first, or behind it. */
        int wider = writer->shape % 3 == 1 ? i : 0;
        put(writer, lane - SLANT_LANES - wider, i - wider, '\\');
        put(writer, lane + SLANT_LANES + wider, i - wider, '/');
    }
    advance(writer, count + 4);
}

void add_gate(struct pattern_writer *writer)
{
    int gap = next_lane(writer, 3, 3 + writer->difficulty / 2, 5);
    int clearance = 4 + writer->shape % 2;
    put_row_with_gap(writer, gap, clearance, 'O');
    put(writer, gap - writer->shape % 2, 0, 'v');
    put(writer, gap + writer->shape % 2, 0, 'v');
    advance(writer, rng_between(writer->rng, 9, 10) - (writer->difficulty >= 4));
}

void add_bait(struct pattern_writer *writer)
{
    int lane = next_lane(writer, 3, 6, 5);
    put_bunch(writer, lane, writer->shape % 3, 'v');
    put(writer, lane, 0, 'v');
    put(writer, lane, 2 + (writer->difficulty < 4), 'O');
    advance(writer, rng_between(writer->rng, 7, 8));
}

void add_stingers(struct pattern_writer *writer)
{
    int choice = writer->shape + rng_between(writer->rng, 0, 1);
    int rows = put_bunch(writer, MIDDLE_LANE + rng_between(writer->rng, -1, 1), choice, 'V');
    advance(writer, rows + rng_between(writer->rng, 3, 4));
}

void add_columns(struct pattern_writer *writer)
{
    int spacing = 7 + writer->shape % 3;
    int rows = 1 + writer->shape / 3 % 2;
    for (int lane = (MIDDLE_LANE + writer->shape % 2 * spacing / 2) % spacing; lane < LANES;
         lane += spacing)
        map_builder_fill(writer->builder, lane, writer->row, 1, rows, 'O');
    advance(writer, rows + rng_between(writer->rng, 3, 4));
    advance(writer, put_bunch(writer, MIDDLE_LANE, rng_between(writer->rng, 0, 2), 'V') + 3);
}
