/* Slices of a text that know their line and column, so that an error can point at any of them. */
#ifndef PLAN_SPAN_H
#define PLAN_SPAN_H

#include <stdint.h>

#include "base/error.h"

/*
 * A slice of a text that it does not own. The text is valid UTF-8 with \n line ends, as
 * encoding_normalise leaves it.
 */
struct span {
    const char *start;
    const char *end;         /* just past the last byte; there need be no NUL there */
    struct text_place place; /* of `start` */
};

/* Returns how many bytes of the span a message should quote: whole characters, up to 40 bytes. */
int span_quoted_length(struct span span);

/* Expands to the two arguments of a "%.*s" that quotes the span, or its start if it is long. */
#define SPAN_QUOTE(span) span_quoted_length(span), (span).start

/* Returns a span over a whole string, starting at line 1, column 1. */
struct span span_of(const char *text);

/* Returns the length in bytes. */
static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

/* Returns whether the span has no bytes. */
static inline bool span_is_empty(struct span span)
{
    return span.start == span.end;
}

/* Returns whether the span equals `word`, ignoring ASCII case. */
bool span_is(struct span span, const char *word);

/* Returns whether the span starts with `prefix`, ignoring ASCII case. */
bool span_starts_with(struct span span, const char *prefix);

/* Returns whether `character` occurs in the span. */
bool span_contains(struct span span, char character);

/* Returns the span without the spaces and tabs at either end. */
struct span span_trim(struct span span);

/* Returns the span without the spaces and tabs at its end. */
struct span span_trim_end(struct span span);

/* Removes the first character from `*rest`, which must not be empty, and returns it. */
uint32_t span_take_character(struct span *rest);

/* Removes and returns the longest prefix of `*rest` that is made of the ASCII `characters`. */
struct span span_take_while(struct span *rest, const char *characters);

/*
 * Removes and returns the longest prefix of `*rest` that has none of the ASCII `characters`. Takes
 * everything if none of them occurs.
 */
struct span span_take_until(struct span *rest, const char *characters);

/* Removes the first line and its \n from `*rest`, and returns the line without the \n. */
struct span span_take_line(struct span *rest);

/* Removes `character` from the front of `*rest` if it is there, and returns true if so. */
bool span_take(struct span *rest, char character);

/*
 * Parses the whole span as a decimal number, with a point or a comma. Returns false if the span is
 * not a number, but may still overwrite `*number`. A number too large for a double gives an
 * infinity.
 */
bool span_to_number(struct span span, double *number);

/*
 * Writes a character's name for a message into `text`: "tab", 'x' for ASCII, U+043E 'о' for others,
 * which may look like ASCII, and only the number for one that cannot be printed.
 */
void describe_character(uint32_t character, char *text, size_t size);

#endif
