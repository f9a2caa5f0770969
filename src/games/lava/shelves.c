#include "games/lava/shelves.h"

#include <string.h>

#include "base/array.h"
#include "games/lava/course.h"

/* The rows from one shelf of a flight to the next. */
enum { SHELF_RISE = 3 };

/* Every shelf whose number is a multiple of this is of rock, and the others crumble. */
enum { ROCK_EVERY = 3 };

/* Puts a shelf at `at`, and moves `at` on to where the next one may begin. */
static void put_shelf(struct course_writer *at, int number, int width, bool has_coin)
{
    writer_row(at, 0, 0, width, number % ROCK_EVERY == 0 ? MAP_WALL : BLOCK);
    if (has_coin)
        writer_put(at, width / 2, 1, 'o');
    if (number == 2 * ROCK_EVERY)
        writer_put(at, width / 2 - 1, 1, FLAG);
    at->column += at->direction * (width + 1);
}

void up_by_shelves(struct course_writer *writer, int rows, bool turns)
{
    if (turns) {
        up_by_ledges(writer, rows, true);
        return;
    }
    int count = (rows - 1) / SHELF_RISE;
    int width = rng_between(writer->rng, 7, 9);
    writer->headroom += rows;
    struct course_writer shelf = add_lake(writer, count * (width + 1));
    writer->headroom -= rows;
    for (int number = 1; number <= count; number++) {
        shelf.row -= SHELF_RISE;
        put_shelf(&shelf, number, width, true);
    }
    writer->row -= rows;
}

void lay_out_zigzag(struct course_writer *writer, struct course_parts *parts)
{
    enum { TURN = 2 * ROCK_EVERY };
    int last = TURN + ROCK_EVERY * (writer->difficulty < 4 ? 1 : 2);
    int width = rng_between(writer->rng, 8, 10);
    if (writer->headroom != OPEN_SKY)
        writer->headroom = parts->headroom + SHELF_RISE * (last + 2);
    add_start(writer);
    struct course_writer shelf = writer_extend(writer, width + rng_between(writer->rng, 6, 24));
    add_lake(writer, shelf.column + (TURN + 1) * (width + 1) + 4 - writer->column);
    for (int number = 0; number <= last; number++) {
        shelf.row -= SHELF_RISE;
        /* Coins just after the turn would be in sight from below, and point the wrong way. */
        put_shelf(&shelf, number, width, number <= TURN || number >= TURN + ROCK_EVERY);
        if (number == TURN) {
            shelf = writer_reversed(shelf);
            shelf.column += shelf.direction * (width + 2);
            shelf.row--; /* to leave room for a jump from the shelf before the turn */
        }
    }
}

void lay_out_arch(struct course_writer *writer, struct course_parts *parts)
{
    int last = writer->difficulty < 4 ? 2 * ROCK_EVERY : 3 * ROCK_EVERY;
    int width = rng_between(writer->rng, 8, 9);
    int columns = (last + 1) * (width + 1);
    if (writer->headroom != OPEN_SKY)
        writer->headroom = parts->headroom + SHELF_RISE * (last / 2 + 1);
    add_start(writer);
    struct course_writer shelf = add_lake(writer, columns);
    struct course_writer below = writer_reversed(*writer);
    writer_extend(writer, 5);
    add_landing(writer);
    for (int number = 0; number <= last; number++) {
        shelf.row = writer->row - SHELF_RISE * (1 + min_int(number, last - number));
        put_shelf(&shelf, number, width, true);
    }
    int island = rng_between(writer->rng, columns / 3, columns / 2);
    writer_row(&below, 0, 0, island + 7, MAP_WALL);
    writer_row(&below, width + 2, 0, island - width - 2, BLOCK);
    writer_put(&below, island + 2, 1, 'o');
}

void add_shelves_in_the_air(struct course_writer *writer, int columns)
{
    int height = 0;
    for (int ahead = 0, number = 0; ahead < columns; number++) {
        int width = rng_between(writer->rng, 7, 9);
        writer_row(writer, ahead, height, width, number % 2 ? BLOCK : MAP_WALL);
        writer_put(writer, ahead + width / 2, height + 1, 'o');
        if (number == 0)
            writer_put(writer, width / 2 - 1, 1, FLAG);
        ahead += width + 2;
        height = max_int(height + rng_between(writer->rng, -2, 3), 0);
    }
    writer->column += writer->direction * columns;
}

void add_gantries(struct course_writer *writer)
{
    enum { GANTRY_RISE = 10 };
    int count = 3 + writer->difficulty / 2;
    int width = rng_between(writer->rng, 11, 14);
    struct course_writer deck = *writer;
    add_lake(writer, 2 * LIFT_COLUMNS + width + 8);
    for (int number = 0; number < count; number++) {
        /* A floor under each lift and a wall behind it mean that to miss one costs only time. */
        writer_row(&deck, 0, -1, LIFT_COLUMNS + 1, MAP_WALL);
        writer_put(&deck, LIFT_COLUMNS, 0, MAP_WALL);
        writer_stack(&deck, LIFT_COLUMNS, 1, GANTRY_RISE + (number > 0 ? 2 : 0), MAP_WALL);
        writer_row(&deck, 0, 0, LIFT_COLUMNS, LIFT);
        writer_row(&deck, 0, GANTRY_RISE + 1, LIFT_COLUMNS, BUFFER);
        writer_put(&deck, LIFT_COLUMNS / 2, GANTRY_RISE / 2 + 1, 'o');
        if (number > 0)
            deck = writer_reversed(deck);
        else
            deck.column += deck.direction * LIFT_COLUMNS;
        deck.row -= GANTRY_RISE;
        writer_row(&deck, 0, 0, width, MAP_WALL);
        writer_put(&deck, 3, 1, 'o');
        writer_put(&deck, 2, 1, FLAG);
        writer_put(&deck, width - 2, 1, 'o');
        deck.column += deck.direction * width;
    }
}

/* A hall's shelves, and the columns from one to the next in a tier. */
enum { HALL_RISE = 4, HALL_SHELF_COLUMNS = 7, HALL_SPACING = 2 * (HALL_SHELF_COLUMNS + 1) };

/* Lava slides along the tier at this height in every hall, and along none that is lower. */
enum { SWEPT_HEIGHT = 3 * HALL_RISE };

/* Puts one tier of a hall about the column of `middle`. Its ends have coins, and the top a flag. */
static void put_tier(const struct course_writer *middle, int height, int count, bool is_top)
{
    int first = (1 - count) * HALL_SPACING / 2 - HALL_SHELF_COLUMNS / 2;
    int swept = rng_between(middle->rng, 0, count - 1);
    for (int i = 0; i < count; i++) {
        int ahead = first + i * HALL_SPACING;
        bool has_coin = i == 0 || i == count - 1;
        bool crumbles = !has_coin && rng_chance(middle->rng, 20 + 10 * middle->difficulty);
        writer_row(middle, ahead, height, HALL_SHELF_COLUMNS, crumbles ? BLOCK : MAP_WALL);
        if (has_coin)
            writer_put(middle, ahead + HALL_SHELF_COLUMNS / 2, height + 1, 'o');
    }
    if (is_top)
        writer_put(middle, first + HALL_SHELF_COLUMNS / 2 - 1, height + 1, FLAG);
    else if (height == SWEPT_HEIGHT ||
             (height > SWEPT_HEIGHT && rng_chance(middle->rng, 10 * (middle->difficulty - 1))))
        writer_put(middle, first + swept * HALL_SPACING, height + 2, '=');
}

void lay_out_hall(struct course_writer *writer, struct course_parts *parts)
{
    /* The count of shelves in each tier, from the lowest. Neighbours differ by one. */
    static const char *const outlines[] = {"54321",   "212121212", "12345",
                                           "1234321", "5656",      "3212123"};
    const char *outline = outlines[writer->builder->turn % COUNT_OF(outlines)];
    int tiers = (int)strlen(outline);
    int widest = 0;
    for (int tier = 0; tier < tiers; tier++)
        widest = max_int(widest, outline[tier] - '0');
    /* The lava lies beyond the outer shelves, so that a drop straight down from one is safe. */
    int shore = rng_between(writer->rng, 5, 9);
    int columns = widest * HALL_SPACING + 2 * shore;
    if (writer->headroom != OPEN_SKY)
        writer->headroom = parts->headroom + HALL_RISE * tiers;
    struct course_writer middle = writer_extend(writer, columns);
    writer_row(&middle, 0, 0, shore, '+');
    writer_row(&middle, columns - shore, 0, shore, '+');
    middle.column += columns / 2;
    writer_put(&middle, rng_between(writer->rng, -6, 6), 1, '@');
    for (int tier = 0; tier < tiers; tier++)
        put_tier(&middle, HALL_RISE * (tier + 1), outline[tier] - '0', tier == tiers - 1);
}
