#include "console/columns.h"

#include <stdlib.h>
#include <uniwidth.h>

#include "base/geometry.h"

void column_pad(struct buffer *text, const char *words, int width, const char *gap)
{
    struct buffer shown = {0};
    buffer_add_printable(&shown, words);
    int padding =
        max_int(abs(width) - u8_strwidth((const uint8_t *)buffer_text(&shown), "UTF-8"), 0);
    buffer_format(text, "%*s%s%*s%s", width > 0 ? padding : 0, "", buffer_text(&shown),
                  width < 0 ? padding : 0, "", gap);
    text->failed |= shown.failed;
    buffer_free(&shown);
}

void column_add(struct buffer *text, const char *words, int width)
{
    column_pad(text, words, -width, "  ");
}
