#include "widgets/list.h"

#include "canvas/pen.h"
#include "input/menu_keys.h"

enum { PAGING_STEP = 10, HEADING_INDENT = 2 };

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

static const char *heading_of(const struct list *list, int index)
{
    return list->heading ? list->heading(list->context, index) : NULL;
}

/* Returns the height of an entry together with its heading. */
static int rows_of(const struct list *list, int index)
{
    return list->entry_rows + (heading_of(list, index) != NULL);
}

/* Returns the canvas's row on which a visible entry starts, below its heading. */
static int row_of(const struct list *list, int index)
{
    int row = list->area.row - list->entry_rows;
    for (int i = list->first_shown; i <= index; i++)
        row += rows_of(list, i);
    return row;
}

bool list_click(struct list *list, int column, int row)
{
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct rectangle entry =
            rectangle_at(list->area.column, row_of(list, i), list->area.columns, list->entry_rows);
        if (rectangle_contains(entry, column, row)) {
            list->chosen = i;
            return true;
        }
    }
    return false;
}

/* Returns the first entry to show so that `last` just fits in `rows`; `last` itself at the most. */
static int first_that_fits(const struct list *list, int last, int rows)
{
    int first = last;
    for (rows -= rows_of(list, last); first > 0 && rows >= rows_of(list, first - 1);)
        rows -= rows_of(list, --first);
    return first;
}

void list_lay_out(struct list *list, struct rectangle area, int entry_rows)
{
    list->entry_rows = entry_rows;
    list->area = area;
    list->area.rows = list->shown = 0;
    if (list->count == 0)
        list->first_shown = 0;
    else
        list->first_shown =
            clamp_int(list->first_shown, first_that_fits(list, list->chosen, area.rows),
                      min_int(list->chosen, first_that_fits(list, list->count - 1, area.rows)));
    for (int i = list->first_shown;
         i < list->count && list->area.rows + rows_of(list, i) <= area.rows; i++) {
        list->area.rows += rows_of(list, i);
        list->shown++;
    }
}

void list_draw_headings(const struct list *list, struct canvas *canvas)
{
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct pen pen = {canvas, list->area.column + HEADING_INDENT, row_of(list, i) - 1};
        if (!heading_of(list, i))
            continue;
        int end = list->area.column + list->area.columns - 1;
        pen_write_within(&pen, &colour_note, heading_of(list, i), end - pen.column);
        pen.column++;
        pen_repeat(&pen, &colour_faint, U'─', end - pen.column);
    }
}

struct canvas list_entry_canvas(const struct list *list, const struct canvas *canvas, int index)
{
    int row = row_of(list, index);
    struct canvas entry = canvas_part(
        canvas, rectangle_at(list->area.column, row, list->area.columns, list->entry_rows));
    if (index == list->chosen && entry.frame_info) {
        canvas_focus(&entry, 0, 0);
        entry.frame_info->has_list = true;
    }
    return entry;
}

void list_mark_chosen(struct canvas *entry)
{
    canvas_clear(entry, &colour_selection);
    pen_write(&(struct pen){entry}, &colour_strong, "►");
}
