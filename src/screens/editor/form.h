/* The editor's card for all that is typed: the name, the game's settings, the size and the file. */
#ifndef SCREENS_EDITOR_FORM_H
#define SCREENS_EDITOR_FORM_H

#include "widgets/list.h"
#include "widgets/text_field.h"

struct editor;

struct form {
    struct list rows;
    struct text_field field; /* the chosen row's value, which takes effect on leaving the row */
};

void form_open(struct editor *editor);
/* Shows the chosen row's value anew. */
void form_refresh(struct editor *editor);
void form_stroke(struct editor *editor, const struct stroke *stroke);
/* For a hang-up: half a hint is worth keeping, but half a size or a file name would do harm. */
void form_keep_text(struct editor *editor);
void form_draw(struct editor *editor, struct canvas *canvas);

#endif
