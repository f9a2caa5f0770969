#include "games/shade/figures.h"

#include <math.h>

#include "art/shade.h"
#include "base/array.h"
#include "games/shade/gardener.h"
#include "games/shade/light.h"
#include "games/shade/rules.h"

/* The distance after which the walking sprite changes feet, in units. */
#define STEP_LENGTH 7.0

/* Below this scale of the viewport, a paper is drawn as a single cell. */
#define SMALLEST_PAPER_SCALE 0.4

static const struct shade_state *state_of(const struct scene *scene)
{
    return (const struct shade_state *)scene->state;
}

/* Draws a paper aligned to the terminal's cells, so that its lines of writing always show. */
static void draw_paper(const struct picture *picture, const struct viewport *viewport,
                       struct vector centre)
{
    struct picture cells = picture_begin(picture->canvas, picture->theme, NULL);
    bool small = viewport->scale < SMALLEST_PAPER_SCALE;
    struct vector size = {small ? 1 : rint(6 * viewport->scale),
                          small ? 2 : 2 * rint(4 * viewport->scale)};
    struct vector corner = {
        rint(viewport->left + centre.x * viewport->scale - size.x / 2),
        2 * rint((viewport->top + centre.y * viewport->scale - size.y / 2) / 2)};
    if (small) {
        picture_box(&cells, box_at(corner, size), SHADE_PAPER);
        return;
    }
    picture_sprite(&cells, box_at(vector_add(corner, (struct vector){0.5, 0.7}), size),
                   (struct sprite_style){SHADE_SHEET, false, SHADE_PAPER_EDGE});
    picture_sprite(&cells, box_at(corner, size), (struct sprite_style){SHADE_SHEET});
}

void figures_draw_papers(const struct scene *scene, const struct picture *picture)
{
    const struct garden *garden = scene->level->data;
    struct box view = viewport_visible_box(&scene->viewport);
    struct bucket_iterator iterator =
        garden_buckets_in(garden, box_grown(view, PAPER_REACH, PAPER_REACH));
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->papers; i < bucket[1].papers; i++) {
            if (!bits_get(state_of(scene)->taken, i))
                draw_paper(picture, &scene->viewport, garden->papers[i]);
        }
    }
}

static struct box figure_box(struct vector centre)
{
    return box_from_sides(centre.x - FIGURE_HALF_WIDTH, centre.y - FIGURE_HALF_HEIGHT,
                          centre.x + FIGURE_HALF_WIDTH, centre.y + FIGURE_HALF_HEIGHT);
}

void figures_draw_gardeners(const struct scene *scene, const struct picture *picture)
{
    const struct garden *garden = scene->level->data;
    /* Moving a gardener redraws many cells, so he moves in steps twice as long as a shadow's. */
    double time = light_time_shown(picture, state_of(scene)->now.time, garden->pace / 2);
    for (int i = 0; i < garden->gardeners; i++)
        light_draw_sight(picture, gardener_at(garden, i, time).position, garden->sight);
    for (int i = 0; i < garden->gardeners; i++) {
        struct gardener_pose gardener = gardener_at(garden, i, time);
        picture_sprite(
            picture, figure_box(gardener.position),
            (struct sprite_style){SHADE_GARDENER, heading_vector(gardener.heading).x < 0});
    }
}

/* Chooses the player's sprite for an input. If `still`, the feet are not animated. */
static struct sprite_style player_sprite(struct vector position, input_bits walking, bool still)
{
    double along = input_x(walking) ? position.x : position.y;
    bool other_foot = !still && (int)floor(along / STEP_LENGTH) % 2;
    if (input_x(walking))
        return (struct sprite_style){other_foot ? SHADE_PASSING : SHADE_STRIDING,
                                     input_x(walking) < 0};
    if (input_y(walking))
        return (struct sprite_style){input_y(walking) > 0 ? SHADE_COMING : SHADE_GOING, other_foot};
    return (struct sprite_style){SHADE_STANDING};
}

/*
 * Gives the player's sprite in `box` its sunlit colours. The whole sprite changes at once, because
 * the rules treat a player who is partly in the sun as wholly in it.
 */
static void recolour_as_sunlit(const struct picture *picture, struct box box)
{
    struct pixel_rect rect = picture_pixels_in(picture, box);
    int right = min_int(rect.x + rect.width + 3, picture->width);
    int bottom = min_int(rect.y + rect.height + 3, picture->height);
    for (int y = max_int(rect.y - 6, 0); y < bottom; y++) {
        colour_index *line = picture->pixels + (size_t)y * (size_t)picture->width;
        for (int x = max_int(rect.x - 3, 0); x < right; x++)
            line[x] = line[x] == SHADE_COAT   ? SHADE_COAT_SEEN
                      : line[x] == SHADE_SKIN ? SHADE_SKIN_SEEN
                      : line[x] == SHADE_HAIR ? SHADE_HAIR_SEEN
                                              : line[x];
    }
}

void figures_draw_player(const struct scene *scene, const struct picture *picture,
                         input_bits walking)
{
    const struct look *look = &picture->canvas->look;
    struct vector position = vector_add(state_of(scene)->now.position, scene->correction_offset);
    struct box box = figure_box(position);
    struct sprite_style style = player_sprite(position, walking, look->still);
    for (int i = 0; i < scene->ghost_count; i++)
        picture_sprite(picture, figure_box(scene->ghosts[i].pose.position),
                       (struct sprite_style){SHADE_STANDING, false, SHADE_GHOST});
    picture_sprite(picture, box, style);
    if (!state_of(scene)->shaded)
        recolour_as_sunlit(picture, box);
}
