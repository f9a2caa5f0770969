#include "widgets/list.h"

#include "input/menu_keys.h"

enum { PAGING_STEP = 10 };

void list_set_count(struct list *list, int count)
{
    list->count = count;
    list->chosen = clamp_int(list->chosen, 0, max_int(count - 1, 0));
    list->shown = 0;
    list->area = (struct rectangle){0};
}

bool list_move(struct list *list, key_code key)
{
    int last = list->count - 1;
    key = key_without_num_lock(key);
    if (list->count == 0)
        return false;
    if (key == KEY_HOME || key == KEY_END)
        list->chosen = key == KEY_HOME ? 0 : last;
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        list->chosen =
            clamp_int(list->chosen + (key == KEY_PAGE_UP ? -PAGING_STEP : PAGING_STEP), 0, last);
    else if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN)
        list->chosen = clamp_int(list->chosen + (key == KEY_WHEEL_UP ? -1 : 1), 0, last);
    else if (key_step_in_list(key))
        list->chosen = (list->chosen + list->count + key_step_in_list(key)) % list->count;
    else
        return false;
    return true;
}

bool list_click(struct list *list, int column, int row)
{
    bool hit = rectangle_contains(list->area, column, row);
    if (hit)
        list->chosen = list->first_shown + (row - list->area.row) / list->entry_rows;
    return hit;
}

void list_lay_out(struct list *list, struct rectangle area, int entry_rows)
{
    list->entry_rows = entry_rows;
    list->shown = clamp_int(area.rows / entry_rows, 0, list->count);
    int first =
        clamp_int(list->first_shown, list->chosen - max_int(list->shown, 1) + 1, list->chosen);
    list->first_shown = clamp_int(first, 0, list->count - list->shown);
    list->area = area;
    list->area.rows = list->shown * entry_rows;
}

struct canvas list_entry_canvas(const struct list *list, const struct canvas *canvas, int index)
{
    int row = list->area.row + (index - list->first_shown) * list->entry_rows;
    struct canvas entry = canvas_part(
        canvas, rectangle_at(list->area.column, row, list->area.columns, list->entry_rows));
    if (index == list->chosen && entry.frame_info) {
        canvas_focus(&entry, 0, 0);
        entry.frame_info->has_list = true;
    }
    return entry;
}
