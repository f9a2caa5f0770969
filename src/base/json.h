/*
 * Appends JSON to a buffer, and places the commas. In every function, `name` is the name of an
 * object's member, or NULL for an element of an array and for the outermost value. Names are not
 * escaped.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"
#include "base/geometry.h"

/* Begins an object or an array. `bracket` is '{' or '['. */
void json_open(struct buffer *json, const char *name, char bracket);

/* Ends an object or an array. `bracket` is '}' or ']'. */
void json_close(struct buffer *json, char bracket);

/* Writes a whole number. */
void json_integer(struct buffer *json, const char *name, long value);

/* Writes true or false. */
void json_boolean(struct buffer *json, const char *name, bool value);

/* Writes a finite number, with enough digits to read back the same double. */
void json_number(struct buffer *json, const char *name, double value);

/* Writes a number of at most 15 digits, rounded to thousandths. It is quicker than json_number. */
void json_rounded(struct buffer *json, const char *name, double value);

/* Writes a point as an object with `x` and `y`, each as json_rounded does. */
void json_point(struct buffer *json, const char *name, struct vector point);

/* Writes `length` bytes as a string, just as json_string does. */
void json_text(struct buffer *json, const char *name, const char *text, size_t length);

/*
 * Writes a string, or null if `value` is NULL. Control codes are escaped and invalid UTF-8 becomes
 * U+FFFD, so any bytes give valid JSON.
 */
void json_string(struct buffer *json, const char *name, const char *value);

#endif
