#include "games/pegs/pieces.h"

#include <math.h>

#include "art/pegs.h"

static struct vector middle_of(const struct table_top *top, struct hole hole)
{
    struct rectangle place = layout_place(top->board, &top->grid, hole);
    return (struct vector){place.column + place.columns / 2.0, 2.0 * place.row + place.rows};
}

/* The smallest is wider than it is high, since three pixels each way would not be round. */
static double peg_diameter(const struct table_top *top)
{
    return max_int(2 * top->grid.tile_rows - 1, 4);
}

/* What is left of a place's height lies below the peg. */
struct vector pieces_centre(const struct table_top *top, struct hole hole)
{
    struct vector middle = middle_of(top, hole);
    bool fine = top->picture.canvas->look.division == INTO_SEXTANTS;
    return (struct vector){middle.x, middle.y - (fine ? 0 : 0.5)};
}

/* Sextants make a unit one and a half pixels high, and an odd diameter is rounded down to them. */
static struct box box_of_disc(const struct picture *picture, struct vector centre, double diameter)
{
    double height = diameter == 4 ? 3 : diameter;
    if (picture->canvas->look.division == INTO_SEXTANTS)
        height = (diameter == 4 ? 5 : floor(diameter * picture->scale.y)) / picture->scale.y;
    return box_at((struct vector){centre.x - diameter / 2, centre.y - height / 2},
                  (struct vector){diameter, height});
}

/* A square board is made of rectangles, and a triangular one of thick lines between neighbours. */
static void fill_share(const struct table_top *top, struct hole hole, double drop, double margin,
                       ink colour)
{
    enum { DABS = 6 };
    const struct board *board = top->board;
    struct vector middle = vector_add(middle_of(top, hole), (struct vector){0, drop});
    struct vector reach = {top->grid.tile_columns / 2.0 + margin, top->grid.tile_rows + margin};
    if (!board->triangular) {
        picture_box(&top->picture, box_at(vector_subtract(middle, reach), vector_scale(reach, 2)),
                    colour);
        return;
    }
    for (int way = 0; way < board->way_count; way++) {
        struct hole next = hole_along(board, hole, way, 1);
        struct vector step = vector_subtract(middle_of(top, next), middle_of(top, hole));
        for (int dab = 0; dab < (holes_include(board->holes, next) ? DABS : 1); dab++)
            picture_disc(&top->picture,
                         vector_add(middle, vector_scale(step, 0.5 * dab / (DABS - 1))),
                         reach.y + 1, colour);
    }
}

static void fill_board(const struct table_top *top, double drop, double margin, ink colour)
{
    const struct board *board = top->board;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            fill_share(top, hole, drop, margin, colour);
    }
}

/* Repeats a sprite over all pixels of one ink. */
static void lay_texture(const struct picture *picture, ink over, int sprite)
{
    const struct drawing *drawing = picture->theme->sprites[sprite];
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            struct vector point = picture_point(picture, x, y);
            if (picture->pixels[y * picture->width + x] == over)
                picture_pixel(picture, x, y,
                              drawing->pixels[(int)point.y % drawing->height * drawing->width +
                                              (int)point.x % drawing->width]);
        }
    }
}

static void draw_plate(const struct table_top *top, struct hole hole, ink colour)
{
    struct rectangle place = layout_place(top->board, &top->grid, hole);
    if (top->board->triangular && place.rows > 2 && !top->picture.canvas->look.ascii)
        picture_disc(&top->picture, pieces_centre(top, hole), place.rows + 0.3, colour);
    else
        picture_box(&top->picture,
                    box_at((struct vector){place.column, 2 * place.row},
                           (struct vector){place.columns, 2 * place.rows}),
                    colour);
}

void pieces_draw_board(const struct table_top *top)
{
    const struct board *board = top->board;
    const struct look *look = &top->picture.canvas->look;
    picture_clear(&top->picture, PEGS_TABLE);
    if (top->grid.tile_rows > 1 && !look->ascii) {
        fill_board(top, 1, 1, PEGS_EDGE);
        fill_board(top, 0, 1, PEGS_RIM);
    }
    fill_board(top, 0, 0, PEGS_BOARD);
    /* Among small pieces, a texture would only blur their outlines. */
    if (!look->lean && !look->ascii && top->grid.tile_rows > 1)
        lay_texture(&top->picture, PEGS_TABLE, PEGS_BACKDROP);
    if (!look->lean && !look->ascii && top->grid.tile_rows > 2)
        lay_texture(&top->picture, PEGS_BOARD, PEGS_SURFACE);
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->targets, hole))
            draw_plate(top, hole, PEGS_GOAL);
    }
}

/* On a goal it is only a bar at each side, so that both show. */
void pieces_draw_cursor(const struct table_top *top, struct hole hole)
{
    struct rectangle place = layout_place(top->board, &top->grid, hole);
    if (!holes_include(top->board->targets, hole)) {
        draw_plate(top, hole, PEGS_CURSOR);
        return;
    }
    for (int side = 0; side < 2; side++)
        picture_box(
            &top->picture,
            box_at((struct vector){place.column + side * (place.columns - 1), 2 * place.row},
                   (struct vector){1, 2 * place.rows}),
            PEGS_CURSOR);
}

void pieces_draw_pit(const struct table_top *top, struct hole hole)
{
    double diameter = peg_diameter(top) - (top->grid.tile_rows > 4 ? 4 : 2);
    if (top->picture.canvas->look.division != INTO_HALVES)
        diameter = greater(diameter, 3);
    picture_sprite(&top->picture, box_of_disc(&top->picture, pieces_centre(top, hole), diameter),
                   (struct stance){PEGS_HOLLOW});
}

/* In the file of art, the shade and the glint of each body follow it. */
void pieces_draw_peg(const struct table_top *top, struct vector centre, double size, ink body)
{
    enum { SLACK = 4 }; /* a sprite can be a little larger than its box */
    const struct picture *picture = &top->picture;
    struct box box = box_of_disc(picture, centre, size * peg_diameter(top));
    struct patch patch = picture_patch(picture, box);
    picture_sprite(picture, box, (struct stance){PEGS_PEG});
    for (int y = max_int(patch.y - SLACK, 0);
         y < min_int(patch.y + patch.height + SLACK, picture->height); y++) {
        for (int x = max_int(patch.x - SLACK, 0);
             x < min_int(patch.x + patch.width + SLACK, picture->width); x++) {
            ink drawn = picture->pixels[y * picture->width + x];
            if (drawn >= PEGS_BODY && drawn <= PEGS_GLINT)
                picture_pixel(picture, x, y, (ink)(body + drawn - PEGS_BODY));
        }
    }
}
