/* What the files that draw a room share. */
#ifndef GAMES_KEY_VIEW_H
#define GAMES_KEY_VIEW_H

#include "games/key/rules.h"
#include "view/view.h"

/* A move's animation has three stages, slow enough that nothing in it flashes. */
enum { ANIMATION_STAGES = 3, STAGE_TICKS = 7 };

/* The scene's memory. */
struct last_move {
    unsigned events;
    int length_before;
};

static inline const struct melt_state *melt_shown(const struct scene *scene)
{
    return (const struct melt_state *)scene->state;
}

static inline const struct last_move *melt_last_move(const struct scene *scene)
{
    return (const struct last_move *)scene->memory.bytes;
}

/* From 1 to ANIMATION_STAGES while the last move is being shown; otherwise 0. */
static inline int melt_stage(const struct scene *scene, struct look look)
{
    return scene->animation_ticks > 0 && !look.still
               ? ANIMATION_STAGES - (scene->animation_ticks - 1) / STAGE_TICKS
               : 0;
}

static inline bool melt_has_pictures(struct look look)
{
    return look.depth != DEPTH_NONE && !look.ascii;
}

extern const struct legend melt_legend[];
extern const struct swatch melt_swatches[];

/* The room in pixels, which needs tiles of two rows; and in characters alone. */
void melt_paint_room(const struct scene *scene, struct canvas *canvas, const struct grid *grid);
void melt_write_room(const struct scene *scene, struct canvas *canvas, const struct grid *grid);

void melt_draw_panel(const struct scene *scene, struct pen *pen);

#endif
