#include "games/key/floor_plan.h"

#include <string.h>

#include "base/array.h"

/* How many random cells are tried for each thing that is to be placed. */
enum { TRIES = 200 };

static bool is_in_area(struct floor_area area, int x, int y)
{
    return x >= area.x && x < area.x + area.columns && y >= area.y && y < area.y + area.rows;
}

/* Returns the index of a cell in the grid, or 0, which is wall, if it is outside. */
static int cell_at(int x, int y)
{
    return is_in_area(WHOLE_FLOOR, x, y) ? (y + 1) * ROOM_GRID_COLUMNS + x + 1 : 0;
}

static struct floor_cell random_cell(struct rng *rng, struct floor_area area)
{
    int x = area.x + rng_between(rng, 0, area.columns - 1);
    return (struct floor_cell){x, area.y + rng_between(rng, 0, area.rows - 1)};
}

bool floor_plan_is_floor(const struct floor_plan *plan, int cell)
{
    return plan->choices[cell] && strcmp(plan->choices[cell], ".") == 0;
}

/* Returns a random cell of the floor in an area, or one outside the plan if none is found. */
static struct floor_cell random_floor(const struct floor_plan *plan, struct rng *rng,
                                      struct floor_area area)
{
    for (int i = 0; i < TRIES; i++) {
        struct floor_cell cell = random_cell(rng, area);
        if (floor_plan_is_floor(plan, cell_at(cell.x, cell.y)))
            return cell;
    }
    return (struct floor_cell){-ROOM_GRID_COLUMNS, -ROOM_GRID_ROWS};
}

void floor_plan_put(struct floor_plan *plan, int x, int y, const char *choices)
{
    if (cell_at(x, y))
        plan->choices[cell_at(x, y)] = choices;
}

void floor_plan_fill(struct floor_plan *plan, struct floor_area area, const char *choices)
{
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.columns; x++)
            floor_plan_put(plan, x, y, choices);
    }
}

void floor_plan_draw_exit(struct floor_plan *plan, int x, int y, input_bits direction, int locks)
{
    for (int i = 0; i <= locks; i++)
        floor_plan_put(plan, x + i * input_x(direction), y + i * input_y(direction),
                       i < locks ? "L" : "E");
}

/* Returns how many neighbours of a cell have the choices `wanted`, or if that is NULL, any. */
static int count_neighbours(const struct floor_plan *plan, int x, int y, const char *wanted)
{
    int count = 0;
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
        const char *choices =
            plan->choices[cell_at(x + input_x(direction), y + input_y(direction))];
        count += choices && (!wanted || strcmp(choices, wanted) == 0);
    }
    return count;
}

void floor_plan_place_start(struct floor_plan *plan, struct rng *rng, struct floor_area area)
{
    struct floor_cell cell = random_floor(plan, rng, area);
    floor_plan_put(plan, cell.x, cell.y, "@");
}

/* Returns whether `length` cells beyond `from` are wall, with nothing but `from` beside them. */
static bool is_solid_beyond(const struct floor_plan *plan, struct floor_cell from,
                            input_bits direction, int length)
{
    for (int i = 1; i <= length; i++) {
        int x = from.x + i * input_x(direction);
        int y = from.y + i * input_y(direction);
        if (!cell_at(x, y) || plan->choices[cell_at(x, y)] ||
            count_neighbours(plan, x, y, NULL) != (i == 1))
            return false;
    }
    return true;
}

void floor_plan_place_exit(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                           int locks)
{
    for (int i = 0; i < TRIES; i++) {
        struct floor_cell from = random_floor(plan, rng, area);
        input_bits direction = 1U << rng_between(rng, 0, 3);
        if (is_solid_beyond(plan, from, direction, locks + 1)) {
            floor_plan_draw_exit(plan, from.x + input_x(direction), from.y + input_y(direction),
                                 direction, locks);
            return;
        }
    }
}

/* Returns the choices for a sign in a picture, which are NULL for wall. */
static const char *choices_of_sign(char sign)
{
    static const struct {
        char sign;
        const char *choices;
    } legend[] = {{'.', "."},   {'@', "."},  {'E', "E"},  {'L', "L"}, {'l', "LL."},  {':', "..L"},
                  {'?', "#LL"}, {'+', "#+"}, {'w', "+."}, {'i', "i"}, {'U', "U"},    {'~', "~"},
                  {'<', "<"},   {'>', ">"},  {'^', "^"},  {'v', "v"}, {'D', "LLDD."}};
    for (size_t i = 0; i < COUNT_OF(legend); i++) {
        if (legend[i].sign == sign)
            return legend[i].choices;
    }
    return NULL;
}

void floor_plan_draw_picture(struct floor_plan *plan, struct rng *rng, const char *picture,
                             int difficulty)
{
    int width = (int)strcspn(picture, "\n");
    int percent_kept = 100 * difficulty / HARDEST;
    bool keeps_columns = rng_chance(rng, percent_kept);
    bool keeps_rows = rng_chance(rng, percent_kept);
    struct floor_cell start = {-1, -1};
    int starts = 0;
    int y = 0;
    for (const char *line = picture + width + 1; *line; line += width + 1) {
        if (line[0] == '*' && !keeps_rows)
            continue;
        for (int i = 1, x = 0; i < width; i++) {
            if (picture[i] == '*' && !keeps_columns)
                continue;
            if (line[i] == '@' && rng_between(rng, 1, ++starts) == 1)
                start = (struct floor_cell){x, y};
            floor_plan_put(plan, x++, y, choices_of_sign(line[i]));
        }
        y++;
    }
    floor_plan_put(plan, start.x, start.y, "@");
}

void floor_plan_draw_maze(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                          struct maze_parts parts)
{
    struct floor_cell dug[ROOM_GRID_CELLS] = {{area.x, area.y}};
    int count = 1;
    floor_plan_fill(plan, area, NULL);
    floor_plan_put(plan, area.x, area.y, ".");
    while (count < (area.columns + 1) / 2 * ((area.rows + 1) / 2)) {
        int earliest = rng_chance(rng, 60) ? count - 1 : 0;
        struct floor_cell from = dug[rng_between(rng, earliest, count - 1)];
        input_bits direction = 1U << rng_between(rng, 0, 3);
        struct floor_cell to = {from.x + 2 * input_x(direction), from.y + 2 * input_y(direction)};
        if (!is_in_area(area, to.x, to.y) || plan->choices[cell_at(to.x, to.y)])
            continue;
        floor_plan_put(plan, (from.x + to.x) / 2, (from.y + to.y) / 2, parts.passage);
        floor_plan_put(plan, to.x, to.y, ".");
        dug[count++] = to;
    }
    for (int i = 0; i < count; i++) {
        if (count_neighbours(plan, dug[i].x, dug[i].y, NULL) == 1)
            floor_plan_put(plan, dug[i].x, dug[i].y, parts.dead_end);
    }
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.columns; x++) {
            if ((x - area.x + y - area.y) % 2 == 1 && !plan->choices[cell_at(x, y)])
                floor_plan_put(plan, x, y, parts.partition);
        }
    }
}

void floor_plan_draw_ring(struct floor_plan *plan, struct floor_area area, const char *choices)
{
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.columns; x++) {
            int edges = (x == 0 || x == area.columns - 1) + (y == 0 || y == area.rows - 1);
            if (edges > 0)
                floor_plan_put(plan, area.x + x, area.y + y,
                               edges == 1 && (x + y) % 2 == 1 ? choices : ".");
        }
    }
}

/* A niche stays clear of the exit and its locks, which it would open a way round. */
void floor_plan_add_niches(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                           int count, const char *choices)
{
    for (int tries = count * TRIES; tries > 0 && count > 0; tries--) {
        struct floor_cell at = random_cell(rng, area);
        if (!plan->choices[cell_at(at.x, at.y)] && count_neighbours(plan, at.x, at.y, ".") > 0 &&
            count_neighbours(plan, at.x, at.y, "E") + count_neighbours(plan, at.x, at.y, "L") ==
                0) {
            floor_plan_put(plan, at.x, at.y, choices);
            count--;
        }
    }
}

static void add_candle(struct floor_plan *plan, struct rng *rng)
{
    floor_plan_add_niches(plan, rng, WHOLE_FLOOR, 2, "#i");
}

static void add_mould(struct floor_plan *plan, struct rng *rng)
{
    floor_plan_add_niches(plan, rng, WHOLE_FLOOR, 1, "U");
}

static void add_heat(struct floor_plan *plan, struct rng *rng)
{
    struct floor_cell corner = random_floor(plan, rng, WHOLE_FLOOR);
    for (int y = corner.y; y < corner.y + 2; y++) {
        for (int x = corner.x; x < corner.x + 3; x++) {
            if (floor_plan_is_floor(plan, cell_at(x, y)))
                floor_plan_put(plan, x, y, "~");
        }
    }
    plan->longest_key = LONGEST_KEY;
}

/* Any opening that could be either floor or a lock may now be a door. */
static void add_doors(struct floor_plan *plan, struct rng *rng)
{
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        const char *choices = plan->choices[cell];
        if (choices && strchr(choices, 'L') && strpbrk(choices, ".#") && rng_chance(rng, 60))
            plan->choices[cell] = strchr(choices, '#') ? "#LD" : ".LD";
    }
}

void floor_plan_add_feature(struct floor_plan *plan, struct rng *rng)
{
    static const struct feature {
        enum tally tally;
        void (*add)(struct floor_plan *plan, struct rng *rng);
    } features[] = {{TALLY_BURNS, add_candle},
                    {TALLY_CASTS, add_mould},
                    {TALLY_HEAT, add_heat},
                    {TALLY_DOORS, add_doors}};
    const struct feature *chosen = NULL;
    int count = 0;
    for (const struct feature *feature = features; feature < features + COUNT_OF(features);
         feature++) {
        if (plan->wanted[feature->tally] == 0 && rng_between(rng, 1, ++count) == 1)
            chosen = feature;
    }
    if (count > 1) {
        chosen->add(plan, rng);
        plan->wanted[chosen->tally] = 1;
    }
}
