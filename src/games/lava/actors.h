/*
 * Draws the things in Lava Run that move or can be taken: the hero (the player's character), ghosts
 * (the heroes of other attempts, shown to race against), coins, monsters, moving lava and
 * platforms. A scene is a game's state together with what only the display needs. A tile is one
 * cell of the map.
 */
#ifndef GAMES_LAVA_ACTORS_H
#define GAMES_LAVA_ACTORS_H

#include "games/lava/scenery.h"

/* The hero's size as drawn, in tiles. It exceeds the hitbox, to leave room for a face. */
#define HERO_SPRITE_SIZE ((struct vector){1, 1.7})

/*
 * Rounds `x`, the left side of a sprite in tiles, to a place where the sprite can be drawn cleanly.
 * `tile` is the width of a tile in terminal columns, and `look` is what the terminal can show.
 */
double snap_sprite_left(struct look look, double tile, double x);

/* Returns the hero's hitbox at the place where it is drawn, which smooths over late keys. */
struct box hero_body(const struct scene *scene);

/* Returns the middle of the hero as drawn. */
struct vector hero_centre(const struct scene *scene);

/* What the latest inputs made the hero do, which decides the sprite. */
struct hero_motion {
    bool faces_left; /* the last direction held was left */
    bool walking;    /* a direction is held now */
};

/*
 * Draws all that moves or can be taken into the picture, over the scenery. It leaves out the coins
 * where actors_write_text writes them as characters.
 */
void actors_draw(const struct scene *scene, const struct picture *picture,
                 struct hero_motion motion);

/*
 * Writes what is shown as characters: coins that cannot be drawn in pixels, and an arrow toward the
 * nearest coin if none is in sight. There is no arrow in a preview or in the editor, or where it
 * would hide something. Call this function after picture_show.
 */
void actors_write_text(const struct scene *scene, struct canvas *canvas);

#endif
