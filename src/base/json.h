/*
 * Writes JSON into a buffer, placing the commas. `name` is the member's name, or NULL for an
 * element of an array and for the outermost value.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

void json_open(struct buffer *json, const char *name, char bracket);
void json_close(struct buffer *json, char bracket);
void json_integer(struct buffer *json, const char *name, long value);
void json_boolean(struct buffer *json, const char *name, bool value);

/* Writes enough digits to read back the same double. The value must be finite. */
void json_number(struct buffer *json, const char *name, double value);

/* Any bytes give valid JSON that holds no control code. NULL gives null. */
void json_string(struct buffer *json, const char *name, const char *value);

#endif
