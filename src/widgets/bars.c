#include "widgets/bars.h"

#include "widgets/page.h"

/* In a bar narrower than this, obvious keys get only the room that the normal ones leave. */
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
    unsigned way_back = 1U << KEY_PRIORITY_WAY_BACK;
    unsigned obvious = 1U << KEY_PRIORITY_OBVIOUS;
    unsigned normal = 1U << KEY_PRIORITY_NORMAL | way_back | (room < TIGHT_COLUMNS ? 0 : obvious);
    /* On a narrower screen, the way back would take the room of the keys to play by. */
    if (canvas->columns >= SCREEN_USUAL_COLUMNS)
        room = fit_keys(canvas, keys, way_back, room, shown);
    room = fit_keys(canvas, keys, 1U << KEY_PRIORITY_HIGH, room, shown);
    room = fit_keys(canvas, keys, normal, room, shown);
    fit_keys(canvas, keys, obvious | 1U << KEY_PRIORITY_LOW, room, shown);
}

void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int left, int right)
{
    struct pen pen = {canvas, left + 1, canvas->rows - 1};
    bool shown[KEY_LIST_MAX] = {false};
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, 1), &colour_panel);
    choose_keys(canvas, keys, canvas->columns - left - right, shown);
    for (int i = 0; i < keys->count; i++) {
        if (shown[i])
            key_label_write(&pen, &keys->items[i]);
    }
}

int key_bar_draw_all(struct canvas *canvas, const struct key_list *keys)
{
    struct canvas no_cells = canvas_for_measuring(canvas, canvas->columns);
    struct pen measure = {&no_cells, 1, 0};
    key_list_draw_wrapped(&measure, keys);
    struct pen pen = {canvas, 1, canvas->rows - measure.row};
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, measure.row), &colour_panel);
    key_list_draw_wrapped(&pen, keys);
    canvas->frame_info->bar_rows = measure.row;
    return measure.row;
}
