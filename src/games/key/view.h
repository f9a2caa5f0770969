/*
 * Declarations shared by the files that draw Melting Key. A scene is the state being shown, with
 * its animation and messages. A canvas is a grid of terminal cells, a pen is a place on a canvas at
 * which to write, and a look says what the terminal can show.
 */
#ifndef GAMES_KEY_VIEW_H
#define GAMES_KEY_VIEW_H

#include "games/key/rules.h"
#include "view/view.h"

/* A move's animation has three stages, slow enough that nothing in it flashes. */
enum { ANIMATION_STAGES = 3, STAGE_TICKS = 7 };

/* What the view keeps in the scene's `memory`, in order to animate the latest move. */
struct last_move {
    unsigned events;   /* bits of enum melt_event */
    int length_before; /* the key's length before the move */
};

/* Returns the state that a scene shows. */
static inline const struct melt_state *melt_state_of(const struct scene *scene)
{
    return (const struct melt_state *)scene->state;
}

/* Returns what a scene remembers of the latest move. */
static inline const struct last_move *melt_last_move(const struct scene *scene)
{
    return (const struct last_move *)scene->memory.bytes;
}

/*
 * Returns the stage of the latest move's animation, from 1 to ANIMATION_STAGES. Returns 0 if no
 * animation is running, or if animations are turned off.
 */
static inline int melt_animation_stage(const struct scene *scene, struct look look)
{
    return scene->animation_ticks > 0 && !look.still
               ? ANIMATION_STAGES - (scene->animation_ticks - 1) / STAGE_TICKS
               : 0;
}

/* The help screen's guide to the picture. It ends with a zeroed entry. */
extern const struct legend melt_legend[];

/* The colours in which the editor shows the map's symbols. It ends with a zeroed entry. */
extern const struct symbol_style melt_symbol_styles[];

/* Draws the room over the whole canvas. This is the view's `draw_field` hook. */
void melt_draw_room(struct scene *scene, struct canvas *canvas);

/* Draws the panel beside the room from the pen downward, and leaves the pen below it. */
void melt_draw_panel(const struct scene *scene, struct pen *pen);

#endif
