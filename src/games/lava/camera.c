#include "games/lava/camera.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/lava/body.h"

/*
 * The tiles that should be in sight: in a small window just enough for a jump and a bounce, and in
 * a large one more.
 */
#define CLOSE_VIEW ((struct vector){26, 14})
#define WIDE_VIEW ((struct vector){40, 22})

/*
 * The tiles above a standing hero's feet that are shown if there is room, and those that are always
 * shown, which hold any ledge that a jump can reach.
 */
#define USUAL_HEADROOM 8.0
#define LEAST_HEADROOM 4.3

/* The tiles that are shown above the hero's head in the air, and below the place of a landing. */
#define ABOVE_HEAD 0.3
#define BELOW_LANDING 1.0

/* The part of the way to its place that the camera has left after a tick. */
#define GLIDE_LEFT 0.6

/* For how long a standing hero is supposed to walk on, and how far a flight is followed. */
#define WALK_SECONDS 0.8
#define FLIGHT_SECONDS 2.0

enum { SMALLEST_TILE_COLUMNS = 2 };

/* Returns the width of a tile, in columns, at which `view` tiles fit the canvas. */
static int fitting_tile(const struct canvas *canvas, const struct map *map, struct vector view)
{
    /* A small level is enlarged to fill the window, except in the lean look, which saves bytes. */
    if (!canvas->look.lean)
        view = (struct vector){min_double(map->columns, view.x), min_double(map->rows, view.y)};
    return max_int((int)viewport_fitting_scale(canvas, view), SMALLEST_TILE_COLUMNS);
}

/*
 * Returns the width of a tile in columns. It is a whole number, so that all tiles are the same
 * size. The close view shows faces, but needs a camera that looks ahead, so it is not used where
 * the camera moves in jumps.
 */
static int tile_size(const struct scene *scene, const struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    int wide = fitting_tile(canvas, map, WIDE_VIEW);
    if (canvas->look.lean || is_ascii_or_monochrome(canvas->look) || scene->preview ||
        scene->follows_editor_cursor)
        return wide;
    return max_int(wide, min_int(fitting_tile(canvas, map, CLOSE_VIEW), CLOSE_TILE_COLUMNS));
}

/*
 * Returns the x coordinate that the camera follows, which is ahead of the hero. The lead is less
 * than half of the zone in which the camera stays still, so that turning round never jerks the
 * view.
 */
static double x_ahead(const struct canvas *canvas, int tile, double hero_x, bool faces_left)
{
    double lead = floor(canvas->columns / (canvas->look.lean ? 12.0 : 8.0)) / tile;
    /* The point is rounded as the hero's sprite is, so that the hero does not shake in a scroll. */
    double left = snap_sprite_left(canvas->look, tile, hero_x - HERO_SPRITE_SIZE.x / 2);
    return (rint((left + (faces_left ? -lead : lead)) * tile) + floor(tile / 2.0) + 0.5) / tile;
}

/* Where the hero is about to go, as y coordinates. */
struct flight {
    double peak;    /* the highest that the head will be */
    double landing; /* where the feet will come down, or stay */
};

/* Moves the hero of `copy` by the game's own physics, until it lands or falls into lava. */
static struct flight follow_flight(const struct course *course, struct lava_state *copy,
                                   input_bits input)
{
    struct flight flight = {copy->position.y};
    bool has_flown = body_is_airborne(course, copy);
    for (int step = 0; step * STEP_SECONDS < (has_flown ? FLIGHT_SECONDS : WALK_SECONDS); step++) {
        bool sprung = body_move(course, copy, input) & LAVA_SPRUNG;
        bool flies = body_is_airborne(course, copy);
        flight.peak = min_double(flight.peak, copy->position.y);
        flight.landing = copy->position.y + PLAYER_SIZE.y;
        if (sprung || (has_flown && !flies) ||
            course_touches(course, box_at(copy->position, PLAYER_SIZE), '+'))
            break;
        has_flown |= flies;
    }
    return flight;
}

/* Makes every crumbling block that has been trodden on fall. */
static void drop_cracked_blocks(const struct course *course, struct lava_state *copy)
{
    unsigned char *ages = lava_block_ages(course, copy);
    for (int i = 0; i < course->block_count; i++)
        ages[i] = ages[i] > 0 ? BLOCK_FALLS : 0;
}

/*
 * Returns where the hero is about to go. In the air it keeps the direction that is held. On the
 * ground it may walk off an edge that it faces, or fall with the block that it stands on, and the
 * lower landing counts. If memory runs out, the hero is taken to stay in place.
 */
static struct flight foresee_flight(const struct scene *scene, struct hero_motion motion)
{
    const struct course *course = scene->level->data;
    bool stands = !lava_airborne(scene->level, scene->state);
    input_bits facing = motion.faces_left ? INPUT_LEFT : INPUT_RIGHT;
    struct lava_state *copy = memory_allocate(1, scene->level->state_size);
    if (!copy)
        return (struct flight){hero_body(scene).top, hero_body(scene).bottom};
    memcpy(copy, scene->state, scene->level->state_size);
    struct flight flight = follow_flight(course, copy, stands || motion.walking ? facing : 0);
    if (stands && course->block_count > 0) {
        memcpy(copy, scene->state, scene->level->state_size);
        drop_cracked_blocks(course, copy);
        flight.landing = max_double(flight.landing, follow_flight(course, copy, 0).landing);
    }
    free(copy);
    return flight;
}

/* Some rows of the scaled level, from `first` up to but not including `end`. */
struct row_range {
    int first, end;
};

/* Returns the rows that show the y coordinates from `top` to `bottom`. */
static struct row_range rows_between(int tile, double top, double bottom)
{
    return (struct row_range){(int)floor(top * tile / 2), (int)ceil(bottom * tile / 2)};
}

/* Returns the top row nearest to `top` from which the canvas shows `range`, or else its end. */
static int top_showing(const struct canvas *canvas, int top, struct row_range range)
{
    return max_int(min_int(top, range.first), range.end - canvas->rows);
}

/*
 * Returns the row of the scaled level to show at the top, `ticks` after the camera's. The camera
 * stays still while it shows all that is wanted. Where not all fits, the hero and the way up come
 * first, then the landing, and then the rest of the headroom.
 */
static int top_row(const struct scene *scene, const struct canvas *canvas, int tile,
                   struct hero_motion motion, long ticks)
{
    struct box hero = hero_body(scene);
    struct flight flight = foresee_flight(scene, motion);
    bool stands = !lava_airborne(scene->level, scene->state);
    double lowest = max_double(flight.landing, hero.bottom) + BELOW_LANDING;
    double way_up = stands ? hero.bottom - LEAST_HEADROOM : flight.peak - ABOVE_HEAD;
    struct row_range wanted =
        rows_between(tile, stands ? hero.bottom - USUAL_HEADROOM : way_up, lowest);
    int now = scene->camera.y;
    int hero_row = (int)(hero.top * tile / 2);
    /* There is nothing to glide from in the first frame, or when the hero has been put far away. */
    bool is_new =
        scene->camera.scale != tile || hero_row < now - 1 || hero_row > now + canvas->rows;
    int top = top_showing(canvas, now, wanted);
    /* The lean look moves far and at once, so that it seldom has to move. */
    if (canvas->look.lean && (top != now || is_new))
        top = top_showing(canvas, (wanted.first + wanted.end - canvas->rows) / 2, wanted);
    else if (is_new)
        top = top_showing(canvas, wanted.end - canvas->rows * 4 / 5, wanted);
    top = top_showing(canvas, top, rows_between(tile, way_up, hero.bottom + BELOW_LANDING));
    if (!is_new && !canvas->look.lean)
        top += (int)((now - top) * pow(GLIDE_LEFT, (double)ticks));
    return top_showing(canvas, top, rows_between(tile, hero.top - ABOVE_HEAD, hero.bottom));
}

struct viewport camera_follow_hero(struct scene *scene, struct canvas *canvas,
                                   struct hero_motion motion, long ticks)
{
    int tile = tile_size(scene, canvas);
    struct vector focus = hero_centre(scene);
    if (!scene->preview && !scene->follows_editor_cursor) {
        scene->camera.y = top_row(scene, canvas, tile, motion, ticks);
        /* A focus in the middle row leaves the camera at the height that it has been given. */
        int middle_row = scene->camera.y + canvas->rows / 2;
        focus = (struct vector){x_ahead(canvas, tile, focus.x, motion.faces_left),
                                (2.0 * middle_row + 1) / tile};
    }
    return scene_follow(scene, canvas, tile, (struct vector){1, 1}, focus);
}
