#include "widgets/bars.h"

struct pen top_bar_begin(struct canvas *canvas)
{
    canvas_fill(canvas, (struct rectangle){0, 0, canvas->columns, 1}, &colour_panel);
    return (struct pen){canvas, 1, 0};
}

void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved)
{
    struct pen pen = {canvas, 1, canvas->rows - 1};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, 1}, &colour_panel);
    for (int i = 0; i < keys->count; i++) {
        if (pen.column + key_label_width(canvas, &keys->items[i]) >= canvas->columns - reserved)
            return;
        key_label_write(&pen, &keys->items[i]);
    }
}
