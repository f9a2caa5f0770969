#include "games/shade/sketch.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "games/shade/garden.h"

/* How many random places are tried for a shape or a mark. */
enum { TRIES = 60 };

/* A mark takes the best of this many good places. With more, all marks would go to the corners. */
enum { MARK_CHOICES = 6 };

struct spot random_spot(struct rng *rng, struct patch patch)
{
    int column = patch.corner.column + rng_between(rng, 0, patch.size.columns - 1);
    return (struct spot){column, patch.corner.row + rng_between(rng, 0, patch.size.rows - 1)};
}

struct extent random_extent(struct rng *rng, struct extent least, struct extent most)
{
    int columns = rng_between(rng, least.columns, most.columns);
    return (struct extent){columns, rng_between(rng, least.rows, most.rows)};
}

int random_angle(struct rng *rng)
{
    return 15 * rng_between(rng, 0, 23);
}

struct patch sketch_start(struct map_builder *builder, struct rng *rng, struct extent least,
                          char blank)
{
    struct extent size = random_extent(rng, least, (struct extent){SKETCH_COLUMNS, SKETCH_ROWS});
    map_builder_start(builder, size.columns, size.rows, blank);
    return (struct patch){.size = size};
}

void sketch_box(struct map_builder *builder, struct patch patch, char symbol)
{
    map_builder_fill(builder, patch.corner.column, patch.corner.row, patch.size.columns,
                     patch.size.rows, symbol);
}

void sketch_oval(struct map_builder *builder, struct patch patch, char symbol)
{
    int width = patch.size.columns;
    int height = patch.size.rows;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int x = (2 * column + 1 - width) * height;
            int y = (2 * row + 1 - height) * width;
            if (x * x + y * y <= width * width * height * height)
                map_builder_put(builder, patch.corner.column + column, patch.corner.row + row,
                                symbol);
        }
    }
}

void sketch_rounded(struct map_builder *builder, struct patch patch, char symbol)
{
    sketch_box(builder, patch_grown(patch, -2, 0), symbol);
    sketch_box(builder, patch_grown(patch, 0, -1), symbol);
}

void sketch_building(struct map_builder *builder, struct rng *rng, struct patch patch)
{
    if (patch.size.rows < 3 || patch.size.columns < 8 || rng_chance(rng, 40))
        sketch_box(builder, patch, '#');
    else if (rng_chance(rng, 50))
        sketch_oval(builder, patch, '#');
    else
        sketch_rounded(builder, patch, '#');
}

/* Returns the patch that a pen covers on its straight way between two cells. */
static struct patch stroke(struct spot a, struct spot b, struct extent pen)
{
    struct patch patch =
        patch_around((struct spot){min_int(a.column, b.column), min_int(a.row, b.row)}, pen);
    patch.size.columns += abs(a.column - b.column);
    patch.size.rows += abs(a.row - b.row);
    return patch;
}

void sketch_line(struct map_builder *builder, struct spot from, struct spot to, struct extent pen,
                 char symbol)
{
    struct spot bend = {to.column, from.row};
    sketch_box(builder, stroke(from, bend, pen), symbol);
    sketch_box(builder, stroke(bend, to, pen), symbol);
}

/* Returns the symbol in a cell. All that is outside the map counts as a building. */
static char symbol_at(const struct map_builder *builder, int column, int row)
{
    if (column < 0 || row < 0 || column >= builder->columns || row >= builder->rows)
        return '#';
    return builder->cells[row][column];
}

int sketch_count(const struct map_builder *builder, struct patch patch, const char *symbols)
{
    int count = 0;
    for (int y = 0; y < patch.size.rows; y++) {
        for (int x = 0; x < patch.size.columns; x++)
            count += strchr(symbols, symbol_at(builder, patch.corner.column + x,
                                               patch.corner.row + y)) != NULL;
    }
    return count;
}

void sketch_round(struct map_builder *builder, struct patch patch)
{
    for (int y = 0; y < patch.size.rows; y++) {
        for (int x = 0; x < patch.size.columns; x++) {
            struct spot at = {patch.corner.column + x, patch.corner.row + y};
            bool on_edge =
                x == 0 || y == 0 || x == patch.size.columns - 1 || y == patch.size.rows - 1;
            if (on_edge && symbol_at(builder, at.column, at.row) == '.')
                map_builder_put(builder, at.column, at.row, ':');
        }
    }
}

bool sketch_find_room(const struct map_builder *builder, struct rng *rng, struct patch within,
                      struct extent size, struct extent gap, struct patch *found)
{
    struct patch corners = {
        within.corner, {within.size.columns - size.columns + 1, within.size.rows - size.rows + 1}};
    for (int i = 0; i < TRIES && corners.size.columns > 0 && corners.size.rows > 0; i++) {
        *found = (struct patch){random_spot(rng, corners), size};
        struct patch around = patch_grown(*found, gap.columns, gap.rows);
        /* The gap may reach outside the map. */
        int left = max_int(around.corner.column, 0);
        int top = max_int(around.corner.row, 0);
        int right = min_int(around.corner.column + around.size.columns, builder->columns);
        int bottom = min_int(around.corner.row + around.size.rows, builder->rows);
        around = patch_at(left, top, right - left, bottom - top);
        if (sketch_count(builder, around, ".") == around.size.columns * around.size.rows)
            return true;
    }
    return false;
}

/* Returns the square of the distance from a cell to the nearest mark, in columns. */
static int distance_to_marks(const struct map_builder *builder, struct spot spot)
{
    int least = INT_MAX;
    for (int row = 0; row < builder->rows; row++) {
        for (int column = 0; column < builder->columns; column++) {
            char symbol = builder->cells[row][column];
            int x = column - spot.column;
            int y = 2 * (row - spot.row);
            if (symbol == 'o' || symbol == '@' || symbol == 'A' || symbol == 'E')
                least = min_int(least, x * x + y * y);
        }
    }
    return least;
}

static void put_mark(struct map_builder *builder, struct rng *rng, struct patch within, char mark)
{
    struct extent body = {7, 3}; /* odd, so that the mark still has room in a mirror */
    struct spot best = {0};
    int farthest = 0;
    for (int i = 0, choices = 0; i < TRIES && choices < MARK_CHOICES; i++) {
        struct spot spot = random_spot(rng, within);
        if (symbol_at(builder, spot.column, spot.row) != '.' ||
            sketch_count(builder, patch_around(spot, body), "#%~G") > 0)
            continue;
        choices++;
        int distance = distance_to_marks(builder, spot);
        if (distance > farthest) {
            best = spot;
            farthest = distance;
        }
    }
    if (farthest > 0)
        map_builder_put(builder, best.column, best.row, mark);
}

void sketch_marks(struct map_builder *builder, struct rng *rng, struct patch within,
                  const char *marks)
{
    for (; *marks && within.size.columns > 0 && within.size.rows > 0; marks++)
        put_mark(builder, rng, within, *marks);
}

const char *sketch_papers(int count)
{
    static const char papers[] = "oooooo";
    return papers + max_int((int)sizeof papers - 1 - count, 0);
}

void sketch_gardener(struct map_builder *builder, struct rng *rng, struct patch within)
{
    struct spot chosen = {-1, -1};
    int count = 0;
    for (int y = 0; y < within.size.rows; y++) {
        for (int x = 0; x < within.size.columns; x++) {
            struct spot at = {within.corner.column + x, within.corner.row + y};
            if (symbol_at(builder, at.column, at.row) == ':' && rng_between(rng, 1, ++count) == 1)
                chosen = at;
        }
    }
    map_builder_put(builder, chosen.column, chosen.row, 'G');
}

/* Returns a symbol as it is in a mirror that reverses `heading` and its opposite. */
static char mirrored(char symbol, int heading)
{
    if (symbol == CLOUD_SYMBOLS[heading])
        return CLOUD_SYMBOLS[heading + 2];
    if (symbol == CLOUD_SYMBOLS[heading + 2])
        return CLOUD_SYMBOLS[heading];
    return symbol;
}

/* Exchanges left and right for heading 0, and top and bottom for heading 1. */
static void mirror(struct map_builder *builder, int heading)
{
    char before[SKETCH_ROWS][SKETCH_COLUMNS];
    for (int row = 0; row < builder->rows; row++)
        memcpy(before[row], builder->cells[row], (size_t)builder->columns);
    for (int row = 0; row < builder->rows; row++) {
        for (int column = 0; column < builder->columns; column++)
            map_builder_put(builder, heading == 0 ? builder->columns - 1 - column : column,
                            heading == 0 ? row : builder->rows - 1 - row,
                            mirrored(before[row][column], heading));
    }
}

static void write_setting(struct map_builder *builder, const char *name, int value)
{
    text_append(builder->settings, sizeof builder->settings, "%s: %d\n", name, value);
}

void sketch_finish(struct map_builder *builder, struct rng *rng, struct climate climate)
{
    bool mirrors[2];
    mirrors[0] = rng_chance(rng, 50);
    mirrors[1] = climate.keeps_turn ? mirrors[0] : rng_chance(rng, 50);
    for (int heading = 0; heading < 2; heading++) {
        if (mirrors[heading]) {
            mirror(builder, heading);
            climate.angle = (540 - 180 * heading - climate.angle) % 360;
        }
    }
    if (climate.theme)
        text_append(builder->settings, sizeof builder->settings, "theme: %s\n", climate.theme);
    write_setting(builder, "angle", climate.angle);
    write_setting(builder, "period", climate.period);
    write_setting(builder, "shadow", climate.shadow);
    if (climate.wind)
        write_setting(builder, "wind", climate.wind);
    if (climate.pace)
        write_setting(builder, "pace", climate.pace);
    if (climate.sight)
        write_setting(builder, "sight", climate.sight);
}
