#include "games/pegs/pieces.h"

#include <math.h>

#include "art/pegs.h"

static struct vector middle_of(const struct board_surface *surface, struct hole hole)
{
    struct rectangle place = layout_hole_area(surface->board, &surface->grid, hole);
    return (struct vector){place.column + place.columns / 2.0, 2.0 * place.row + place.rows};
}

/* Returns a peg's width. The smallest peg is 4 by 3, since 3 by 3 pixels would not look round. */
static double peg_diameter(const struct board_surface *surface)
{
    return max_int(2 * surface->grid.tile_rows - 1, 4);
}

/* A peg is less high than its hole's area, and the unused height goes below it. */
struct vector pieces_centre(const struct board_surface *surface, struct hole hole)
{
    struct vector middle = middle_of(surface, hole);
    bool fine = surface->picture.canvas->look.division == INTO_SEXTANTS;
    return (struct vector){middle.x, middle.y - (fine ? 0 : 0.5)};
}

/*
 * Returns the box for a round sprite. With sextants half a row is one and a half pixels, so the
 * height is rounded down to whole pixels.
 */
static struct box box_of_disc(const struct picture *picture, struct vector centre, double diameter)
{
    double height = diameter == 4 ? 3 : diameter;
    if (picture->canvas->look.division == INTO_SEXTANTS)
        height = (diameter == 4 ? 5 : floor(diameter * picture->scale.y)) / picture->scale.y;
    return box_at((struct vector){centre.x - diameter / 2, centre.y - height / 2},
                  (struct vector){diameter, height});
}

/*
 * Fills one hole's part of the board, moved down by `y_offset` and enlarged by `margin`. A square
 * board is made of rectangles, and a triangular one of thick lines between neighbours.
 */
static void fill_around_hole(const struct board_surface *surface, struct hole hole, double y_offset,
                             double margin, colour_index colour)
{
    enum { DISCS = 6 };
    const struct board *board = surface->board;
    struct vector middle = vector_add(middle_of(surface, hole), (struct vector){0, y_offset});
    struct vector reach = {surface->grid.tile_columns / 2.0 + margin,
                           surface->grid.tile_rows + margin};
    if (!board->triangular) {
        picture_box(&surface->picture,
                    box_at(vector_subtract(middle, reach), vector_scale(reach, 2)), colour);
        return;
    }
    for (int direction = 0; direction < board->direction_count; direction++) {
        struct hole next = hole_along(board, hole, direction, 1);
        struct vector step = vector_subtract(middle_of(surface, next), middle_of(surface, hole));
        for (int disc = 0; disc < (holes_include(board->holes, next) ? DISCS : 1); disc++)
            picture_disc(&surface->picture,
                         vector_add(middle, vector_scale(step, 0.5 * disc / (DISCS - 1))),
                         reach.y + 1, colour);
    }
}

static void fill_board(const struct board_surface *surface, double y_offset, double margin,
                       colour_index colour)
{
    const struct board *board = surface->board;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            fill_around_hole(surface, hole, y_offset, margin, colour);
    }
}

/* Repeats a sprite over all the pixels that have the colour `over`. */
static void lay_texture(const struct picture *picture, colour_index over, int sprite)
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

/* Fills a hole's area with a colour. */
static void draw_plate(const struct board_surface *surface, struct hole hole, colour_index colour)
{
    struct rectangle place = layout_hole_area(surface->board, &surface->grid, hole);
    if (surface->board->triangular && place.rows > 2 && !surface->picture.canvas->look.ascii)
        picture_disc(&surface->picture, pieces_centre(surface, hole), place.rows + 0.3, colour);
    else
        picture_box(&surface->picture,
                    box_at((struct vector){place.column, 2 * place.row},
                           (struct vector){place.columns, 2 * place.rows}),
                    colour);
}

void pieces_draw_board(const struct board_surface *surface)
{
    const struct board *board = surface->board;
    const struct look *look = &surface->picture.canvas->look;
    picture_clear(&surface->picture, PEGS_TABLE);
    if (surface->grid.tile_rows > 1 && !look->ascii) {
        fill_board(surface, 1, 1, PEGS_EDGE);
        fill_board(surface, 0, 1, PEGS_RIM);
    }
    fill_board(surface, 0, 0, PEGS_BOARD);
    /* Among small pieces, a texture would only blur their outlines. */
    if (!look->lean && !look->ascii && surface->grid.tile_rows > 1)
        lay_texture(&surface->picture, PEGS_TABLE, PEGS_BACKDROP);
    if (!look->lean && !look->ascii && surface->grid.tile_rows > 2)
        lay_texture(&surface->picture, PEGS_BOARD, PEGS_SURFACE);
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->targets, hole))
            draw_plate(surface, hole, PEGS_GOAL);
    }
}

/* On a target the cursor is only a bar at each side, so that the target's colour still shows. */
void pieces_draw_cursor(const struct board_surface *surface, struct hole hole)
{
    struct rectangle place = layout_hole_area(surface->board, &surface->grid, hole);
    if (!holes_include(surface->board->targets, hole)) {
        draw_plate(surface, hole, PEGS_CURSOR);
        return;
    }
    for (int side = 0; side < 2; side++)
        picture_box(
            &surface->picture,
            box_at((struct vector){place.column + side * (place.columns - 1), 2 * place.row},
                   (struct vector){1, 2 * place.rows}),
            PEGS_CURSOR);
}

void pieces_draw_empty_hole(const struct board_surface *surface, struct hole hole)
{
    double diameter = peg_diameter(surface) - (surface->grid.tile_rows > 4 ? 4 : 2);
    if (surface->picture.canvas->look.division != INTO_HALVES)
        diameter = max_double(diameter, 3);
    picture_sprite(&surface->picture,
                   box_of_disc(&surface->picture, pieces_centre(surface, hole), diameter),
                   (struct sprite_style){PEGS_HOLLOW});
}

/*
 * The sprite's three placeholder colours are replaced by `body` and the two colours after it, which
 * in art/pegs.art are that body's shade and glint.
 */
void pieces_draw_peg(const struct board_surface *surface, struct vector centre, double size,
                     colour_index body)
{
    enum { OVERHANG = 4 }; /* a sprite can be a little larger than its box */
    const struct picture *picture = &surface->picture;
    struct box box = box_of_disc(picture, centre, size * peg_diameter(surface));
    struct pixel_rect rect = picture_pixels_in(picture, box);
    picture_sprite(picture, box, (struct sprite_style){PEGS_PEG});
    for (int y = max_int(rect.y - OVERHANG, 0);
         y < min_int(rect.y + rect.height + OVERHANG, picture->height); y++) {
        for (int x = max_int(rect.x - OVERHANG, 0);
             x < min_int(rect.x + rect.width + OVERHANG, picture->width); x++) {
            colour_index drawn = picture->pixels[y * picture->width + x];
            if (drawn >= PEGS_BODY && drawn <= PEGS_GLINT)
                picture_pixel(picture, x, y, (colour_index)(body + drawn - PEGS_BODY));
        }
    }
}
