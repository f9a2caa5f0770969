/*
 * Draws explosions: a flash, a ball of fire, and then embers that fly apart. Each stage is one
 * still drawing, which costs far fewer bytes than smooth growth would.
 */
#include "games/bullets/view.h"

/* How long each stage lasts, and how many embers an explosion has. */
enum { STAGE_TICKS = 3, EMBERS = 10 };

/* The stages of an explosion, in order. */
enum blast_stage { STAGE_FLASH, STAGE_FIRE, STAGE_EMBERS, STAGE_SMOKE };

void bullets_add_blast(struct scene *scene, struct vector centre, double radius, int delay)
{
    struct bullets_memory *memory = (struct bullets_memory *)&scene->memory;
    memory->blasts[memory->blast_count++ % MAX_BLASTS] =
        (struct blast){centre, radius, scene->clock + delay};
}

/*
 * Draws the embers around an explosion. Their distance `reach` and their radius `size` are
 * fractions of its radius. Every other ember flies less far, so that they do not look like the
 * ship's ring.
 */
static void draw_embers(const struct picture *picture, const struct blast *blast, double reach,
                        double size, colour_index colour)
{
    for (int i = 0; i < EMBERS; i++) {
        struct vector direction =
            vector_from_degrees(360.0 * i / EMBERS + 23.0 * (double)blast->begins);
        double distance = blast->radius * reach * (i % 2 ? 1 : 0.65);
        picture_disc(picture, vector_add(blast->centre, vector_scale(direction, distance)),
                     blast->radius * size, colour);
    }
}

static void draw_blast(const struct picture *picture, const struct blast *blast, long stage)
{
    if (stage == STAGE_FLASH) {
        picture_disc(picture, blast->centre, 0.6 * blast->radius, BULLETS_FLASH);
    } else if (stage == STAGE_FIRE) {
        draw_embers(picture, blast, 0.8, 0.3, BULLETS_EMBER);
        picture_disc(picture, blast->centre, 0.7 * blast->radius, BULLETS_FIRE_BALL);
        picture_disc(picture, blast->centre, 0.4 * blast->radius, BULLETS_FLASH);
    } else if (stage == STAGE_EMBERS) {
        draw_embers(picture, blast, 1.1, 0.16, BULLETS_FIRE_BALL);
    } else if (stage == STAGE_SMOKE && picture->canvas->look.division != INTO_HALVES) {
        draw_embers(picture, blast, 1.5, 0.08, BULLETS_EMBER);
    }
}

void bullets_draw_blasts(const struct scene *scene, const struct picture *picture)
{
    for (int i = 0; i < MAX_BLASTS && !picture->canvas->look.still; i++) {
        const struct blast *blast = &bullets_memory(scene)->blasts[i];
        if (blast->radius > 0 && scene->clock >= blast->begins)
            draw_blast(picture, blast, (scene->clock - blast->begins) / STAGE_TICKS);
    }
}
