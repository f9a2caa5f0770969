#include "widgets/card.h"

#include "base/geometry.h"

enum { CARD_COLUMNS = 72, CARD_PADDING = 2, PARAGRAPH_MAX_CELLS = 220 };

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
        key_list_draw_wrapped(&pen, &card->keys);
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
