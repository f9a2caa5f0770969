/* The editor's private state, and the changes that all its parts make to it. */
#ifndef SCREENS_EDITOR_STATE_H
#define SCREENS_EDITOR_STATE_H

#include "screens/editor/form.h"
#include "screens/editor/pose.h"
#include "screens/editor/reviewer.h"
#include "ui/screen.h"
#include "view/view.h"
#include "widgets/list.h"

enum { EDITOR_TRIAL_KEY = 't' };

enum editor_mode {
    EDITOR_PAINTING,
    EDITOR_DRAWING, /* moving paints */
    EDITOR_FILLING, /* the rectangle from `anchor` to the cursor awaits its symbol */
    EDITOR_RESIZING,
    /* These cover the map with a card. */
    EDITOR_CHOOSING, /* the game of a new file; there is no draft yet */
    EDITOR_SETTING,
    EDITOR_HELPING,
    EDITOR_LEAVING,
};

struct editor;
typedef void editor_command(struct editor *editor);

enum { EDITOR_MESSAGE_SIZE = 1024 };

struct editor {
    struct screen screen;
    const struct bindings *bindings;
    struct document *document;

    struct reviewer reviewer;
    editor_command *after_review; /* what awaits one */
    struct task *search;
    bool unwinnable; /* the solver has proved it */
    struct play win; /* on the level as it is now, but not yet its play */

    enum editor_mode mode;
    struct cell_position cursor, anchor;
    char brush;
    bool in_stroke; /* what is painted now is undone together with what was painted last */
    bool dragging;
    bool touched;             /* by any key or click */
    enum destination way_out; /* that EDITOR_LEAVING asks about, and the save that answers it */
    struct list games;        /* in EDITOR_CHOOSING */
    struct form form;
    char message[EDITOR_MESSAGE_SIZE]; /* until the next key */
    const struct colour *message_colour;

    bool pictured; /* the game's own picture takes the place of the symbols */
    int time_cycle_step;
    struct poser poser;
    struct camera scroll, camera;  /* of the symbols, and of the picture */
    struct cell_position followed; /* the cell that the picture keeps in sight */
    struct rectangle sheet;        /* these three as last drawn, to place a click */
    struct box first_tile;
    char palette[CANVAS_MAX_COLUMNS];
};

void editor_say(struct editor *editor, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Call once the document has a game. */
void editor_begin(struct editor *editor);

/* Makes a change to the draft a step that can be undone. False if nothing has changed. */
bool editor_commit(struct editor *editor);
void editor_undo(struct editor *editor);
void editor_redo(struct editor *editor);

/* Runs a command now or, if the review is out of date, once it no longer is. `proved` includes its
 * play. */
void editor_with_review(struct editor *editor, bool proved, editor_command *command);

/* What would be painted now: the cursor's cell, or the rectangle being filled. */
struct rectangle editor_selection(const struct editor *editor);

#endif
