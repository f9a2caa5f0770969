/*
 * The state that the files of the level editor share, and the operations on it that several of them
 * need. screens/editor/screen.h explains how the editor works. The draft is the level as it is
 * being edited, and the level's play is the list of inputs stored in it to show how to win.
 */
#ifndef SCREENS_EDITOR_STATE_H
#define SCREENS_EDITOR_STATE_H

#include "screens/editor/backward.h"
#include "screens/editor/form.h"
#include "screens/editor/pack_choice.h"
#include "screens/editor/publishing.h"
#include "screens/editor/review_cache.h"
#include "screens/editor/screen.h"
#include "screens/editor/snapshot.h"
#include "ui/screen.h"
#include "view/view.h"
#include "widgets/list.h"

/* The key that starts a test game of the level, and that returns from it to the editor. */
enum { EDITOR_TRY_KEY = 't' };

/*
 * What the keys do now. Modes are compared by order: from EDITOR_CHOOSING_GAME on, a dialog box is
 * open and the map cannot be edited.
 */
enum editor_mode {
    EDITOR_PAINTING,           /* the usual mode: typing a symbol puts it at the cursor */
    EDITOR_DRAWING,            /* moving the cursor paints each cell that it enters */
    EDITOR_FILLING,            /* the next symbol fills the rectangle from `anchor` to the cursor */
    EDITOR_RESIZING,           /* the arrows insert and delete rows and columns at the cursor */
    EDITOR_MOVING_BACKWARD,    /* a board is being built by moving backward from its goal */
    EDITOR_CHOOSING_GAME,      /* the file is new, and has no draft until its game is chosen */
    EDITOR_IN_FORM,            /* the settings form is open */
    EDITOR_IN_HELP,            /* the list of keys is shown */
    EDITOR_ASKING_TO_SAVE,     /* the user wants to leave, and there are unsaved changes */
    EDITOR_ASKING_TO_DELETE,   /* the user wants the level's file removed */
    EDITOR_CHOOSING_PACK,      /* the user's packs are listed, to add the level to one */
    EDITOR_LISTING_PUBLISHED,  /* the levels that the user has handed in are listed */
    EDITOR_ASKING_TO_WITHDRAW, /* the user wants to withdraw the chosen one of those */
};

struct editor;

/* An action of the editor, such as a key performs. */
typedef void editor_command(struct editor *editor);

/* The size in bytes of the buffer for the status message. */
enum { EDITOR_MESSAGE_SIZE = 1024 };

/* The editor's screen. A pointer to it can be cast to and from a pointer to its `screen`. */
struct editor {
    struct screen screen;
    struct editor_setup setup;
    struct document *document; /* the open file, which the editor owns */

    struct review_cache reviews;  /* whether the level is valid, and whether its play wins */
    editor_command *after_review; /* the command that editor_with_review has put off */
    struct task *solver;          /* the running search for a win, or NULL */
    milliseconds solver_deadline; /* when that is given up; 0 until it has begun to run */
    bool unwinnable;              /* the solver has proved that the level cannot be won */
    struct play win;              /* winning inputs not yet stored in the level; may be empty */

    enum editor_mode mode;
    struct cell_position cursor;
    struct cell_position anchor; /* in EDITOR_FILLING, the rectangle's fixed corner */
    char brush;                  /* the symbol that Space and the mouse paint with */
    bool joins_undo_step;        /* the next change is undone together with the last one */
    bool dragging;               /* the mouse button is down, and moving it paints */
    bool has_had_input;          /* there has been a key or a click since editor_begin */
    enum destination exit_to;    /* where to go once the changes are saved or discarded */
    struct list games;           /* the list shown in EDITOR_CHOOSING_GAME */
    struct editor_form form;
    struct backward_building backward;
    struct pack_choice pack_choice;
    struct editor_publishing publishing;
    char message[EDITOR_MESSAGE_SIZE]; /* shown below the map until the next key or click */
    const struct colour *message_colour;

    bool shows_picture; /* the map is shown as the game draws it, not as symbols */
    /* Which step of the game's time_cycle (a period in which the level repeats) is pictured. */
    int time_cycle_step;
    struct snapshot_cache snapshots;    /* the game state from which the picture is drawn */
    struct camera scroll;               /* the map cell at the top left of the symbols */
    struct camera camera;               /* how far the picture is scrolled */
    struct cell_position camera_target; /* the map cell that the picture keeps in sight */

    /* Drawing sets the remaining members, so that a click can be matched to what it hit. */
    struct rectangle map_pane;        /* the part of the screen in which a click can paint */
    struct box first_tile;            /* where the map's top left cell is within the map pane */
    char palette[CANVAS_MAX_COLUMNS]; /* the symbol that each column of the palette picks, or 0 */
};

/* Sets the status message, which is shown until the next key or click. */
void editor_message(struct editor *editor, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);

/*
 * Sets the mode, the cursor and the brush for the start of editing. The document must have a game.
 */
void editor_begin(struct editor *editor);

/*
 * Records the changes just made to the draft as a step that can be undone. Returns false if nothing
 * has changed, or if the change was refused, in which case the status message says why. A change or
 * a refusal also cancels the solver and clears `unwinnable`.
 */
bool editor_commit(struct editor *editor);

/*
 * Undoes the last step and moves the cursor there, or says in the status message why it cannot.
 * Undoing discards `editor->win` and cancels the solver.
 */
void editor_undo(struct editor *editor);

/*
 * Redoes the step that was last undone, or says in the status message why it cannot. Redoing
 * discards `editor->win` and cancels the solver.
 */
void editor_redo(struct editor *editor);

/*
 * Runs `command` once `editor->reviews` describes the present text: at once if it does already, and
 * otherwise after a task. With `needs_play_check`, it also waits to know whether the level's play
 * wins. The command is not run if that task is cancelled or cannot start. In every case, a recovery
 * copy of any unsaved work is stored first.
 */
void editor_with_review(struct editor *editor, bool needs_play_check, editor_command *command);

/*
 * Returns the reviewed level. If it is invalid, puts the problem in the message and returns NULL.
 */
struct level *editor_usable_level(struct editor *editor);

/* Returns how a file is named in a message. A host's visitor has no use for its folder. */
struct path editor_shown_path(const struct editor *editor, const struct path *path);

/* Returns the cells that painting would change now: the cursor's, or the rectangle being filled. */
struct rectangle editor_selection(const struct editor *editor);

#endif
