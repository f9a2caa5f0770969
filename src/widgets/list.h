/*
 * The selection and scrolling of a vertical menu. The list holds only a count: the caller keeps the
 * entries, and draws each one that is visible.
 */
#ifndef WIDGETS_LIST_H
#define WIDGETS_LIST_H

#include "base/event.h"
#include "canvas/canvas.h"

/* A menu's state. A zeroed list is empty. list_lay_out sets the members after `chosen`. */
struct list {
    /* Optional: returns the heading that gets a row above the entry `index`, or NULL for none. */
    const char *(*heading)(const void *context, int index);
    const void *context; /* passed to `heading` */
    int count;
    int chosen;            /* the index of the selected entry */
    int first_shown;       /* the index of the top visible entry */
    int shown;             /* how many entries are visible */
    int entry_rows;        /* the height of each entry */
    struct rectangle area; /* where the visible entries are on the canvas */
};

/*
 * Sets the number of entries, and keeps the selection in range. Nothing is visible or clickable
 * until the next list_lay_out.
 */
void list_set_count(struct list *list, int count);

/*
 * Moves the selection for an arrow, a paging key, Home, End or the wheel. The arrows wrap round at
 * the ends. Returns true for any such key, even if the selection stays where it is. Returns false
 * for any other key, or if the list is empty.
 */
bool list_move(struct list *list, key_code key);

/* Selects the entry at a cell of the canvas. Returns false if there is none there. */
bool list_click(struct list *list, int column, int row);

/* Fits as many entries as it can into `area`, scrolled so that the selected one is among them. */
void list_lay_out(struct list *list, struct rectangle area, int entry_rows);

/* Draws the headings of the visible entries. */
void list_draw_headings(const struct list *list, struct canvas *canvas);

/*
 * Returns the part of the canvas in which to draw the visible entry `index`. If that entry is the
 * selected one, the canvas's focus, which screen readers follow, moves there, and `has_list` is set
 * in the canvas's `frame_info`.
 */
struct canvas list_entry_canvas(const struct list *list, const struct canvas *canvas, int index);

/* Highlights the canvas of the selected entry, and puts an arrow in its first column. */
void list_mark_chosen(struct canvas *entry);

#endif
