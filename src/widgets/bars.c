#include "widgets/bars.h"

/* In a bar narrower than this, keys of low priority get only the room that all others leave. */
enum { TIGHT_COLUMNS = 56 };

struct pen top_bar_begin(struct canvas *canvas)
{
    canvas_fill(canvas, rectangle_at(0, 0, canvas->columns, 1), &colour_panel);
    return (struct pen){canvas, 1, 0};
}

/*
 * Marks keys as `shown`, in order, until one does not fit in `room` columns. It considers only keys
 * whose priority has its bit set in `priorities`. Returns the room that is left.
 */
static int fit_keys(const struct canvas *canvas, const struct key_list *keys, unsigned priorities,
                    int room, bool *shown)
{
    for (int i = 0; i < keys->count; i++) {
        if (shown[i] || !(priorities & 1U << keys->items[i].priority))
            continue;
        int wanted = key_label_width(canvas, &keys->items[i]) + KEY_LABEL_GAP;
        if (wanted > room)
            break;
        room -= wanted;
        shown[i] = true;
    }
    return room;
}

static void choose_keys(const struct canvas *canvas, const struct key_list *keys, int room,
                        bool *shown)
{
    unsigned low = 1U << KEY_PRIORITY_LOW;
    unsigned normal = 1U << KEY_PRIORITY_NORMAL | (room < TIGHT_COLUMNS ? 0 : low);
    room = fit_keys(canvas, keys, 1U << KEY_PRIORITY_HIGH, room, shown);
    room = fit_keys(canvas, keys, normal, room, shown);
    fit_keys(canvas, keys, low, room, shown);
}

void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved)
{
    struct pen pen = {canvas, 1, canvas->rows - 1};
    bool shown[KEY_LIST_MAX] = {false};
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, 1), &colour_panel);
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
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, measure.row), &colour_panel);
    key_list_draw_wrapped(&pen, keys);
    canvas->frame_info->bar_rows = measure.row;
    return measure.row;
}
