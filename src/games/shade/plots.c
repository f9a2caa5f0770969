#include "games/shade/plots.h"

#include "games/shade/garden.h"

/* The `parent` of a plot that the route has yet to reach. */
enum { UNREACHED = -1 };

/* How often the route stops short of a dead end, and so leaves a branch to be made. */
enum { BRANCH_PERCENT = 20 };

/* Stores the ends of `parts` parts of a length in `cuts`. Each inner one is up to `play` off. */
static void cut(struct rng *rng, int length, int parts, int play, int cuts[])
{
    for (int i = 0; i <= parts; i++)
        cuts[i] = length * i / parts + (i > 0 && i < parts ? rng_between(rng, -play, play) : 0);
}

/* Returns a random neighbour of plot `from` that has not been reached, or UNREACHED. */
static int new_neighbour(const struct plots *plots, struct rng *rng, struct extent grid, int from)
{
    int chosen = UNREACHED;
    for (int heading = 0, count = 0; heading < HEADINGS; heading++) {
        int column = from % grid.columns + (int)heading_vector(heading).x;
        int row = from / grid.columns + (int)heading_vector(heading).y;
        if (column >= 0 && column < grid.columns && row >= 0 && row < grid.rows &&
            plots->all[row * grid.columns + column].parent == UNREACHED &&
            rng_between(rng, 1, ++count) == 1)
            chosen = row * grid.columns + column;
    }
    return chosen;
}

/* Walks at random into new plots, now and then from an earlier one, until all are reached. */
static void join(struct plots *plots, struct rng *rng, struct extent grid)
{
    int at = plots->exit = plots->start = grid.columns * rng_between(rng, 0, grid.rows - 1);
    plots->all[at].parent = at;
    for (int reached = 1; reached < plots->count;) {
        int next = new_neighbour(plots, rng, grid, at);
        if (next == UNREACHED || rng_chance(rng, BRANCH_PERCENT)) {
            do
                at = rng_between(rng, 0, plots->count - 1);
            while (plots->all[at].parent == UNREACHED);
            continue;
        }
        plots->all[at].dead_end = false;
        plots->all[next].parent = at;
        plots->all[next].depth = plots->all[at].depth + 1;
        if (plots->all[next].depth > plots->all[plots->exit].depth)
            plots->exit = next;
        at = next;
        reached++;
    }
}

struct plots plots_divide(struct rng *rng, struct patch whole, struct extent grid)
{
    struct plots plots = {.count = grid.columns * grid.rows};
    int lefts[MOST_PLOTS + 1];
    int tops[MOST_PLOTS + 1];
    cut(rng, whole.size.columns, grid.columns, whole.size.columns / grid.columns / 7, lefts);
    cut(rng, whole.size.rows, grid.rows, whole.size.rows / grid.rows / 7, tops);
    for (int y = 0; y < grid.rows; y++) {
        for (int x = 0; x < grid.columns; x++)
            plots.all[y * grid.columns + x] = (struct plot){
                .patch = patch_at(whole.corner.column + lefts[x], whole.corner.row + tops[y],
                                  lefts[x + 1] - lefts[x], tops[y + 1] - tops[y]),
                .parent = UNREACHED,
                .dead_end = true};
    }
    join(&plots, rng, grid);
    return plots;
}

bool plot_is_beside_parent(const struct plots *plots, int index)
{
    const struct plot *plot = &plots->all[index];
    return plot->patch.corner.row == plots->all[plot->parent].patch.corner.row;
}

/* Returns a random plot with no mark yet, which is a dead end if any is left, or else -1. */
static int choose_plot(const struct plots *plots, struct rng *rng, const char marks[])
{
    int chosen = -1;
    for (int i = 0, best = 0; i < plots->count; i++) {
        int merit = rng_between(rng, 1, 100) + (plots->all[i].dead_end ? 100 : 0);
        if (!marks[i] && merit > best) {
            chosen = i;
            best = merit;
        }
    }
    return chosen;
}

void plots_mark(struct map_builder *builder, struct rng *rng, const struct plots *plots, int papers,
                bool checkpoint)
{
    char marks[MOST_PLOTS] = {0};
    int half_way = plots->exit;
    while (2 * plots->all[half_way].depth > plots->all[plots->exit].depth)
        half_way = plots->all[half_way].parent;
    marks[half_way] = checkpoint ? 'A' : '\0';
    marks[plots->start] = '@';
    marks[plots->exit] = 'E';
    for (int plot; papers > 0 && (plot = choose_plot(plots, rng, marks)) >= 0; papers--)
        marks[plot] = 'o';
    for (int i = 0; i < plots->count; i++)
        sketch_marks(builder, rng, patch_grown(plots->all[i].patch, -3, -1),
                     (char[]){marks[i], '\0'});
}
