#include "widgets/page.h"

#include "base/geometry.h"

enum { PAGE_MAX_ROWS = 34 };

struct rectangle page_area(const struct canvas *canvas, int bar_rows, int columns)
{
    int room = canvas->rows - 1 - bar_rows;
    int rows = min_int(room, PAGE_MAX_ROWS);
    columns = min_int(canvas->columns - 2, columns);
    return rectangle_at((canvas->columns - columns) / 2, 1 + (room - rows) / 2, columns, rows);
}
