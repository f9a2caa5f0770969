/*
 * A scene: a game's state as it is being displayed, with everything that only the display needs,
 * such as the camera, the current message, sparks and ghosts. Nothing here affects the rules, or is
 * saved. A screen owns the scene, and passes it to the game's drawing hooks (view/view.h), which
 * share the helpers below.
 *
 * The "field" is the part of the screen that shows the game's world. A ghost is the marker of a
 * rival, or of an earlier attempt, that the player is racing.
 */
#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

#include "base/progress.h"
#include "canvas/grid.h"
#include "canvas/pen.h"
#include "canvas/picture.h"
#include "core/score.h"
#include "core/session.h"

enum {
    SCENE_MAX_BURSTS = 8,    /* the bursts of sparks shown at once; a new one replaces the oldest */
    SCENE_MAX_GHOSTS = 8,    /* the ghosts shown at once */
    SCENE_MEMORY_SIZE = 512, /* the bytes that a view may keep in a scene */
    SCENE_MESSAGE_SIZE = 256, /* the bytes for a message, with its NUL */
};

/* A ring of sparks that spreads from a point. */
struct spark_burst {
    struct vector centre; /* in the world's units */
    long ends;            /* the scene's `clock` at which it disappears */
    colour_index colour;
};

/* A ghost at the moment that is being drawn. */
struct scene_ghost {
    struct player_pose pose;
    const char *name; /* borrowed; NULL if it has no label */
};

/* A state on display. It owns none of what it points to, so there is nothing to free. */
struct scene {
    const struct level *level;
    const struct theme *theme; /* the colours to draw in */
    const struct state *state;
    /*
     * The latest state that is final. In a real-time game the last few ticks may be played again,
     * when a late key event shows that a guess about a held key was wrong. Views show damage from
     * this state, so that they never have to take it back. It equals `state` where no tick is
     * played again.
     */
    const struct state *settled;
    /*
     * The session that led to `state` while the panel of numbers is shown, and otherwise NULL. When
     * it is set, the view outlines the shapes that collide.
     */
    const struct session *numbers_session;
    /*
     * Views add this to the player's position. It is set when a late key event moves the player,
     * and shrinks on each tick, so that the player's figure moves smoothly to the right place.
     */
    struct vector correction_offset;
    /* Where a real-time game's world was last drawn. Its `canvas` pointer is no longer valid. */
    struct viewport viewport;
    long clock; /* counts ticks, and runs on for a moment after the game has ended */
    /*
     * The ticks left of a move's animation. A board game is not redrawn while it waits for a key,
     * so its `after_input` hook sets this to animate a move.
     */
    int animation_ticks;
    struct camera camera;
    struct spark_burst bursts[SCENE_MAX_BURSTS];
    size_t burst_count;               /* how many bursts there have ever been */
    char message[SCENE_MESSAGE_SIZE]; /* valid while scene_has_message */
    const struct colour *message_colour;
    long message_ends; /* the `clock` at which the message disappears */
    /* Set by `draw_field`: the row of the field that a pop-up box should not cover. */
    int focus_row;
    /* Set by a board game's `draw_field`: with `focus_row`, where the terminal's cursor goes. */
    int focus_column;
    double par; /* the score that earns gold, or NO_SCORE if it is not to be shown */
    struct scene_ghost ghosts[SCENE_MAX_GHOSTS]; /* a board game shows only ghosts[0] */
    int ghost_count;
    char player_label[48]; /* a few words to show beside the player's figure, or "" */
    bool preview;          /* the scene is a small picture in a menu, and is not being played */
    bool follows_editor_cursor;  /* the camera follows `editor_cursor` instead of the player */
    struct vector editor_cursor; /* a cell of the map */
    /* Set by `draw_field` if it shows the map: where the top left cell is, in columns and rows. */
    struct box first_tile;
    /* The view may keep what it likes here. It starts zeroed. */
    union {
        max_align_t alignment;
        unsigned char bytes[SCENE_MEMORY_SIZE];
    } memory;
};

/*
 * Initialises a scene that shows `state`. It calls the view's `start` hook. The level and the state
 * must outlive the scene.
 */
void scene_start(struct scene *scene, const struct level *level, const struct state *state);

/*
 * Gives feedback on an input that has just been applied. It ends any animation, shows a message for
 * a refusal or an undo, and then calls the view's `after_input` hook.
 */
void scene_after_input(struct scene *scene, input_bits input, struct outcome outcome);

/* Advances the scene's clock by one tick, and shrinks its `correction_offset`. */
void scene_tick(struct scene *scene);

/*
 * Returns the point of the world that was last drawn in the middle of a cell of the field. It needs
 * the scene's `viewport`, so use it only after a real-time game has been drawn.
 */
struct vector scene_point_at(const struct scene *scene, int column, int row);

/*
 * Formats a message, which replaces any other, and shows it for two seconds of the scene's `clock`.
 * In a board game that clock stands still between moves, so the screen clears the message at the
 * next key.
 */
void scene_show_message(struct scene *scene, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Removes the message, if there is one. */
void scene_clear_message(struct scene *scene);

/* Returns whether a message should be on display now. */
bool scene_has_message(const struct scene *scene);

/* Returns whether there is a message that was shown since the scene's clock last advanced. */
bool scene_message_is_new(const struct scene *scene);

/*
 * Places a real-time game's map on `canvas`, scrolled to keep the point `player` (or the editor's
 * cursor) in sight. `scale` is in pixels to a unit of the world, and `cell` is the size of a map
 * cell in those units. Returns the viewport to draw with, and sets the scene's `viewport` and
 * `first_tile`.
 */
struct viewport scene_follow(struct scene *scene, struct canvas *canvas, double scale,
                             struct vector cell, struct vector player);

/*
 * Places a board on `canvas` as grid_lay_out does, and sets `first_tile`. `board` gives the size in
 * tiles and, as its corner, the tile to keep in sight unless the editor's cursor is being followed.
 * The board's top left tile is the map's cell at `first_column` and `first_row`.
 */
struct grid scene_lay_out(struct scene *scene, const struct canvas *canvas, struct rectangle board,
                          int first_column, int first_row, const struct tile_size *sizes);

/* Returns the score so far with its unit, such as "4.39 s" or "7 moves". */
struct score_text scene_score(const struct scene *scene);

/* Writes "Time" and the game's clock: in tenths while it runs, and in hundredths after the end. */
void scene_draw_time(const struct scene *scene, struct pen *pen);

/* Starts a burst of sparks at a point of the world. */
void scene_spark(struct scene *scene, struct vector centre, colour_index colour);

/* Draws the bursts of sparks that have not ended, unless the canvas's `look.still` is set. */
void scene_draw_sparks(const struct scene *scene, const struct picture *picture);

/* Returns the colour that an index has in the scene's theme, for drawing text. */
static inline const struct colour *scene_colour(const struct scene *scene, colour_index colour)
{
    return &scene->theme->colours[colour];
}

/*
 * Writes the `player_label` and each ghost's name at `offset` from their figures, in the world's
 * units. It leaves out a name that would cover the player's figure or another label. The name of a
 * ghost that is out of sight is put at the edge of the canvas.
 */
void scene_draw_labels(const struct scene *scene, const struct viewport *viewport,
                       struct vector offset);

/* Draws a "g" in the corner of `tile`, where the ghost stands. Does nothing if there is none. */
void scene_mark_ghost(const struct scene *scene, struct canvas *canvas, struct rectangle tile);

/*
 * Writes a line for a board game's panel: the ghost's "g", then `label`, then the `value` of the
 * ghost's pose. Does nothing if there is no ghost.
 */
void scene_write_ghost_value(const struct scene *scene, struct pen pen, const char *label);

#endif
