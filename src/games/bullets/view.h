/* What the parts of the view of Return Bullets share. */
#ifndef GAMES_BULLETS_VIEW_H
#define GAMES_BULLETS_VIEW_H

#include <math.h>

#include "art/bullets.h"
#include "games/bullets/rules.h"
#include "view/view.h"

enum { MAX_BLASTS = 10, RING_RADIUS = 17 };

/* An explosion. One that is yet to begin is part of a chain. */
struct blast {
    struct vector centre;
    double radius;
    long begins;
};

struct bullets_memory {
    struct blast blasts[MAX_BLASTS];
    size_t blast_count;
    long wince_ends; /* of the core */
    long catch_ends; /* of the ring's flare */
    long breaks;     /* when the beaten core falls apart */
    bool told_of_barrier, told_of_return;
};

_Static_assert(sizeof(struct bullets_memory) <= SCENE_MEMORY_SIZE, "the scene must hold it");

static inline const struct bullets_state *bullets_shown(const struct scene *scene)
{
    return (const struct bullets_state *)scene->state;
}

static inline const struct bullets_memory *bullets_memory(const struct scene *scene)
{
    return (const struct bullets_memory *)&scene->memory;
}

static inline struct box box_centred(struct vector centre, struct vector size)
{
    return box_at(vector_subtract(centre, vector_scale(size, 0.5)), size);
}

/* A share that changes all the time, rounded down to as few steps as the look can afford. */
static inline double bullets_in_steps(struct look look, double share)
{
    int steps = look.lean ? 2 : look.division == INTO_HALVES ? 4 : 16;
    return floor(share * steps) / steps;
}

void bullets_draw_field(struct scene *scene, struct canvas *canvas);
void bullets_draw_core(const struct scene *scene, const struct picture *picture);
void bullets_draw_shapes(const struct scene *scene, const struct picture *picture);
void bullets_draw_status(const struct scene *scene, struct pen *pen);
void bullets_draw_panel(const struct scene *scene, struct pen *pen);

/* Starts an explosion, after so many ticks. */
void bullets_blast(struct scene *scene, struct vector centre, double radius, int delay);
void bullets_draw_blasts(const struct scene *scene, const struct picture *picture);

/* Whether bullets are written as characters, being too small or too dear to draw. */
bool bullets_are_letters(const struct viewport *viewport);
void bullets_draw_shots(const struct scene *scene, const struct picture *picture);
/* Writes the warnings, and the bullets if they are letters, over the picture. */
void bullets_write_shots(const struct scene *scene, const struct viewport *viewport);

/* Writes a character at a point, unless anything but scenery is there. */
void bullets_write_behind(const struct viewport *viewport, struct vector point, uint32_t glyph,
                          const struct colour *colour);

#endif
