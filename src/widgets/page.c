#include "widgets/page.h"

#include "base/geometry.h"

/* The height of a page in a tall terminal, and how much of it may be needed beside a list. */
enum { PAGE_ROWS = 34, ROWS_AROUND_LIST = 12 };

struct rectangle page_area(const struct canvas *canvas, int bar_rows, int columns)
{
    return page_area_with_list(canvas, bar_rows, columns, 0);
}

struct rectangle page_area_with_list(const struct canvas *canvas, int bar_rows, int columns,
                                     int entries)
{
    int room = canvas->rows - 1 - bar_rows;
    int rows = min_int(room, max_int(PAGE_ROWS, entries + ROWS_AROUND_LIST));
    columns = min_int(canvas->columns - 2, columns);
    return rectangle_at((canvas->columns - columns) / 2, 1 + (room - rows) / 2, columns, rows);
}
