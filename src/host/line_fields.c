#include "host/line_fields.h"

#include <stdlib.h>
#include <string.h>

#include "host/accounts/identity.h"

enum { HASH_DIGITS = 16 };

char *line_take(char **rest)
{
    char *line = *rest;
    char *end = line ? strchr(line, '\n') : NULL;
    if (!end)
        return NULL;
    *end = '\0';
    *rest = end + 1;
    return line;
}

const char *field_take(char **line)
{
    char *field = *line;
    *line += strcspn(field, " ");
    if (**line)
        *(*line)++ = '\0';
    return field;
}

bool field_take_number(char **line, double low, double high, double *number)
{
    const char *field = field_take(line);
    char *end = NULL;
    *number = strtod(field, &end);
    return end != field && !*end && *number >= low && *number <= high;
}

bool field_take_time(char **line, time_t *time)
{
    double seconds = 0;
    bool is_time = field_take_number(line, 0, LAST_FIELD_TIME, &seconds);
    *time = is_time ? (time_t)seconds : 0;
    return is_time;
}

bool field_take_hash(char **line, uint64_t *hash)
{
    const char *field = field_take(line);
    char *end = NULL;
    *hash = strtoull(field, &end, 16);
    return end == field + HASH_DIGITS && !*end;
}

bool field_take_player(char **line, char id[ID_SIZE])
{
    const char *field = field_take(line);
    bool is_id = identity_is_valid(field);
    text_format(id, ID_SIZE, "%s", is_id ? field : "");
    return is_id || strcmp(field, "-") == 0;
}

bool field_copy_rest(const char *line, char *text, size_t size)
{
    bool is_fit = line[0] && strlen(line) < size && text_is_printable(line);
    text_format(text, size, "%s", is_fit ? line : "");
    return is_fit;
}
