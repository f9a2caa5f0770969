/*
 * A view: the table of hooks and colours by which one game is drawn. The hooks get a scene, which
 * is a game's state together with what only the display needs (view/scene.h). They draw on a
 * canvas, a grid of character cells, or write text on one with a pen. They never change the state
 * in play.
 *
 * The "field" is the part of the screen that shows the game's world, and the "panel" is a column of
 * text beside it. All texts in these tables are untranslated.
 */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "base/cell_position.h"
#include "view/scene.h"

/* One line of the help screen's legend, which says what the things in the field are. */
struct legend {
    const char *sample;               /* how the thing looks, or NULL for a patch of `back` */
    const struct colour *fore, *back; /* the colours of the sample */
    const char *meaning;
};

/* The colours in which the editor shows some of a map's symbols. */
struct symbol_style {
    const char *characters; /* the symbols that get these colours */
    const struct colour *fore, *back;
};

/*
 * Something in a game that repeats over time, such as the sun's movement. The editor has two keys
 * that step through the cycle, so that an author can see the level at each stage of it.
 */
struct time_cycle {
    const char *name;
    const char *back_help;    /* describes the key that steps back */
    const char *forward_help; /* describes the key that steps forward */
    int steps;                /* how many key presses make a whole cycle */

    /* Returns the length of the cycle in seconds, or 0 if nothing moves in this level. */
    double (*period)(const struct level *level);
};

/* The most cells from which one piece can have made its latest move. */
enum { MOST_BACKWARD_MOVES = 6 };

/*
 * How a board game's moves are made backward on a map. With these the editor builds a board from
 * its goal, which can then be won by making the same moves forward.
 */
struct backward_moves {
    /* Leaves only the pieces that a win leaves, and puts `cursor` on one of them. */
    void (*clear_to_goal)(struct map *map, struct cell_position *cursor);

    /*
     * Stores the cells from which the piece at `end` can have come, and returns how many there are.
     * `plan` gives the level's settings.
     */
    int (*list_starts)(const struct map *map, const struct plan *plan, struct cell_position end,
                       struct cell_position starts[MOST_BACKWARD_MOVES]);

    /* Moves the piece at `end` back to one of its starts. Returns the input of the move forward. */
    input_bits (*move_back)(struct map *map, struct cell_position end, struct cell_position start);
};

/* How one game is drawn. */
struct view {
    const struct colour *accent; /* the colour of the game's title */
    const struct legend *legend; /* ends with a zeroed entry */
    int panel_columns;           /* the panel's least width, or 0 if there is no `draw_panel` */
    /* Covers every symbol of the game's maps, and ends with a zeroed entry. */
    const struct symbol_style *symbol_styles;
    int editor_cell_columns; /* how many columns the editor gives to one cell of the map */
    double row_seconds;      /* if the map is a timeline, the time that a row takes; otherwise 0 */
    const struct time_cycle *time_cycle; /* may be NULL; a view that has one needs `fast_forward` */
    const struct backward_moves *backward_moves; /* may be NULL */

    /* Initialises the scene's `memory`. May be NULL. */
    void (*start)(struct scene *scene);

    /* Reacts to the input that has just been applied, with a message, sparks or an animation. */
    void (*after_input)(struct scene *scene, input_bits input, struct outcome outcome);

    /* Draws the world over the whole of `canvas`, which may have any size. */
    void (*draw_field)(struct scene *scene, struct canvas *canvas);

    /* Writes as many of the game's counters as fit in the top row, when no panel is shown. */
    void (*draw_status)(const struct scene *scene, struct pen *pen);

    /* Writes the panel from the pen down, and leaves the pen below what it wrote. May be NULL. */
    void (*draw_panel)(const struct scene *scene, struct pen *pen);

    /* Writes a sentence into `text` on how the attempt ended. It is called only after the end. */
    void (*describe_end)(const struct scene *scene, char *text, size_t size);

    /* Shows the first move of `solution`. Only a game with ACTION_HINT has this. */
    void (*show_hint)(struct scene *scene, const struct play *solution);

    /*
     * Handles an action of the kind ACTION_VIEW, such as moving a cursor. Returns an input for the
     * rules, or 0 for none. May be NULL in a game without such actions.
     */
    input_bits (*act)(struct scene *scene, const struct action *action);

    /*
     * Appends to `moves` the inputs that a click on a cell of the field asks for. Returns false if
     * memory runs out. Only a board game has this.
     */
    bool (*click)(struct scene *scene, int column, int row, struct play *moves);

    /*
     * Follows the pointer after a click, to a cell that may be outside the field. `is_released`
     * says that the button has come up there. Returns an input for the rules, or 0 for none. May be
     * NULL.
     */
    input_bits (*drag)(struct scene *scene, int column, int row, bool is_released);

    /*
     * Changes a starting state so that it shows the world `seconds` into the level. The editor only
     * draws the result, and does not play on from it. May be NULL.
     */
    void (*fast_forward)(const struct level *level, struct state *state, double seconds,
                         struct progress *progress);
};

#endif
