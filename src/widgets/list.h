/* A choice among entries that stand one below another, and scroll if they do not all fit. */
#ifndef WIDGETS_LIST_H
#define WIDGETS_LIST_H

#include "base/event.h"
#include "canvas/canvas.h"

/* Zeroed, it is empty. */
struct list {
    int count;
    int chosen;
    /* As last laid out. Until then nothing is shown, so a click means nothing. */
    int first_shown, shown;
    int entry_rows;
    struct rectangle area;
};

/* Keeps the choice among the entries, and forgets where they were shown. */
void list_set_count(struct list *list, int count);

/* Moves the choice by an arrow or a paging key. False for any other key. */
bool list_move(struct list *list, key_code key);
/* Chooses the entry at a place on the canvas. False if there is none. */
bool list_click(struct list *list, int column, int row);

/* Fits as many entries as it can into `area`, with the chosen one among them. */
void list_lay_out(struct list *list, struct rectangle area, int entry_rows);
/* The part of the canvas for an entry that is shown. */
struct canvas list_entry_canvas(const struct list *list, const struct canvas *canvas, int index);

#endif
