#include "widgets/text_field.h"

#include <string.h>

#include "base/utf8.h"

void text_field_set(struct text_field *field, const char *text, size_t length)
{
    text_field_free(field);
    buffer_add(&field->text, text, length);
    field->cursor = field->text.length;
}

void text_field_free(struct text_field *field)
{
    buffer_free(&field->text);
    *field = (struct text_field){0};
}

/*
 * Replaces the bytes from `start` to `end` with `character`, or with nothing if that is 0, and puts
 * the cursor after it. If the field is full or memory runs out, the text stays as it was.
 */
static void replace(struct text_field *field, size_t start, size_t end, uint32_t character)
{
    struct buffer text = {0};
    buffer_add(&text, buffer_text(&field->text), start);
    if (character)
        buffer_add_character(&text, character);
    size_t cursor = text.length;
    buffer_add_text(&text, buffer_text(&field->text) + end);
    if (text.failed || (character && text.length > TEXT_FIELD_MAX_BYTES)) {
        buffer_free(&text);
        return;
    }
    buffer_free(&field->text);
    *field = (struct text_field){text, cursor};
}

void text_field_insert(struct text_field *field, uint32_t character)
{
    replace(field, field->replace_on_typing ? 0 : field->cursor, field->cursor, character);
}

static size_t previous_offset(const struct text_field *field, size_t offset)
{
    while (offset > 0 && utf8_is_continuation(field->text.bytes[--offset]))
        continue;
    return offset;
}

static size_t next_offset(const struct text_field *field, size_t offset)
{
    while (offset < field->text.length && utf8_is_continuation(field->text.bytes[++offset]))
        continue;
    return offset;
}

bool text_field_handle_stroke(struct text_field *field, const struct stroke *stroke)
{
    key_code key = stroke->key;
    size_t cursor = field->cursor;
    if (stroke->character)
        text_field_insert(field, stroke->character);
    else if (key == KEY_BACKSPACE)
        replace(field, previous_offset(field, cursor), cursor, 0);
    else if (key == KEY_DELETE)
        replace(field, cursor, next_offset(field, cursor), 0);
    else if (key == KEY_CONTROL('u'))
        text_field_free(field);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        field->cursor = (key == KEY_LEFT ? previous_offset : next_offset)(field, cursor);
    else if (key == KEY_HOME || key == KEY_END)
        field->cursor = key == KEY_HOME ? 0 : field->text.length;
    else
        return false;
    field->replace_on_typing = false;
    return true;
}

/* Returns the columns taken by the one character whose bytes run from `start` to `end`. */
static int character_width(const struct text_field *field, const struct canvas *canvas,
                           size_t start, size_t end)
{
    char character[UTF8_MAX_BYTES + 1];
    text_format(character, sizeof character, "%.*s", (int)(end - start), field->text.bytes + start);
    return text_width(canvas, character);
}

void text_field_draw(const struct text_field *field, struct pen pen, int columns)
{
    struct canvas line =
        canvas_picture_part(pen.canvas, rectangle_at(pen.column, pen.row, columns, 1));
    size_t first = field->cursor;
    int column = 0;
    /* Room is left for a wide character under the cursor. */
    for (; first > 0; first = previous_offset(field, first)) {
        int width = character_width(field, &line, previous_offset(field, first), first);
        if (column + width > columns - 2)
            break;
        column += width;
    }
    canvas_clear(&line, &colour_text_field);
    pen_write(&(struct pen){&line, 0, 0}, &colour_strong, buffer_text(&field->text) + first);
    canvas_focus(pen.canvas, pen.column + column, pen.row);
    const struct cell *cell = canvas_cell(&line, column, 0);
    if (cell)
        canvas_put(&line, column, 0, cell->glyph == GLYPH_PIXELS ? ' ' : cell->glyph,
                   &colour_dark_text, &colour_cursor);
}
