#include "widgets/page.h"

#include "base/geometry.h"

enum { PAGE_MAX_COLUMNS = 124, PAGE_MAX_ROWS = 34 };

struct rectangle page_area(const struct canvas *canvas)
{
    int columns = min_int(canvas->columns - 2, PAGE_MAX_COLUMNS);
    int rows = min_int(canvas->rows - 2, PAGE_MAX_ROWS);
    return (struct rectangle){(canvas->columns - columns) / 2, (canvas->rows - rows) / 2, columns,
                              rows};
}
