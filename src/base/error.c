#include "base/error.h"

void error_set(struct error *error, struct text_place place, const char *format, ...)
{
    error->place = place;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}
