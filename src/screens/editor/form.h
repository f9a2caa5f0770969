/*
 * The editor's settings form: a box over the map, in which the user types the level's name, author
 * and hint, the game's settings, the size of the map and the name of the file.
 */
#ifndef SCREENS_EDITOR_FORM_H
#define SCREENS_EDITOR_FORM_H

#include "widgets/list.h"
#include "widgets/text_field.h"

struct editor;

/* The state of the form. The rows and their values are read from the document whenever needed. */
struct editor_form {
    struct list rows;        /* which row is chosen, and how far the rows are scrolled */
    struct text_field field; /* the chosen row's value, which takes effect on leaving the row */
};

/* Opens the form, with its first row chosen. */
void form_open(struct editor *editor);

/* Reloads the chosen row's value from the document, and discards anything typed there. */
void form_refresh(struct editor *editor);

/*
 * Handles a key event while the form is open. Up, Down and Tab apply the typed value and change
 * row. Enter applies the value and closes the form; Esc closes it without applying the value.
 */
void form_stroke(struct editor *editor, const struct stroke *stroke);

/*
 * Applies the value that is being typed if it is the name, the author or the hint. This is for when
 * the editor closes with the form open, as on a hang-up. A half-typed hint is worth keeping, but a
 * half-typed size or file name would do harm.
 */
void form_keep_text(struct editor *editor);

/* Draws the form in the middle of `canvas`. */
void form_draw(struct editor *editor, struct canvas *canvas);

#endif
