/* A line of text that the player types. */
#ifndef WIDGETS_TEXT_FIELD_H
#define WIDGETS_TEXT_FIELD_H

#include "base/buffer.h"
#include "canvas/pen.h"
#include "input/keyboard.h"

/* Zeroed, it is empty. */
struct text_field {
    struct buffer text;
    size_t cursor; /* in bytes */
    bool offered;  /* typing replaces the text, until any other key has edited it */
};

void text_field_set(struct text_field *field, const char *text, size_t length);
void text_field_insert(struct text_field *field, uint32_t character);
/* Types, deletes or moves. False for a key that does none of these. */
bool text_field_stroke(struct text_field *field, const struct stroke *stroke);
/* Shows as much as fits in `columns`, with the cursor. */
void text_field_draw(const struct text_field *field, struct pen pen, int columns);
void text_field_free(struct text_field *field);

#endif
