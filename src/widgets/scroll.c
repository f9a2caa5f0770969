#include "widgets/scroll.h"

#include "base/geometry.h"
#include "base/language.h"
#include "input/menu_keys.h"
#include "widgets/key_list.h"

int scroll_measure(const struct canvas *canvas, int columns, text_writer *write,
                   const void *context)
{
    struct canvas no_cells = canvas_for_measuring(canvas, columns);
    struct pen pen = {&no_cells, 0, 0};
    write(context, &pen);
    return pen.row;
}

static void write_key(struct pen *pen, const char *keys, const char *label)
{
    struct key_label entry = key_label_new(keys, label);
    key_label_write(pen, &entry);
}

void scroll_draw(struct canvas *area, text_writer *write, const void *context)
{
    int rows = scroll_measure(area, area->columns, write, context);
    if (rows <= area->rows || area->rows < 2 || !area->frame_info) {
        write(context, &(struct pen){area, 0, 0});
        return;
    }
    struct scroll *scroll = &area->frame_info->scroll;
    struct canvas window = *area;
    struct pen pen = {area, 0, --window.rows};
    window.scrolls = true;
    scroll->page = window.rows;
    scroll->hidden = rows - window.rows;
    scroll->first = min_int(scroll->first, scroll->hidden);
    write(context, &(struct pen){&window, 0, -scroll->first});
    if (scroll->first < scroll->hidden)
        write_key(&pen, "PgDn", _("more ↓"));
    if (scroll->first > 0)
        write_key(&pen, "PgUp", _("back ↑"));
}

bool scroll_handle_key(struct scroll *scroll, key_code key)
{
    int rows = (key == KEY_WHEEL_DOWN) - (key == KEY_WHEEL_UP);
    if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        rows = key == KEY_PAGE_UP ? -scroll->page : scroll->page;
    else if (scroll->by_arrows)
        rows += key_step_in_list(key);
    if (rows == 0 || scroll->hidden == 0)
        return false;
    scroll->first = clamp_int(scroll->first + rows, 0, scroll->hidden);
    return true;
}
