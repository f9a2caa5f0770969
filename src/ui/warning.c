#include "ui/warning.h"

enum { READING_TIME = 1500 };

void warning_set(struct warning *warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(warning->text, sizeof warning->text, format, arguments);
    va_end(arguments);
    warning->since = NEVER;
}

bool warning_tend(struct warning *warning, milliseconds now)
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

void warning_draw(const struct warning *warning, struct canvas *canvas)
{
    if (!warning->text[0])
        return;
    struct pen measure = {&(struct canvas){.columns = canvas->columns, .look = canvas->look}, 1, 0};
    pen_lines(&measure, &colour_ink, warning->text);
    struct pen pen = {canvas, 1, canvas->rows - 1 - measure.row};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, measure.row}, &colour_note);
    pen_lines(&pen, &colour_ink, warning->text);
}
