/*
 * Takes apart the small files of a host that have a line for each item, with one space between its
 * fields. The functions cut the text up in place. Each that takes a field moves `*line` past it,
 * and returns false if the field is missing or is not of its kind.
 */
#ifndef HOST_LINE_FIELDS_H
#define HOST_LINE_FIELDS_H

#include <time.h>

#include "host/host.h"

/* The last second of the year 9999, or the last that a time_t of 32 bits can hold. */
#define LAST_FIELD_TIME (sizeof(time_t) > 4 ? 253402300799.0 : INT32_MAX)

/*
 * Returns the next line of `*rest`, which may be NULL, without its newline. Returns NULL at the
 * end, and for a last line that has no newline, since that one may be cut short.
 */
char *line_take(char **rest);

/* Takes the next field, and returns it. It is empty at the end of the line. */
const char *field_take(char **line);

/* Takes a number from `low` to `high`. */
bool field_take_number(char **line, double low, double high, double *number);

/* Takes a time, which is written in seconds since 1970, up to LAST_FIELD_TIME. */
bool field_take_time(char **line, time_t *time);

/* Takes a hash of 64 bits, which is written as 16 hexadecimal digits. */
bool field_take_hash(char **line, uint64_t *hash);

/* Takes a player's id. "-" stands for nobody, and gives "". */
bool field_take_player(char **line, char id[ID_SIZE]);

/* Copies the rest of a line to `text`. Returns false if it is empty, too long or not printable. */
bool field_copy_rest(const char *line, char *text, size_t size);

#endif
