#include "base/csv.h"

#include <string.h>
#include <strings.h>
#include <unictype.h>

#include "base/array.h"
#include "base/utf8.h"

enum { SHORTEST_MONTH = 3 };

/* Returns whether text is an English month, or its first letters, and then a number. */
static bool reads_as_date(const char *text)
{
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    size_t letters = 0;
    while (ascii_is_letter(text[letters]))
        letters++;
    if (letters < SHORTEST_MONTH ||
        !ascii_is_digit(text[letters + strspn(text + letters, " -/.,")]))
        return false;
    for (size_t i = 0; i < COUNT_OF(months); i++) {
        if (strncasecmp(text, months[i], letters) == 0)
            return true;
    }
    return false;
}

static bool needs_apostrophe(const char *text)
{
    const char *rest = text;
    return text[0] &&
           (!uc_is_property_alphabetic(utf8_next(&rest, text + strlen(text))) ||
            strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0 || reads_as_date(text));
}

void csv_add_text(struct buffer *csv, const char *text)
{
    buffer_add_text(csv, "\"");
    for (const char *next = text; *next; next++) {
        if ((next == text || next[-1] == ';') && needs_apostrophe(next))
            buffer_add_text(csv, "'");
        if (*next == '"')
            buffer_add_text(csv, "\"");
        buffer_add(csv, next, 1);
    }
    buffer_add_text(csv, "\"");
}
