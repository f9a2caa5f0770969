#include "widgets/card.h"

#include "base/geometry.h"
#include "widgets/medal.h"
#include "widgets/scroll.h"

enum { CARD_COLUMNS = 72, CARD_PADDING = 2, NARROWEST_BESIDE_MEDAL = 48 };

struct card card_new(const struct bindings *bindings, const char *title,
                     const struct colour *colour)
{
    return (struct card){.title = title, .colour = colour, .table = {bindings}, .keys = {bindings}};
}

void card_add(struct card *card, const struct colour *colour, const char *text)
{
    if (!text || !text[0] || card->paragraph_count == CARD_MAX_PARAGRAPHS)
        return;
    card->paragraphs[card->paragraph_count].text = text;
    card->paragraphs[card->paragraph_count++].colour = colour;
}

/* Writes a card's contents. It is a text_writer, whose context is the card. */
static void write_card(const void *context, struct pen *pen)
{
    const struct card *card = context;
    for (int i = 0; i < card->paragraph_count; i++)
        pen_paragraph(pen, card->paragraphs[i].colour, card->paragraphs[i].text);
    if (card->table.count > 0) {
        pen->row += card->paragraph_count > 0;
        key_list_draw_table(pen, &card->table);
    }
    if (card->keys.count > 0) {
        pen->row += card->paragraph_count > 0 || card->table.count > 0;
        key_list_draw_wrapped(pen, &card->keys);
    }
    if (card->footnote)
        pen_lines(pen, &colour_text, card->footnote);
}

/* Returns the top row for a card of `rows` rows, on a canvas of `room` rows. */
static int card_top(int rows, int room, int focus_row)
{
    if (focus_row == NO_FOCUS)
        return max_int((room - rows) / 2, 0);
    return focus_row >= room / 2 ? 0 : max_int(room - rows, 0);
}

struct rectangle card_area(const struct canvas *canvas, int columns, int rows)
{
    columns = min_int(columns, canvas->columns);
    rows = min_int(rows, canvas->rows);
    return rectangle_at((canvas->columns - columns) / 2, (canvas->rows - rows) / 2, columns, rows);
}

struct canvas card_frame(struct canvas *canvas, struct rectangle area, const char *title,
                         const struct colour *colour)
{
    int columns = area.columns - 2 * CARD_PADDING;
    canvas_fill(canvas, area, &colour_panel);
    canvas_border(canvas, area, BORDER_ROUND, colour);
    struct pen pen = {canvas, area.column + CARD_PADDING, area.row};
    pen_write(&pen, colour, " ");
    pen_write_within(&pen, colour, title, columns - 2);
    pen_write(&pen, colour, " ");
    return canvas_part(
        canvas, rectangle_at(area.column + CARD_PADDING, area.row + 1, columns, area.rows - 2));
}

void card_draw(const struct card *card, struct canvas *canvas, int focus_row)
{
    struct rectangle area = {.columns = min_int(CARD_COLUMNS, canvas->columns)};
    bool has_medal = medal_has_picture(card->medal, canvas->look);
    int columns = area.columns - 2 * CARD_PADDING;
    int beside = has_medal && columns >= NARROWEST_BESIDE_MEDAL ? MEDAL_COLUMNS + CARD_PADDING : 0;
    int rows = max_int(scroll_measure(canvas, columns - beside, write_card, card),
                       beside ? MEDAL_ROWS : 0);
    int above = has_medal && !beside && rows + MEDAL_ROWS + 2 <= canvas->rows ? MEDAL_ROWS : 0;
    area.rows = min_int(above + rows + 2, canvas->rows);
    area.column = (canvas->columns - area.columns) / 2;
    area.row = card_top(area.rows, canvas->rows, focus_row);
    struct canvas inside = card_frame(canvas, area, card->title, card->colour);
    struct canvas text =
        canvas_part(&inside, rectangle_at(beside, above, inside.columns, inside.rows));
    if (beside || above)
        medal_draw(&inside, beside ? 0 : (columns - MEDAL_COLUMNS) / 2, 0, card->medal);
    canvas_focus(&text, 0, 0);
    scroll_draw(&text, write_card, card);
}
