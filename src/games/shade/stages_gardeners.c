/* The kinds of stage that are about gardeners; see stage_kinds.h. */
#include "games/shade/sections.h"
#include "games/shade/stage_kinds.h"

/* Draws a river or a hedge from top to bottom, which may slant away from the gate at `gate`. */
static void add_barrier(const struct stage *stage, struct cell_position gate)
{
    bool is_hedge = rng_chance(stage->rng, 25);
    for (int way = -1; way <= 1; way += 2) {
        int drift = is_hedge ? 0 : stage_random(stage, -8, 8);
        struct cell_position bend = {gate.column, gate.row + 4 * way};
        struct cell_position end = {gate.column + drift, gate.row + way * stage->area.size.rows};
        struct extent pen = {is_hedge ? 2 : stage_random(stage, 4, 9), 2};
        stage_line(stage, gate, bend, pen, is_hedge ? '%' : '~');
        stage_line(stage, bend, end, pen, is_hedge ? '%' : '~');
    }
}

/* Draws a barrier with one gap, which has a tower beside it and a gardener who stands in it. */
static void add_gate(struct stage *stage, int column)
{
    enum { GAP_ROWS = 5, TOWER_ROWS = 4 };
    int top = stage->area.corner.row +
              stage_random(stage, 0, stage->area.size.rows - GAP_ROWS - TOWER_ROWS);
    bool tower_first = rng_chance(stage->rng, 50);
    struct area gap = area_at(column - 5, tower_first ? top + TOWER_ROWS : top, 10, GAP_ROWS);
    add_barrier(stage, (struct cell_position){column, top + TOWER_ROWS});
    stage_fill(stage, area_at(column - 7, tower_first ? top : top + GAP_ROWS, 14, TOWER_ROWS),
               stage_random_shape(stage, SHAPE_ROUNDED), '#');
    stage_fill(stage, gap, SHAPE_BOX, '.');
    stage_fill(stage, (struct area){area_middle(gap), {1, 1}}, SHAPE_BOX, 'G');
    stage->gardeners--;
}

static void draw_gates(struct stage *stage)
{
    int gates = stage_is_wide(stage) ? clamp_int(stage->gardeners, 2, 3) : 1;
    for (int i = 1; i <= gates; i++)
        add_gate(stage, area_cell(stage->area, 100 * i / (gates + 1), 0).column);
}

const struct stage_kind gates_stage = {.draw = draw_gates,
                                       .weather = {.shadow = 38, .period = 16},
                                       .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER,
                                       .needs_gardeners = true};

/* Returns the part of a maze's section that is inside its hedges, which are on its left and top. */
static struct area inside_hedges(const struct stage *stage, struct area section)
{
    int left = section.corner.column > stage->area.corner.column ? 2 : 0;
    int top = section.corner.row > stage->area.corner.row;
    return area_at(section.corner.column + left, section.corner.row + top,
                   section.size.columns - left, section.size.rows - top);
}

/* Returns the least area that holds two others. */
static struct area area_holding(struct area a, struct area b)
{
    int left = min_int(a.corner.column, b.corner.column);
    int top = min_int(a.corner.row, b.corner.row);
    int right = max_int(a.corner.column + a.size.columns, b.corner.column + b.size.columns);
    int bottom = max_int(a.corner.row + a.size.rows, b.corner.row + b.size.rows);
    return area_at(left, top, right - left, bottom - top);
}

static void draw_maze(struct stage *stage)
{
    int columns = stage->area.size.columns / stage_random(stage, 12, 14);
    struct extent counts = {max_int(columns, 3), stage_random(stage, 3, 4)};
    struct sections sections = sections_divide(stage, stage->area, counts);
    struct section *all = sections.all;
    for (int i = 0; i < sections.count; i++)
        all[i].area = inside_hedges(stage, all[i].area);
    sections_move_exit(stage, &sections);
    stage_fill(stage, stage->area, SHAPE_BOX, '%');
    for (int i = 0; i < sections.count; i++)
        stage_fill(stage, area_holding(all[i].area, all[all[i].parent].area), SHAPE_BOX, '.');
    sections_add_papers(stage, &sections);
    /* A gardener paces every third lane of the longest route. */
    for (int i = sections.farthest; stage->gardeners > 0 && i != sections.first;
         i = all[i].parent) {
        if (all[i].depth % 3 != 0)
            continue;
        struct area before = all[all[i].parent].area;
        stage_path(stage, area_middle(all[i].area), area_middle(before));
        stage_add_gardener(stage, area_holding(all[i].area, before));
    }
}

const struct stage_kind maze_stage = {.draw = draw_maze,
                                      .weather = {.shadow = 18, .period = 17},
                                      .shares = SIDE_BY_SIDE,
                                      .needs_gardeners = true};

static void draw_orchard(struct stage *stage)
{
    bool is_wide = stage_is_wide(stage);
    struct extent counts = {is_wide ? 3 + stage_design(stage, 2) : 2, stage_is_tall(stage) ? 2 : 1};
    struct sections sections =
        sections_divide(stage, area_grown(stage->area, is_wide ? -7 : -2, 0), counts);
    int pond = sections.count > 4 ? stage_random(stage, 0, sections.count - 1) : -1;
    for (int i = 0; i < sections.count; i++) {
        struct area bed = sections.all[i].area;
        if (i == pond) {
            stage_fill(stage, area_grown(bed, -1, -1), SHAPE_OVAL, '~');
            continue;
        }
        struct extent crown =
            random_extent(stage->rng, (struct extent){6, 3}, (struct extent){8, 3});
        stage_fill(stage, area_around(area_middle(bed), crown), SHAPE_OVAL, '%');
        if (stage_random(stage, 1, sections.count - i) <= stage->gardeners) {
            stage_path_round(stage, area_grown(bed, -1, -1));
            stage_add_gardener(stage, bed);
            stage_add_paper(stage, bed); /* or else nobody need come near him */
        }
    }
}

const struct stage_kind orchard_stage = {.draw = draw_orchard,
                                         .weather = {.shadow = 22, .period = 24},
                                         .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER,
                                         .needs_gardeners = true};

/* Sets shelters in a row along the top of an area. Under a still sun their shadows fall down. */
static void add_shelters(const struct stage *stage, struct area row)
{
    char symbol = rng_chance(stage->rng, 50) ? '#' : '%';
    for (int left = stage_random(stage, 0, 5); left + 7 <= row.size.columns;) {
        int columns = min_int(stage_random(stage, 7, 11), row.size.columns - left);
        stage_fill(stage, area_at(row.corner.column + left, row.corner.row, columns, 2), SHAPE_BOX,
                   symbol);
        left += columns + stage_random(stage, 8, 14) + stage->difficulty;
    }
}

/* Draws a lake in a section, with shelters on its lower shore, and a path round it. */
static void add_lake(struct stage *stage, struct area section, int gardeners)
{
    int columns = section.size.columns - stage_random(stage, 14, 14 + section.size.columns / 5);
    struct extent size = {columns, stage_random(stage, 5, 8)};
    struct area lake = area_around(area_cell(section, 50, stage_random(stage, 45, 55)), size);
    struct area shore = area_grown(lake, 3, 2);
    stage_fill(stage, lake, stage_random_shape(stage, SHAPE_DIAMOND), '~');
    add_shelters(stage, area_at(lake.corner.column, lake.corner.row + size.rows - 2, columns, 2));
    stage_path_round(stage, shore);
    for (; gardeners > 0; gardeners--)
        stage_add_gardener(stage, shore);
}

static void draw_promenade(struct stage *stage)
{
    struct area grounds = area_grown(stage->area, stage_is_wide(stage) ? -6 : 0, 0);
    struct extent counts = {stage_is_wide(stage) ? 1 + stage_design(stage, 2) : 1, 1};
    struct sections sections = sections_divide(stage, grounds, counts);
    add_shelters(stage, area_grown(grounds, -6, 0));
    for (int i = 0; i < sections.count; i++) {
        struct area section = sections.all[i].area;
        int gardeners = max_int(stage->gardeners / (sections.count - i), 1);
        if (stage_is_tall(stage)) {
            add_lake(stage, section, gardeners);
        } else {
            stage_path(stage, area_cell(section, 10, 55), area_cell(section, 90, 55));
            stage_add_gardener(stage, section);
        }
    }
}

const struct stage_kind promenade_stage = {.draw = draw_promenade,
                                           .weather = {.shadow = 20},
                                           .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER,
                                           .needs_gardeners = true};
