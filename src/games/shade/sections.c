#include "games/shade/sections.h"

#include "games/shade/garden.h"

/* The `parent` of a section that the route has yet to reach. */
enum { UNREACHED = -1 };

/* How often the route stops short of a dead end, and so leaves a branch to be made. */
enum { BRANCH_PERCENT = 20 };

/* Stores the ends of `parts` nearly equal parts of a length in `cuts`. */
static void cut(struct rng *rng, int length, int parts, int cuts[])
{
    int most_off = length / parts / 7;
    for (int i = 0; i <= parts; i++)
        cuts[i] =
            length * i / parts + (i > 0 && i < parts ? rng_between(rng, -most_off, most_off) : 0);
}

static int nearest_section(const struct sections *sections, struct cell_position spot)
{
    int nearest = 0;
    for (int i = 1; i < sections->count; i++) {
        if (squared_distance(area_middle(sections->all[i].area), spot) <
            squared_distance(area_middle(sections->all[nearest].area), spot))
            nearest = i;
    }
    return nearest;
}

/* Returns a random neighbour of section `from` that has not been reached, or UNREACHED. */
static int new_neighbour(const struct sections *sections, struct rng *rng, struct extent counts,
                         int from)
{
    int chosen = UNREACHED;
    for (int heading = 0, count = 0; heading < HEADINGS; heading++) {
        struct cell_position next = {from % counts.columns + (int)heading_vector(heading).x,
                                     from / counts.columns + (int)heading_vector(heading).y};
        int index = next.row * counts.columns + next.column;
        if (area_contains((struct area){.size = counts}, next) &&
            sections->all[index].parent == UNREACHED && rng_between(rng, 1, ++count) == 1)
            chosen = index;
    }
    return chosen;
}

/* Walks at random into new sections, now and then from an earlier one, until all are reached. */
static void join(struct sections *sections, struct rng *rng, struct extent counts)
{
    struct section *all = sections->all;
    int at = sections->farthest = sections->first;
    all[at].parent = at;
    for (int reached = 1; reached < sections->count;) {
        int next = new_neighbour(sections, rng, counts, at);
        if (next == UNREACHED || rng_chance(rng, BRANCH_PERCENT)) {
            do
                at = rng_between(rng, 0, sections->count - 1);
            while (all[at].parent == UNREACHED);
            continue;
        }
        all[at].dead_end = false;
        all[next].parent = at;
        all[next].depth = all[at].depth + 1;
        if (all[next].depth > all[sections->farthest].depth)
            sections->farthest = next;
        at = next;
        reached++;
    }
}

struct sections sections_divide(const struct stage *stage, struct area whole, struct extent counts)
{
    struct sections sections = {.count = counts.columns * counts.rows};
    int lefts[MOST_SECTIONS + 1];
    int tops[MOST_SECTIONS + 1];
    cut(stage->rng, whole.size.columns, counts.columns, lefts);
    cut(stage->rng, whole.size.rows, counts.rows, tops);
    for (int y = 0; y < counts.rows; y++) {
        for (int x = 0; x < counts.columns; x++)
            sections.all[y * counts.columns + x] = (struct section){
                .area = area_at(whole.corner.column + lefts[x], whole.corner.row + tops[y],
                                lefts[x + 1] - lefts[x], tops[y + 1] - tops[y]),
                .parent = UNREACHED,
                .dead_end = true};
    }
    sections.first = nearest_section(&sections, stage->entry);
    join(&sections, stage->rng, counts);
    return sections;
}

static struct cell_position nearest_middle(const struct sections *sections,
                                           struct cell_position spot)
{
    return area_middle(sections->all[nearest_section(sections, spot)].area);
}

void sections_move_exit(struct stage *stage, const struct sections *sections)
{
    if (stage->is_last)
        stage->exit = area_middle(sections->all[sections->farthest].area);
}

void sections_clear_lanes(const struct stage *stage, const struct sections *sections)
{
    for (int i = 0; i < sections->count; i++) {
        const struct section *section = &sections->all[i];
        stage_lane(stage, area_middle(section->area),
                   area_middle(sections->all[section->parent].area));
    }
    stage_lane(stage, nearest_middle(sections, stage->entry), stage->entry);
    stage_lane(stage, nearest_middle(sections, stage->exit), stage->exit);
}

void sections_add_papers(struct stage *stage, const struct sections *sections)
{
    for (int i = 0; i < sections->count; i++) {
        if (sections->all[i].dead_end)
            stage_add_paper(stage, area_grown(sections->all[i].area, -3, -1));
    }
}
