/* How a game shows itself. Views read a state and draw on a canvas; they never change the rules. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "base/progress.h"
#include "canvas/grid.h"
#include "canvas/pen.h"
#include "canvas/picture.h"
#include "core/score.h"
#include "core/session.h"

enum { SCENE_MAX_BURSTS = 8, SCENE_MAX_GHOSTS = 8, SCENE_MEMORY_SIZE = 512 };

struct burst {
    struct vector centre;
    long ends;
    ink spark;
};

/* A run that is being raced, at this moment. */
struct scene_ghost {
    struct player_pose pose;
    const char *name; /* or NULL */
};

/* A state on show, with all about it that is only for the eye. */
struct scene {
    const struct level *level;
    const struct theme *theme;
    const struct state *state;
    const struct state *settled; /* as far as no late key can change it; harm is shown from this */
    /* While the numbers are shown, the session that led here. The view then outlines what collides.
     */
    const struct session *inspected;
    struct vector correction_offset; /* added to the player's place, and fading, so that a
                                        correction is no leap */
    struct viewport viewport; /* set by draw_field in a real-time game, to place the pointer; its
                                 canvas is gone */
    long clock;               /* in ticks; it runs on for a moment after the game has ended */
    /* On a board: the ticks left of a move's animation. The view's `notice` may set it. */
    int animation_ticks;
    struct camera camera;
    struct burst bursts[SCENE_MAX_BURSTS];
    size_t burst_count;
    char message[256];
    const struct colour *message_colour;
    long message_ends;
    int focus_row; /* set by draw_field: the row that a card should leave in sight */
    struct scene_ghost ghosts[SCENE_MAX_GHOSTS]; /* a board shows only the first */
    int ghost_count;
    bool preview;          /* small, and not being played */
    bool pointed;          /* in the editor: the view follows `pointer`, not the player */
    struct vector pointer; /* a cell of the map */
    struct box first_tile; /* set by draw_field, if it shows the map: where its top left cell is */
    union {
        max_align_t alignment;
        unsigned char bytes[SCENE_MEMORY_SIZE];
    } memory; /* the view's own; it starts zeroed */
};

/* One line of the help screen's guide to the picture. */
struct legend {
    const char *sample; /* NULL for a patch of `back` */
    const struct colour *fore, *back;
    const char *meaning;
};

/* How the editor colours some of a map's symbols. */
struct swatch {
    const char *characters;
    const struct colour *fore, *back;
};

/* Something that goes round as time passes, which the editor lets the author turn by hand. */
struct dial {
    const char *name;
    const char *back_help, *on_help;             /* for its two keys */
    int steps;                                   /* in a whole turn */
    double (*period)(const struct level *level); /* the seconds that a turn takes, or 0 */
};

/* Hooks marked optional may be NULL. */
struct view {
    const struct colour *accent;
    const struct legend *legend;   /* ends with a zeroed entry */
    int panel_columns;             /* 0 without draw_panel */
    const struct swatch *swatches; /* one for each symbol, and then a zeroed entry */
    int swatch_columns;            /* how wide the editor draws a cell */
    double row_seconds;            /* if not 0, the map is a timeline */
    const struct dial *dial;       /* optional; needs `pose` */

    /* Optional: prepares the scene's memory. */
    void (*start)(struct scene *scene);
    /* Gives feedback for the input that has just been applied. */
    void (*notice)(struct scene *scene, input_bits input, struct outcome outcome);

    /* Draws the world over the whole of a canvas of any size. */
    void (*draw_field)(struct scene *scene, struct canvas *canvas);
    /* Writes the figures of the top row, as many as fit. It stands in for a panel that has no room.
     */
    void (*draw_status)(const struct scene *scene, struct pen *pen);
    /* Optional: fills the panel beside the field from the pen down, and leaves the pen below. */
    void (*draw_panel)(const struct scene *scene, struct pen *pen);

    /* Says in a sentence how a game that has ended went. */
    void (*describe_end)(const struct scene *scene, char *text, size_t size);

    /* With ACTION_HINT: shows the first move of a way to win. */
    void (*advise)(struct scene *scene, const struct play *way);

    /* Optional: takes an ACTION_VIEW, and returns an input or 0. */
    input_bits (*act)(struct scene *scene, const struct action *action);
    /* In a board game: adds the moves that a click in the field asks for. False if memory runs out.
     */
    bool (*click)(struct scene *scene, int column, int row, struct play *moves);

    /* Optional, for the editor: makes a fresh state show the world as it will be later. */
    void (*pose)(const struct level *level, struct state *state, double seconds,
                 struct progress *progress);
};

void scene_start(struct scene *scene, const struct level *level, const struct state *state);
void scene_notice(struct scene *scene, input_bits input, struct outcome outcome);

/* Moves the clock on, for a game that is being played. */
void scene_tick(struct scene *scene);

/* The point of the world in the middle of a cell of the field, as that was last drawn. */
struct vector scene_point_at(const struct scene *scene, int column, int row);

/* Shows a message: for a moment in a real-time game, until the next key in a board game. */
void scene_say(struct scene *scene, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);
void scene_clear_message(struct scene *scene);
bool scene_has_message(const struct scene *scene);

/*
 * viewport_follow for a view of the map, with cells of this size in the world. It follows the
 * editor's pointer if there is one, and sets `first_tile`. So does the other, for grid_lay_out of a
 * board that starts at the given cell of the map.
 */
struct viewport scene_follow(struct scene *scene, struct canvas *canvas, double scale,
                             struct vector cell, struct vector player);
struct grid scene_lay_out(struct scene *scene, const struct canvas *canvas, struct rectangle board,
                          int first_column, int first_row);

/* The same for grid_lay_out_in, of a board that is the whole map. */
struct grid scene_lay_out_in(struct scene *scene, const struct canvas *canvas,
                             struct rectangle board, const struct tile_size *sizes);

/* The game's clock with its unit; and as a figure, in tenths while it runs. */
struct score_text scene_score(const struct scene *scene);
void scene_draw_time(const struct scene *scene, struct pen *pen);

/* Throws sparks from a point of the world. */
void scene_spark(struct scene *scene, struct vector centre, ink colour);
void scene_draw_sparks(const struct scene *scene, const struct picture *picture);

/* A colour of the scene's theme, for text. */
static inline const struct colour *scene_colour(const struct scene *scene, ink colour)
{
    return &scene->theme->colours[colour];
}

/* Writes each ghost's name at `offset` from it, unless that would cover the player or a name. */
void scene_name_ghosts(const struct scene *scene, const struct viewport *viewport,
                       struct vector offset);

/* On a board: marks the ghost's tile in a corner, and writes that mark with its figure. */
void scene_mark_ghost(const struct scene *scene, struct canvas *canvas, const struct grid *grid);
void scene_tell_of_ghost(const struct scene *scene, struct pen pen, const char *label);

#endif
