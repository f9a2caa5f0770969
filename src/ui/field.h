/* A line of text that the player types. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include "base/buffer.h"
#include "canvas/pen.h"
#include "ui/keyboard.h"

/* Zeroed, it is empty. */
struct field {
    struct buffer text;
    size_t cursor; /* in bytes */
    bool offered;  /* typing replaces the text, until any other key has edited it */
};

void field_set(struct field *field, const char *text, size_t length);
void field_insert(struct field *field, uint32_t character);
/* Types, deletes or moves. False for a key that does none of these. */
bool field_stroke(struct field *field, const struct stroke *stroke);
/* Shows as much as fits in `columns`, with the cursor. */
void field_draw(const struct field *field, struct pen pen, int columns);
void field_free(struct field *field);

#endif
