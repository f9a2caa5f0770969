/*
 * The level editor. This is its course: opening, changing and closing. Beside it,
 * input.c has its keys, form.c the settings, sheet.c the map and view.c the rest of the picture.
 */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "base/history.h"
#include "core/view.h"
#include "levels/paint.h"
#include "levels/review.h"
#include "store/own_levels.h"
#include "ui/adviser.h"
#include "ui/editor/form.h"

struct ui;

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

struct editor {
    bool open;
    bool from_menu;
    struct level_file file;
    struct draft draft;
    struct history history; /* its text is always the draft's */
    uint64_t saved_hash;    /* of that text when it was opened or saved */
    bool needs_keeping;     /* it has changed since the unsaved work was last put on the disk */
    bool recovered; /* that work came back, and has been neither changed, saved nor given up */

    struct review review; /* use editor_review */
    bool reviewed;
    bool unwinnable;   /* the solver has proved it */
    bool play_has_won; /* at some time since the file was opened */
    struct adviser *adviser;
    struct play win; /* on the level as it is now, but not yet its play */

    enum editor_mode mode;
    struct bookmark cursor, anchor;
    char brush;
    bool in_stroke; /* what is painted now is undone together with what was painted last */
    bool dragging;
    bool quitting; /* in EDITOR_LEAVING: the program, not just the editor */
    int choice;    /* in EDITOR_CHOOSING */
    struct form form;
    char message[512]; /* until the next key */
    const struct colour *message_colour;

    bool pictured; /* the game's own picture takes the place of the symbols */
    int hour;
    struct camera scroll, camera; /* of the symbols, and of the picture */
    struct bookmark followed;     /* the cell that the picture keeps in sight */
    struct rectangle sheet;       /* these three as last drawn, to place a click */
    struct box first_tile;
    char palette[CANVAS_MAX_COLUMNS];
};

extern const struct screen editor_screen;

/*
 * Edits a file that holds `bytes`, which may be none; work on it that was never saved comes back.
 * After a failure all is as it was.
 */
bool editor_open(struct ui *ui, const struct level_file *file, const struct buffer *bytes,
                 struct error *error);
/* Starts one of the player's own levels: a copy of `text` or, for NULL, a plain one. */
bool editor_open_new(struct ui *ui, const struct game *game, const char *text, struct error *error);
/* Answers EDITOR_CHOOSING. */
void editor_choose_game(struct ui *ui, const struct game *game);
/* Keeps what is unsaved for next time, and frees it all. */
void editor_close(struct ui *ui);

void editor_say(struct editor *editor, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool editor_is_changed(const struct editor *editor);
/* It lasts until the next change. */
const struct review *editor_review(struct ui *ui);

/* Makes a change to the draft a step that can be undone. False if nothing has changed. */
bool editor_commit(struct ui *ui);
void editor_undo(struct ui *ui);
void editor_redo(struct ui *ui);

/* In saving.c. */
bool editor_save(struct ui *ui);
void editor_keep_unsaved(struct ui *ui);
/* Goes on in another file, which is not written until it is saved. */
void editor_rename(struct ui *ui, const char *name);
/* Asks first if there are changes. The other does not, and gives them up. */
void editor_leave(struct ui *ui, bool quitting);
void editor_abandon(struct ui *ui);

/* In trial.c: playing, solving and watching the level, and its stored play. */
void editor_try(struct ui *ui);
void editor_solve(struct ui *ui);
void editor_watch(struct ui *ui);
bool editor_collect_answer(struct ui *ui);
void editor_come_back(struct ui *ui);
void editor_take_win(struct editor *editor, const struct play *play, const char *winner);
void editor_keep_win(struct ui *ui);
void editor_drop_play(struct ui *ui);

#endif
