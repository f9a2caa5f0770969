#include "screen_parts/name_field.h"

#include <string.h>

#include "widgets/card.h"

enum { CARD_COLUMNS = 70, FIELD_COLUMNS = 2 * NAME_MAX_CHARACTERS + 2 };

void name_field_offer(struct name_field *field, const char *name)
{
    text_field_set(&field->typed, name, strlen(name));
    field->typed.replace_on_typing = true;
}

static void type_character(struct name_field *field, uint32_t character)
{
    if (field->typed.text.length < NAME_SIZE)
        text_field_insert(&field->typed, character);
}

void name_field_handle_stroke(struct name_field *field, const struct stroke *stroke)
{
    field->refusal.message[0] = '\0';
    if (stroke->character)
        type_character(field, stroke->character);
    else
        text_field_handle_stroke(&field->typed, stroke);
}

void name_field_handle_event(struct name_field *field, const struct event *event)
{
    if (event->kind == EVENT_PASTE)
        type_character(field, event->character);
}

struct typed_name name_field_name(const struct name_field *field)
{
    struct span typed = span_trim(span_of(buffer_text(&field->typed.text)));
    struct typed_name name;
    text_format(name.text, sizeof name.text, "%.*s", (int)span_length(typed), typed.start);
    return name;
}

void name_field_draw(const struct name_field *field, const char *title, const char *question,
                     struct canvas *canvas)
{
    struct canvas inside =
        card_frame(canvas, card_area(canvas, CARD_COLUMNS, NAME_CARD_ROWS), title, &colour_strong);
    bool is_roomy = inside.columns > FIELD_COLUMNS + 2;
    struct pen pen = {&inside, 0, is_roomy};
    (is_roomy ? pen_paragraph : pen_lines)(&pen, &colour_text, question);
    text_field_draw(&field->typed, (struct pen){&inside, 2 * is_roomy, pen.row + 1}, FIELD_COLUMNS);
    pen.row += 2 + is_roomy;
    pen_paragraph(&pen, &colour_bad, field->refusal.message);
}
