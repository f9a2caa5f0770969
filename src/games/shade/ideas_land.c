/* The ideas that are about the shade alone, on dry land; see ideas.h. */
#include "games/shade/garden.h"
#include "games/shade/ideas.h"
#include "games/shade/sections.h"

/* Draws a dial that fills `face`, with its tower, and with papers evenly round its rim. */
static void add_dial(struct stage *stage, struct area face, int papers)
{
    enum shape shape = rng_chance(stage->rng, 65) ? SHAPE_OVAL : SHAPE_DIAMOND;
    struct area tower =
        area_around(area_middle(face),
                    random_extent(stage->rng, (struct extent){8, 3}, (struct extent){12, 5}));
    stage_fill(stage, face, shape, ':');
    stage_fill(stage, area_grown(face, -3, -1), shape, '.');
    if (face.size.columns > 44 && rng_chance(stage->rng, 40))
        stage_fill(stage, area_grown(tower, stage_random(stage, 5, 9), 2), shape, '~');
    stage_fill(stage, tower, stage_random_shape(stage, SHAPE_OVAL), '#');
    for (int i = 0, first = stage_random(stage, 0, 359); i < papers; i++) {
        struct spot hour = area_rim(area_grown(face, -6, -3), first + 360 * i / papers);
        stage_add_paper(stage, area_around(hour, (struct extent){5, 3}));
    }
}

static void draw_clock(struct stage *stage)
{
    struct area area = stage->area;
    int half = area.size.columns / 2;
    if (!stage_is_wide(stage)) {
        add_dial(stage, area_grown(area, -1, -1), stage->papers);
    } else if (rng_chance(stage->rng, 40)) {
        stage_fill(stage, area_at(0, 0, half - 8, area.size.rows - 16), SHAPE_ROUNDED, '~');
        add_dial(stage, area_at(2, area.size.rows - 16, half, 16), stage->papers / 2);
        add_dial(stage, area_at(half, 0, half, 16), stage->papers);
    } else {
        int columns = stage_random(stage, 46, 58);
        int left = stage_random(stage, 8, area.size.columns - columns);
        struct area face = area_at(left, 0, columns, area.size.rows);
        struct spot shore = area_spot(area, 40 * stage_random(stage, 0, 2), 0);
        stage_fill(stage, (struct area){shore, area.size}, SHAPE_BOX, '~');
        stage_fill(stage, face, SHAPE_OVAL, '.');
        stage_lane(stage, stage->entry, area_middle(face));
        stage_lane(stage, stage->exit, area_middle(face));
        add_dial(stage, face, stage->papers);
    }
}

const struct idea clock_idea = {
    .draw = draw_clock, .shares = SIDE_BY_SIDE, .shadow = 52, .period = 22};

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

const struct idea sheds_idea = {
    .draw = draw_sheds, .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER, .shadow = 21, .period = 26};

static void add_stone(const struct stage *stage, struct spot spot)
{
    stage_fill(stage, area_around(spot, (struct extent){6, 3}), SHAPE_BOX, '#');
}

/* Sets stones in a ring. In its middle is a pond, or else the exit. */
static void add_stone_ring(struct stage *stage)
{
    struct area ring = area_grown(stage->area, stage_is_wide(stage) ? -15 : -7, -3);
    int stones = stage_is_wide(stage) ? stage_random(stage, 6, 8) : 5;
    if (stage_is_whole(stage) && rng_chance(stage->rng, 50))
        stage->exit = area_middle(ring);
    else
        stage_fill(stage, area_grown(ring, -ring.size.columns / 3, -6), SHAPE_OVAL, '~');
    for (int i = 0, first = stage_random(stage, 0, 359); i < stones; i++)
        add_stone(stage, area_rim(ring, first + 360 * i / stones));
}

/* Sets stones to either side of a straight avenue from the entry to the exit. */
static void add_stone_avenue(struct stage *stage)
{
    if (stage_is_tall(stage))
        stage_go_corner_to_corner(stage);
    struct spot from = stage->entry;
    struct spot to = stage->exit;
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
        add_stone(stage, (struct spot){from.column + (to.column - from.column) * i / parts,
                                       i % 2 ? row - aside : row + aside});
    }
}

static void draw_stones(struct stage *stage)
{
    if (stage_is_wide(stage) && (!stage_is_tall(stage) || rng_chance(stage->rng, 40)))
        add_stone_avenue(stage);
    else
        add_stone_ring(stage);
}

const struct idea stones_idea = {
    .draw = draw_stones, .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER, .shadow = 26, .period = 18};

static void draw_courts(struct stage *stage)
{
    static const struct extent counts[] = {{1, 1}, {1, 2}, {2, 1}, {3, 1}, {2, 2}, {3, 2}};
    bool is_wide = stage_is_wide(stage);
    int choice = is_wide ? stage_random(stage, 2, 5) : stage_random(stage, 0, 1);
    struct area house = area_grown(stage->area, is_wide ? -stage_random(stage, 0, 6) : 0, 0);
    struct sections sections =
        sections_divide(stage, house, counts[stage_is_tall(stage) ? choice : 3]);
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

const struct idea courts_idea = {
    .draw = draw_courts, .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER, .shadow = 15, .period = 22};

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
    int streets = stage_is_tall(stage) ? stage_random(stage, 1, 2) : 1;
    int top = area.corner.row;
    for (int left = area.size.rows - streets * STREET_ROWS; streets >= 0; streets--) {
        int rows = streets ? left / (streets + 1) + stage_random(stage, -left / 6, left / 6) : left;
        add_houses(stage, area_at(area.corner.column, top, area.size.columns, rows));
        top += rows + STREET_ROWS;
        left -= rows;
    }
    stage_lane(stage, (struct spot){stage->entry.column, area_middle(area).row}, stage->entry);
    stage_lane(stage, (struct spot){stage->exit.column, area_middle(area).row}, stage->exit);
}

const struct idea town_idea = {
    .draw = draw_town, .shares = SIDE_BY_SIDE | ONE_ABOVE_THE_OTHER, .shadow = 14, .period = 20};

static void draw_meadow(struct stage *stage)
{
    bool is_whole = stage_is_whole(stage);
    /* In a shared garden the clouds go only up and down, and so stay over their own stage. */
    int heading = is_whole ? stage_random(stage, 0, HEADINGS - 1) : 1;
    struct area place;
    stage_add_outline(stage, true);
    for (int clouds = is_whole ? 4 : 2; clouds > 0; clouds--) {
        struct extent size =
            random_extent(stage->rng, (struct extent){13, 5}, (struct extent){19, 6});
        if (!stage_find_room(stage, size, (struct extent){2, is_whole ? 1 : 9}, &place))
            continue;
        stage_fill(stage, place, SHAPE_ROUNDED, CLOUD_SYMBOLS[heading % HEADINGS]);
        heading += is_whole ? 1 : 2;
    }
}

const struct idea meadow_idea = {.draw = draw_meadow, .shares = SIDE_BY_SIDE, .wind = 6};
