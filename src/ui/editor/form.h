/* The editor's card for all that is typed: the name, the game's settings, the size and the file. */
#ifndef UI_EDITOR_FORM_H
#define UI_EDITOR_FORM_H

#include "widgets/text_field.h"

struct ui;

struct form {
    int row, first_shown;
    struct text_field field; /* that row's value, which takes effect on leaving the row */
};

void form_open(struct ui *ui);
void form_stroke(struct ui *ui, const struct stroke *stroke);
/* For a hang-up: half a hint is worth keeping, but half a size or a file name would do harm. */
void form_keep_text(struct ui *ui);
void form_draw(struct ui *ui, struct canvas *canvas);

#endif
