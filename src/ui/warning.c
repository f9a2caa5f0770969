#include "ui/warning.h"

#include "base/geometry.h"
#include "widgets/scroll.h"

/* For this many milliseconds, a warning cannot be dismissed. */
enum { READING_TIME = 1500 };

void warning_set(struct warning *warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(warning->text, sizeof warning->text, format, arguments);
    va_end(arguments);
    warning->since = NEVER;
}

bool warning_update(struct warning *warning, milliseconds now)
{
    bool is_new = warning->since == NEVER;
    warning->since = earlier(warning->since, now);
    return is_new;
}

void warning_dismiss(struct warning *warning, milliseconds now)
{
    if (now - READING_TIME >= warning->since)
        warning->text[0] = '\0';
}

static void write_warning(const void *warning, struct pen *pen)
{
    pen->column = 1;
    pen_lines(pen, &colour_dark_text, ((const struct warning *)warning)->text);
}

void warning_draw(const struct warning *warning, struct canvas *canvas)
{
    if (!warning->text[0])
        return;
    int room = canvas->rows - canvas->frame_info->bar_rows;
    int rows = min_int(scroll_measure(canvas, canvas->columns, write_warning, warning), room);
    struct canvas area = canvas_part(canvas, rectangle_at(0, room - rows, canvas->columns, rows));
    canvas_clear(&area, &colour_note);
    scroll_draw(&area, write_warning, warning);
}
