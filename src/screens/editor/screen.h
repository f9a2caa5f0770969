/*
 * The level editor's screen.
 *
 * The editor works on a draft, an editable form of the level file, which unlike a level may break
 * its game's rules, and which keeps the file's comments where they stood. After each change the
 * draft is written out as text, and all else is done with that text. Undo keeps the differences
 * between successive texts. Problems are found by giving the text to the ordinary level reader, in
 * a background task. Saving writes the same text to the file. So the editor has no rules of its
 * own, and it shows just what anyone who opens the file will get.
 */
#ifndef SCREENS_EDITOR_SCREEN_H
#define SCREENS_EDITOR_SCREEN_H

#include "host/live/presence.h"
#include "ui/screen.h"

/* What the editor is given. All that it points to must outlive the screen. */
struct editor_setup {
    const struct bindings *bindings;
    const struct host *host;   /* the arcade being visited, or NULL on the player's own machine */
    struct presence *presence; /* this visit's link to the host's other visitors, or NULL */
    milliseconds solver_limit; /* how long a search may run, or NEVER */
    int (*today)(void);        /* returns today's date, as YYYYMMDD */
};

/*
 * Returns a new editor for the open level file `*document`. It takes ownership of the document and
 * sets `*document` to NULL. If memory runs out, returns NULL and the caller keeps the document.
 */
struct screen *editor_screen_new(struct editor_setup setup, struct document **document);

#endif
