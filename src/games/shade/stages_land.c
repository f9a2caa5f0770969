/* The kinds of stage that are about the shade alone, on dry land; see stage_kinds.h. */
#include "games/shade/garden.h"
#include "games/shade/sections.h"
#include "games/shade/stage_kinds.h"

/* What lies between a dial's tower and its rim. */
enum dial_middle { DIAL_LAWN, DIAL_SPOKES, DIAL_LAKE };

/* Draws a dial that fills `face`, with its tower, and with papers evenly round its rim. */
static void add_dial(struct stage *stage, struct area face, enum dial_middle middle, int papers)
{
    enum shape shape =
        middle == DIAL_LAKE || rng_chance(stage->rng, 65) ? SHAPE_OVAL : SHAPE_DIAMOND;
    struct area tower =
        area_around(area_middle(face),
                    random_extent(stage->rng, (struct extent){8, 3}, (struct extent){12, 5}));
    int first = stage_random(stage, 0, 359);
    stage_fill(stage, face, shape, ':');
    stage_fill(stage, area_grown(face, -3, -1), shape, '.');
    if (middle == DIAL_LAKE)
        stage_fill(stage, area_grown(face, -face.size.columns / 4, -2 * face.size.rows / 7), shape,
                   '~');
    for (int i = 0; i < papers; i++) {
        struct cell_position hour = area_rim(area_grown(face, -6, -3), first + 360 * i / papers);
        stage_add_paper(stage, area_around(hour, (struct extent){5, 3}));
    }
    for (int i = 0; middle == DIAL_SPOKES && i < papers; i++) {
        int degrees = first + 180 * (2 * i + 1) / papers;
        stage_line(stage, area_rim(area_grown(face, -8, -3), degrees),
                   area_rim(area_grown(face, 10, 4), degrees), (struct extent){5, 3}, '~');
    }
    stage_fill(stage, tower, stage_random_shape(stage, SHAPE_OVAL), '#');
}

/* Draws two dials that overlap, with a pond in each of the other corners. */
static void add_twin_dials(struct stage *stage)
{
    enum { DIAL_ROWS = 16 };
    struct extent size = stage->area.size;
    int half = size.columns / 2;
    struct extent pond = {half - 8, size.rows - DIAL_ROWS};
    stage_fill(stage, (struct area){{0, 0}, pond}, SHAPE_ROUNDED, '~');
    stage_fill(stage, (struct area){{size.columns - pond.columns, DIAL_ROWS}, pond}, SHAPE_ROUNDED,
               '~');
    add_dial(stage, area_at(2, pond.rows, half, DIAL_ROWS), DIAL_LAKE, stage->papers / 2);
    add_dial(stage, area_at(half, 0, half, DIAL_ROWS), DIAL_LAKE, stage->papers);
}

/* Draws a dial that is an island, with both awnings on one side, so that the way goes round it. */
static void add_island_dial(struct stage *stage, struct area face)
{
    stage_go_corner_to_corner(stage);
    stage->exit.column = stage->entry.column;
    face.corner.column = stage->area.size.columns - face.size.columns;
    stage_fill(stage, stage->area, SHAPE_BOX, '~');
    stage_line(stage, stage->entry, area_middle(face), (struct extent){12, 6}, '.');
    stage_line(stage, stage->exit, area_middle(face), (struct extent){12, 6}, '.');
    add_dial(stage, face, DIAL_LAWN, stage->papers);
}

static void draw_clock(struct stage *stage)
{
    enum { TWINS, ISLAND, SPOKES, LAKE, DESIGNS };
    int design = stage_design(stage, DESIGNS);
    struct area face = area_grown(stage->area, -stage_random(stage, 9, 13), 0);
    if (!stage_is_wide(stage))
        add_dial(stage, area_grown(stage->area, -1, -1), design % 2 ? DIAL_LAWN : DIAL_SPOKES,
                 stage->papers);
    else if (design == TWINS)
        add_twin_dials(stage);
    else if (design == ISLAND)
        add_island_dial(stage, face);
    else
        add_dial(stage, face, design == SPOKES ? DIAL_SPOKES : DIAL_LAKE, stage->papers);
}

const struct stage_kind clock_stage = {
    .draw = draw_clock, .weather = {.shadow = 52, .period = 18}, .shares = SIDE_BY_SIDE};

static void draw_sheds(struct stage *stage)
{
    struct area place;
    stage_add_outline(stage, false);
    for (int sheds = stage_is_whole(stage) ? 5 : 3; sheds > 0; sheds--) {
        struct extent size =
            random_extent(stage->rng, (struct extent){6, 2}, (struct extent){11, 3});
        if (stage_find_room(stage, size, (struct extent){10, 4}, &place))
            stage_fill(stage, place, SHAPE_BOX, '#');
    }
}

const struct stage_kind sheds_stage = {.draw = draw_sheds,
                                       .weather = {.shadow = 21, .period = 26},
                                       .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER};

static void add_stone(const struct stage *stage, struct cell_position spot)
{
    stage_fill(stage, area_around(spot, (struct extent){6, 3}), SHAPE_BOX, '#');
}

/* Sets stones evenly round the oval that fits in `ring`. */
static void add_stone_ring(const struct stage *stage, struct area ring, int stones)
{
    for (int i = 0, first = stage_random(stage, 0, 359); i < stones; i++)
        add_stone(stage, area_rim(ring, first + 360 * i / stones));
}

/* Sets stones round the shore of a bay, which lies between the entry and the exit. */
static void add_stone_horseshoe(struct stage *stage)
{
    struct area area = stage->area;
    struct area shore =
        area_at(8, -area.size.rows + 3, area.size.columns - 16, 2 * area.size.rows - 6);
    stage->entry.row = stage->exit.row = AWNING_ROWS;
    stage_fill(stage, area_grown(shore, -11, -7), SHAPE_OVAL, '~');
    for (int i = 0, stones = stage_random(stage, 4, 5); i < stones; i++)
        add_stone(stage, area_rim(shore, 25 + 130 * i / (stones - 1)));
}

/* Sets stones and pools by turns, like the squares of a chessboard. */
static void add_stone_chequers(const struct stage *stage)
{
    int columns = stage_is_wide(stage) ? 4 : 2;
    struct area field = area_grown(stage->area, stage_is_wide(stage) ? -17 : -10, -2);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < columns; column++) {
            struct cell_position spot = area_cell(field, 100 * column / (columns - 1), 49 * row);
            if ((row + column) % 2)
                stage_fill(stage, area_around(spot, (struct extent){10, 4}), SHAPE_DIAMOND, '~');
            else
                add_stone(stage, spot);
        }
    }
}

/* Sets stones to either side of a straight avenue from the entry to the exit. */
static void add_stone_avenue(struct stage *stage)
{
    if (stage_is_tall(stage))
        stage_go_corner_to_corner(stage);
    struct cell_position from = stage->entry;
    struct cell_position to = stage->exit;
    int parts = stage_random(stage, 5, 7);
    int aside = stage_is_tall(stage) ? 4 : 3;
    if (stage_is_tall(stage)) {
        stage_fill(stage, stage->area, SHAPE_BOX, '~');
        stage_line(stage, from, to, (struct extent){30, 14}, '.');
    } else {
        from.row = to.row = area_middle(stage->area).row;
    }
    for (int i = 1; i < parts; i++) {
        int row = from.row + (to.row - from.row) * i / parts;
        add_stone(stage, (struct cell_position){from.column + (to.column - from.column) * i / parts,
                                                i % 2 ? row - aside : row + aside});
    }
}

static void draw_stones(struct stage *stage)
{
    enum { RING, AVENUE, CHEQUERS, HORSESHOE, DESIGNS };
    int design = stage_is_tall(stage) ? stage_design(stage, DESIGNS) : AVENUE;
    if (design == CHEQUERS) {
        add_stone_chequers(stage);
    } else if (!stage_is_wide(stage)) {
        stage_fill(stage, area_around(area_middle(stage->area), (struct extent){9, 4}), SHAPE_OVAL,
                   '~');
        add_stone_ring(stage, area_grown(stage->area, -7, -3), 5);
    } else if (design == AVENUE) {
        add_stone_avenue(stage);
    } else if (design == HORSESHOE) {
        add_stone_horseshoe(stage);
    } else {
        stage->exit = area_middle(stage->area);
        add_stone_ring(stage, area_grown(stage->area, -15, -3), stage_random(stage, 6, 8));
    }
}

const struct stage_kind stones_stage = {.draw = draw_stones,
                                        .weather = {.shadow = 26, .period = 18},
                                        .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER};

static void draw_courts(struct stage *stage)
{
    static const struct extent counts[] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 1}, {3, 2}};
    bool is_wide = stage_is_wide(stage);
    int choice = is_wide ? 2 + stage_design(stage, 4) : stage_design(stage, 2);
    struct area house = area_grown(stage->area, is_wide ? -stage_random(stage, 0, 6) : 0, 0);
    struct sections sections =
        sections_divide(stage, house, counts[stage_is_tall(stage) ? choice : 4]);
    if (sections.count > 3)
        sections_move_exit(stage, &sections);
    stage_fill(stage, stage->area, SHAPE_BOX, '~');
    for (int i = 0; i < sections.count; i++) {
        struct area *court = &sections.all[i].area;
        enum shape shape = stage_random_shape(stage, SHAPE_OVAL);
        if (court->size.rows > 14)
            *court = area_grown(*court, 0, -stage_random(stage, 0, 3));
        stage_fill(stage, *court, shape, '#');
        stage_fill(stage, area_grown(*court, -2, -1), shape, '.');
    }
    sections_clear_lanes(stage, &sections);
    for (int i = 0; i < sections.count; i++) {
        struct area pond = area_grown(sections.all[i].area, -11, -6);
        if (pond.size.columns > 7 && pond.size.rows > 2)
            stage_fill(stage, pond, stage_random_shape(stage, SHAPE_DIAMOND), '~');
    }
    sections_add_papers(stage, &sections);
}

const struct stage_kind courts_stage = {.draw = draw_courts,
                                        .weather = {.shadow = 15, .period = 22},
                                        .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER};

/* Builds a row of houses of uneven widths that fills `row`, with an alley between each two. */
static void add_houses(const struct stage *stage, struct area row)
{
    for (int left = stage_random(stage, -8, 8); left < row.size.columns;) {
        int columns = stage_random(stage, 11, 22);
        struct area house =
            area_at(row.corner.column + left, row.corner.row, columns, row.size.rows);
        if (row.size.rows > 4 && rng_chance(stage->rng, 20))
            stage_fill(stage, area_grown(house, -1, -1), SHAPE_OVAL, '~');
        else
            stage_fill(stage, house, SHAPE_BOX, '#');
        left += columns + stage_random(stage, LANE_COLUMNS, LANE_COLUMNS + 2);
    }
}

static void draw_town(struct stage *stage)
{
    enum { STREET_ROWS = 5 };
    struct area area = stage->area;
    int streets = stage_is_tall(stage) ? 1 + stage_design(stage, 2) : 1;
    int top = area.corner.row;
    for (int left = area.size.rows - streets * STREET_ROWS; streets >= 0; streets--) {
        int rows = streets ? left / (streets + 1) + stage_random(stage, -left / 6, left / 6) : left;
        add_houses(stage, area_at(area.corner.column, top, area.size.columns, rows));
        top += rows + STREET_ROWS;
        left -= rows;
    }
    stage_lane(stage, (struct cell_position){stage->entry.column, area_middle(area).row},
               stage->entry);
    stage_lane(stage, (struct cell_position){stage->exit.column, area_middle(area).row},
               stage->exit);
}

const struct stage_kind town_stage = {.draw = draw_town,
                                      .weather = {.shadow = 14, .period = 20},
                                      .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER};

/* Draws two clouds that pass each other. They go up and down, and so stay over their own stage. */
static void add_cloud_pair(const struct stage *stage)
{
    struct area place;
    for (int i = 0; i < 2; i++) {
        struct cell_position middle =
            area_cell(stage->area, 28 + 44 * i, stage_random(stage, 20, 80));
        stage_fill(stage, area_around(middle, (struct extent){stage_random(stage, 13, 16), 6}),
                   SHAPE_ROUNDED, "v^"[i]);
    }
    struct extent pond = random_extent(stage->rng, (struct extent){10, 4}, (struct extent){18, 7});
    if (stage_find_room(stage, pond, (struct extent){1, 1}, &place))
        stage_fill(stage, place, stage_random_shape(stage, SHAPE_DIAMOND), '~');
}

static void draw_meadow(struct stage *stage)
{
    struct area place;
    if (!stage_is_whole(stage)) {
        add_cloud_pair(stage);
        return;
    }
    stage_add_outline(stage, true);
    for (int heading = 0; heading < HEADINGS; heading++) {
        struct extent size =
            random_extent(stage->rng, (struct extent){13, 5}, (struct extent){19, 6});
        if (stage_find_room(stage, size, (struct extent){2, 1}, &place))
            stage_fill(stage, place, SHAPE_ROUNDED, CLOUD_SYMBOLS[heading]);
    }
}

const struct stage_kind meadow_stage = {
    .draw = draw_meadow, .weather = {.wind = 6}, .shares = SIDE_BY_SIDE};
