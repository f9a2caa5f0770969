/* The field in which a visitor to a host (a shared server) types a name, and sees any refusal. */
#ifndef SCREEN_PARTS_NAME_FIELD_H
#define SCREEN_PARTS_NAME_FIELD_H

#include "host/host.h"
#include "widgets/text_field.h"

/* The rows of the card that name_field_draw draws. */
enum { NAME_CARD_ROWS = 12 };

/* A field's state. A zeroed one is empty. Free it with text_field_free on `typed`. */
struct name_field {
    struct text_field typed;
    struct error refusal; /* why the name was refused; the next key clears its message */
};

/* A name as typed, which may be too long, in a struct so that it can be returned by value. */
struct typed_name {
    char text[2 * NAME_SIZE];
};

/* Puts a name in the field, which the first character typed replaces. */
void name_field_offer(struct name_field *field, const char *name);

/* Handles the press or repeat of any key but Enter and Esc. */
void name_field_handle_stroke(struct name_field *field, const struct stroke *stroke);

/* Takes a pasted character, and ignores other events. */
void name_field_handle_event(struct name_field *field, const struct event *event);

/* Returns the name without the spaces around it. */
struct typed_name name_field_name(const struct name_field *field);

/* Draws a card with a translated title and question, the field, and any refusal. */
void name_field_draw(const struct name_field *field, const char *title, const char *question,
                     struct canvas *canvas);

#endif
