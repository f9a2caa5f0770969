#include "widgets/bars.h"

enum { TIGHT_COLUMNS = 56 };

struct pen top_bar_begin(struct canvas *canvas)
{
    canvas_fill(canvas, (struct rectangle){0, 0, canvas->columns, 1}, &colour_panel);
    return (struct pen){canvas, 1, 0};
}

static int room_for(const struct canvas *canvas, const struct key_label *entry)
{
    return key_label_width(canvas, entry) + KEY_LABEL_GAP;
}

/* The vital keys come first. Of the others, as many are kept from the start as there is room for.
 */
static void choose_keys(const struct canvas *canvas, const struct key_list *keys, int room,
                        bool *shown)
{
    int spare = room;
    for (int i = 0; i < keys->count; i++) {
        shown[i] = keys->items[i].need == NEED_VITAL && room_for(canvas, &keys->items[i]) <= spare;
        spare -= shown[i] ? room_for(canvas, &keys->items[i]) : 0;
    }
    for (int i = 0; i < keys->count && spare >= 0; i++) {
        if (shown[i] || (keys->items[i].need == NEED_LEAST && room < TIGHT_COLUMNS))
            continue;
        spare -= room_for(canvas, &keys->items[i]);
        shown[i] = spare >= 0;
    }
}

void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved)
{
    struct pen pen = {canvas, 1, canvas->rows - 1};
    bool shown[KEY_LIST_MAX];
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, 1}, &colour_panel);
    choose_keys(canvas, keys, canvas->columns - reserved, shown);
    for (int i = 0; i < keys->count; i++) {
        if (shown[i])
            key_label_write(&pen, &keys->items[i]);
    }
}

int key_bar_draw_all(struct canvas *canvas, const struct key_list *keys)
{
    struct pen measure = {&(struct canvas){.columns = canvas->columns, .look = canvas->look}, 1, 0};
    key_list_draw_wrapped(&measure, keys);
    struct pen pen = {canvas, 1, canvas->rows - measure.row};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, measure.row},
                &colour_panel);
    key_list_draw_wrapped(&pen, keys);
    canvas->notes->bar_rows = measure.row;
    return measure.row;
}
