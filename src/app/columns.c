#include "app/columns.h"

#include <uniwidth.h>

void column_add(struct buffer *text, const char *words, int width)
{
    size_t start = text->length;
    buffer_add_printable(text, words);
    int used = u8_strwidth((const uint8_t *)buffer_text(text) + start, "UTF-8");
    buffer_format(text, "%*s  ", used < width ? width - used : 0, "");
}
