/*
 * What the files that draw Return Bullets share. They read a scene, which is a state of the game
 * together with what only the display needs. The field is drawn in two passes: first pixels go into
 * a picture, and then the functions named "write" put characters over it. How much is drawn depends
 * on the look, which is the level of detail that the terminal and the connection allow.
 */
#ifndef GAMES_BULLETS_VIEW_H
#define GAMES_BULLETS_VIEW_H

#include <math.h>

#include "art/bullets.h"
#include "games/bullets/rules.h"
#include "view/view.h"

/* The most explosions that are remembered at once. */
enum { MAX_BLASTS = 10 };

/* An explosion, which is only decoration. */
struct blast {
    struct vector centre;
    double radius; /* 0 in an unused entry */
    long begins;   /* the tick of the scene's clock at which it starts, which may be yet to come */
};

/* What the view keeps in the scene's `memory` between frames. Times are on the scene's clock. */
struct bullets_memory {
    struct blast blasts[MAX_BLASTS]; /* a ring buffer */
    size_t blast_count;              /* how many have ever been added */
    long wince_ends;                 /* when the core's eye opens again after a hit */
    long flare_ends;                 /* when the ring stops flashing after a reflection */
    long wreck_begins;               /* when the destroyed core starts to be drawn as a wreck */
    bool barrier_hint_shown;         /* the message about a blocked shot has been shown */
    bool return_hint_shown;          /* the message about a reflected bullet has been shown */
};

_Static_assert(sizeof(struct bullets_memory) <= SCENE_MEMORY_SIZE, "the scene must hold it");

/* Returns the state that the scene shows. */
static inline const struct bullets_state *bullets_scene_state(const struct scene *scene)
{
    return (const struct bullets_state *)scene->state;
}

/* Returns the view's own data in the scene. */
static inline const struct bullets_memory *bullets_memory(const struct scene *scene)
{
    return (const struct bullets_memory *)&scene->memory;
}

/* Returns a box of `size` whose middle is at `centre`. */
static inline struct box box_centred(struct vector centre, struct vector size)
{
    return box_at(vector_subtract(centre, vector_scale(size, 0.5)), size);
}

/*
 * Rounds `share`, a fraction from 0 to 1, down to a multiple of 1/2, 1/4 or 1/16, depending on the
 * look. A gauge that changes in every tick is then redrawn only a few times.
 */
static inline double bullets_quantise(struct look look, double share)
{
    int steps = look.lean ? 2 : look.division == INTO_HALVES ? 4 : 16;
    return floor(share * steps) / steps;
}

/* Draws the whole field to fill `canvas`, and sets the scene's `viewport` and `focus_row`. */
void bullets_draw_field(struct scene *scene, struct canvas *canvas);

/* Draws the core with its damage, or its wreck once it is destroyed. */
void bullets_draw_core(const struct scene *scene, const struct picture *picture);

/* Outlines the collision shapes of the core, the ship, the raised ring and the bullets. */
void bullets_draw_shapes(const struct scene *scene, const struct picture *picture);

/*
 * Writes the game's counters in one row at `pen` (a place on a canvas), for a screen with no room
 * for the panel.
 */
void bullets_draw_status(const struct scene *scene, struct pen *pen);

/* Writes the panel of counters and gauges from `pen` downward, and leaves the pen below it. */
void bullets_draw_panel(const struct scene *scene, struct pen *pen);

/*
 * Adds an explosion that starts in `delay` ticks. Once there are MAX_BLASTS, the new one replaces
 * the oldest.
 */
void bullets_add_blast(struct scene *scene, struct vector centre, double radius, int delay);

/* Draws the explosions in progress, unless the look has animations switched off. */
void bullets_draw_blasts(const struct scene *scene, const struct picture *picture);

/*
 * Returns true if bullets are to be written as characters, because sprites would be too small,
 * would cost too many bytes, or cannot be shown.
 */
bool bullets_drawn_as_text(const struct viewport *viewport);

/* Draws the bullets of all owners as sprites, unless bullets_drawn_as_text is true. */
void bullets_draw_shots(const struct scene *scene, const struct picture *picture);

/* Writes the bullets as characters over the picture, if bullets_drawn_as_text is true. */
void bullets_write_shots(const struct scene *scene);

/* Returns true if the window is so large that warnings and charges are drawn in pixels. */
bool bullets_marks_are_sprites(const struct viewport *viewport);

/* Draws the warnings, and the marks where slanting bullets will land, if they are sprites. */
void bullets_draw_warnings(const struct scene *scene, const struct picture *picture);

/* Writes the warnings and the landing marks as characters, unless they were drawn as sprites. */
void bullets_write_warnings(const struct scene *scene);

/*
 * Draws the raised ring around the ship at `ship`, or else its reach if it is ready to be raised.
 * In a large window it draws the charges too.
 */
void bullets_draw_ring(const struct scene *scene, const struct picture *picture,
                       struct vector ship);

/*
 * Writes the charges below the ship at `ship` unless they were drawn, and the word "NOW" while
 * raising the ring would return a bullet. In the lean look and in ASCII it writes the ring too.
 */
void bullets_write_ring(const struct scene *scene, struct vector ship);

/* Moves a point a column in from the field's sides, so that the outermost lanes stay visible. */
struct vector bullets_clamp_to_visible(const struct viewport *viewport, struct vector point);

/* Writes the character `glyph` at a point of the field, if that cell shows only background. */
void bullets_write_behind(const struct viewport *viewport, struct vector point, uint32_t glyph,
                          const struct colour *colour);

#endif
