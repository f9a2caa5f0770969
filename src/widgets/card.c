#include "widgets/card.h"

#include <string.h>

#include "base/geometry.h"

enum { HINT_GAP = 2, CARD_COLUMNS = 72, CARD_PADDING = 2, PARAGRAPH_MAX_CELLS = 220 };

static int hint_width(const struct canvas *canvas, const struct key_label *hint)
{
    return text_width(canvas, hint->keys) + 1 + text_width(canvas, hint->label);
}

static void write_hint(struct pen *pen, const struct key_label *hint)
{
    pen_write(pen, &colour_key, hint->keys);
    pen->column++;
    pen_write(pen, &colour_text, hint->label);
    pen->column += HINT_GAP;
}

void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved)
{
    struct pen pen = {canvas, 1, canvas->rows - 1};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, 1}, &colour_panel);
    for (int i = 0; i < keys->count; i++) {
        if (pen.column + hint_width(canvas, &keys->items[i]) >= canvas->columns - reserved)
            return;
        write_hint(&pen, &keys->items[i]);
    }
}

struct pen top_bar_begin(struct canvas *canvas)
{
    canvas_fill(canvas, (struct rectangle){0, 0, canvas->columns, 1}, &colour_panel);
    return (struct pen){canvas, 1, 0};
}

void key_list_draw_table(struct pen *pen, const struct key_list *keys)
{
    int keys_width = 0;
    for (int i = 0; i < keys->count; i++)
        keys_width = max_int(keys_width, text_width(pen->canvas, keys->items[i].keys));
    for (int i = 0; i < keys->count; i++, pen->row++) {
        struct pen line = *pen;
        pen_write(&line, &colour_key, keys->items[i].keys);
        line.column = pen->column + keys_width + HINT_GAP;
        pen_write(&line, &colour_text, keys->items[i].label);
    }
}

static void write_wrapped_keys(struct pen *pen, const struct key_list *keys)
{
    struct pen line = *pen;
    for (int i = 0; i < keys->count; i++) {
        if (line.column + hint_width(pen->canvas, &keys->items[i]) > pen->canvas->columns)
            line = (struct pen){pen->canvas, pen->column, line.row + 1};
        write_hint(&line, &keys->items[i]);
    }
    pen->row = line.row + 1;
}

struct card card_new(const struct bindings *bindings, const char *title,
                     const struct colour *colour)
{
    return (struct card){title, colour, .table = {bindings}, .keys = {bindings}};
}

void card_add(struct card *card, const struct colour *colour, const char *text)
{
    if (!text || !text[0] || card->paragraph_count == CARD_MAX_PARAGRAPHS)
        return;
    card->paragraphs[card->paragraph_count].text = text;
    card->paragraphs[card->paragraph_count++].colour = colour;
}

/* Returns the rows used, so that a canvas without rows measures the card. */
static int write_card(const struct card *card, struct canvas *inside)
{
    struct pen pen = {inside, 0, 0};
    int most_rows = PARAGRAPH_MAX_CELLS / max_int(inside->columns, 1) + 1;
    for (int i = 0; i < card->paragraph_count; i++) {
        struct canvas part =
            canvas_part(inside, (struct rectangle){0, pen.row, inside->columns, most_rows});
        part.columns = inside->columns;
        struct pen words = {&part, 0, 0};
        pen_paragraph(&words, card->paragraphs[i].colour, card->paragraphs[i].text);
        pen.row += min_int(words.row, most_rows);
    }
    if (card->table.count > 0) {
        pen.row += pen.row > 0;
        key_list_draw_table(&pen, &card->table);
    }
    if (card->keys.count > 0) {
        pen.row += pen.row > 0;
        write_wrapped_keys(&pen, &card->keys);
    }
    if (card->footnote)
        pen_paragraph(&pen, &colour_dim, card->footnote);
    return pen.row;
}

static int card_top(int rows, int room, int focus_row)
{
    if (focus_row == NO_FOCUS)
        return max_int((room - rows) / 2, 0);
    return focus_row >= room / 2 ? 0 : max_int(room - rows, 0);
}

struct canvas card_frame(struct canvas *canvas, struct rectangle area, const char *title,
                         const struct colour *colour)
{
    int columns = area.columns - 2 * CARD_PADDING;
    canvas_fill(canvas, area, &colour_panel);
    canvas_frame(canvas, area, FRAME_ROUND, colour);
    struct pen pen = {canvas, area.column + CARD_PADDING, area.row};
    pen_write(&pen, colour, " ");
    pen_write_within(&pen, colour, title, columns - 2);
    pen_write(&pen, colour, " ");
    return canvas_part(canvas, (struct rectangle){area.column + CARD_PADDING, area.row + 1, columns,
                                                  area.rows - 2});
}

void card_draw(const struct card *card, struct canvas *canvas, int focus_row)
{
    struct rectangle area = {.columns = min_int(CARD_COLUMNS, canvas->columns)};
    struct canvas measure = {.columns = area.columns - 2 * CARD_PADDING, .look = canvas->look};
    area.rows = write_card(card, &measure) + 2;
    area.column = (canvas->columns - area.columns) / 2;
    area.row = card_top(area.rows, canvas->rows, focus_row);

    struct canvas inside = card_frame(canvas, area, card->title, card->colour);
    write_card(card, &inside);
}

struct level_title level_title(const struct level *level, const struct canvas *canvas, int columns)
{
    struct level_title title;
    const char *name = level->name[0] ? level->name : "Untitled";
    const char *bracket = strrchr(name, '(');
    size_t length = strlen(name);
    bool unfit = canvas->look.ascii || text_width(canvas, name) > columns;
    if (unfit && (unsigned char)name[0] >= 0x80 && bracket && name[length - 1] == ')')
        text_format(title.text, sizeof title.text, "%.*s", (int)strlen(bracket) - 2, bracket + 1);
    else
        text_format(title.text, sizeof title.text, "%s", name);
    return title;
}
