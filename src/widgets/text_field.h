/* A field in which the player types and edits one line of text. */
#ifndef WIDGETS_TEXT_FIELD_H
#define WIDGETS_TEXT_FIELD_H

#include "base/buffer.h"
#include "canvas/pen.h"
#include "input/keyboard.h"

/* The most that can be typed or pasted into a field, so that no visitor can use up memory. */
enum { TEXT_FIELD_MAX_BYTES = 8192 };

/* A field's state. A zeroed field is empty. */
struct text_field {
    struct buffer text;     /* in UTF-8 */
    size_t cursor;          /* a byte offset into `text` */
    bool replace_on_typing; /* the text is a suggestion; any editing key clears this flag */
};

/*
 * Replaces the text with a copy of `length` bytes of `text`, puts the cursor at its end, and clears
 * `replace_on_typing`. `text` must not point into the field. If memory runs out, the field is left
 * empty.
 */
void text_field_set(struct text_field *field, const char *text, size_t length);

/*
 * Inserts a Unicode character at the cursor. If `replace_on_typing` is set, the character replaces
 * the text before the cursor, and the flag is cleared. If the field is full or memory runs out, the
 * text stays as it was.
 */
void text_field_insert(struct text_field *field, uint32_t character);

/*
 * Handles a key event that types, deletes or moves the cursor, and returns true even if nothing
 * changed. Returns false for any other key. It does not check whether the event is a press.
 */
bool text_field_handle_stroke(struct text_field *field, const struct stroke *stroke);

/*
 * Draws the field at the pen, `columns` wide, scrolled so that the cursor is in sight. Moves the
 * canvas's focus, which screen readers follow, to the cursor.
 */
void text_field_draw(const struct text_field *field, struct pen pen, int columns);

/* Frees the text, and leaves the field empty. */
void text_field_free(struct text_field *field);

#endif
