/*
 * A course is two or three floors, one above another, which are run in turn to the right and to the
 * left. A floor is a row of stretches, each with a hazard and a coin, and ends in a way up.
 */
#include "base/array.h"
#include "games/lava/rules.h"
#include "search/generator.h"

/* A storey is eight rows of air over two of rock. */
enum { STRETCH = 14, LANDING = 9, STOREY = 10, ROCK = 2, AIR = STOREY - ROCK };

/* `ground` is the row of the floor, which is already laid. `way` is 1 to the right, or -1. */
struct stretch {
    struct sketch *sketch;
    struct rng *rng;
    int first, way, ground;
};

/* Fills cells counted along the way of the run, and up from the floor. */
static void lay(struct stretch at, int from, int width, int height, char symbol)
{
    for (int i = from; i < from + width; i++)
        sketch_put(at.sketch, at.first + at.way * i, at.ground - height, symbol);
}

static void add_pit(struct stretch at)
{
    int from = rng_between(at.rng, 4, 6);
    lay(at, from, rng_between(at.rng, 2, 4), 0, '+');
    lay(at, from + 1, 1, rng_between(at.rng, 3, 5), 'o');
}

static void add_shelf(struct stretch at)
{
    int height = rng_between(at.rng, 3, 4);
    int from = rng_between(at.rng, 4, 7);
    lay(at, from, rng_between(at.rng, 3, 5), height, '#');
    lay(at, from + 2, 1, height + rng_between(at.rng, 1, 3), 'o');
}

static void add_mound(struct stretch at)
{
    int height = rng_between(at.rng, 2, 3);
    int from = rng_between(at.rng, 1, 3);
    for (int i = 1; i <= height; i++)
        lay(at, from + i, 11 - 2 * i, i, '#');
    lay(at, from + rng_between(at.rng, 4, 6), 1, height + 1, 'o');
}

static void add_pen(struct stretch at, char inmate)
{
    lay(at, 1, 1, 1, '#');
    lay(at, STRETCH - 2, 1, 1, '#');
    lay(at, rng_between(at.rng, 7, 9), 1, 1, inmate);
    lay(at, rng_between(at.rng, 5, 8), 1, 2, 'o');
}

static void add_slider(struct stretch at)
{
    add_pen(at, '=');
}

static void add_monster(struct stretch at)
{
    add_pen(at, 'M');
}

static void add_drips(struct stretch at)
{
    lay(at, 2, 3, AIR, '#');
    lay(at, 3, 1, AIR - 1, 'v');
    lay(at, 10, 1, rng_between(at.rng, 3, AIR), '|');
    lay(at, rng_between(at.rng, 6, 7), 1, 1, 'o');
}

static void add_island(struct stretch at)
{
    int height = rng_between(at.rng, 0, 1);
    lay(at, 2, STRETCH - 3, 0, '+');
    lay(at, 6, 3, height, '#');
    lay(at, 7, 1, height + rng_between(at.rng, 1, 3), 'o');
}

static void add_bridge(struct stretch at)
{
    lay(at, 1, STRETCH - 2, 0, '+');
    lay(at, 1, STRETCH - 2, 1, BLOCK);
    lay(at, rng_between(at.rng, 5, 8), 1, rng_between(at.rng, 2, 3), 'o');
}

static void add_ferry(struct stretch at)
{
    lay(at, 1, STRETCH - 2, 0, '+');
    lay(at, 0, 1, 1, '#');
    lay(at, STRETCH - 1, 1, 1, '#');
    lay(at, rng_between(at.rng, 1, 8), 5, 1, RAFT);
    lay(at, rng_between(at.rng, 5, 8), 1, 2, 'o');
}

/* From the easiest; each difficulty takes a longer part of the list. */
static void (*const kinds[])(struct stretch) = {add_pit,     add_shelf,  add_mound,
                                                add_slider,  add_drips,  add_bridge,
                                                add_monster, add_island, add_ferry};

enum { KINDS = COUNT_OF(kinds) };

/* No kind comes again until all have been dealt. */
struct deck {
    int size, left;
    bool dealt[KINDS];
};

static int deal(struct deck *deck, struct rng *rng)
{
    if (deck->left == 0)
        *deck = (struct deck){deck->size, deck->size};
    int kind = 0;
    for (int skip = rng_between(rng, 0, --deck->left); deck->dealt[kind] || skip-- > 0;)
        kind++;
    deck->dealt[kind] = true;
    return kind;
}

/* Opens the ceiling over a landing's far end, and gives it ledges, a spring or a lift. */
static void add_way_up(struct stretch at, int difficulty)
{
    int kind = rng_between(at.rng, difficulty > 3, clamp_int(difficulty - 2, 0, 2));
    for (int height = AIR + 1; height <= STOREY; height++)
        lay(at, 3, LANDING - 3, height, '.');
    if (kind == 0) {
        for (int height = 1; height <= 3; height++)
            lay(at, 3 + height, LANDING, height, '#');
        lay(at, LANDING - 2, 2, 7, '#');
    } else if (kind == 1) {
        lay(at, 4, LANDING - 4, 1, SPRING);
    } else {
        lay(at, 3, LANDING - 3, 1, LIFT);
        lay(at, 3, LANDING - 3, STOREY + 1, BUFFER);
    }
    lay(at, 4, 1, 6, 'o');
}

static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    static const struct {
        int floors, stretches, kinds;
    } shapes[HARDEST] = {{2, 1, 4}, {2, 2, 5}, {2, 3, 7}, {3, 2, KINDS}, {3, 3, KINDS}};
    int floors = shapes[difficulty - 1].floors;
    int stretches = shapes[difficulty - 1].stretches;
    struct deck deck = {shapes[difficulty - 1].kinds};
    sketch_start(sketch, 2 * LANDING + stretches * STRETCH, floors * STOREY, '.');
    for (int i = 1; i <= floors; i++)
        sketch_fill(sketch, 0, i * STOREY - ROCK, sketch->columns, ROCK, '#');
    if (difficulty >= DAILY_DIFFICULTY)
        text_format(sketch->settings, sizeof sketch->settings, "corner: 0.375\n");
    struct stretch at = {
        .sketch = sketch, .rng = rng, .first = 0, .way = 1, .ground = sketch->rows - ROCK};
    for (int storey = 0; storey < floors; storey++, at.ground -= STOREY, at.way = -at.way) {
        at.first = at.way > 0 ? LANDING : sketch->columns - 1 - LANDING;
        if (storey == 0)
            lay(at, 2 - LANDING, 1, 1, '@');
        else if (difficulty >= DAILY_DIFFICULTY)
            lay(at, -2, 1, 1, FLAG);
        for (int i = 0; i < stretches; i++, at.first += at.way * STRETCH)
            kinds[deal(&deck, rng)](at);
        if (storey < floors - 1)
            add_way_up(at, difficulty);
        else
            lay(at, rng_between(rng, 4, 7), 1, 1, 'o');
    }
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, 38, 16, '.');
    sketch_fill(sketch, 0, 14, 38, 2, '#');
    sketch_put(sketch, 2, 13, '@');
    sketch_put(sketch, 35, 13, 'o');
}

const struct generator lava_generator = {.outline = outline,
                                         .draft = draft,
                                         .positions = 60000,
                                         .total = 300000,
                                         .thresholds = {15, 42, 52, 62, 76, 130}};
