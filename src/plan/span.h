/* A stretch of a text that knows its place, so that any part of it can be blamed exactly. */
#ifndef PLAN_SPAN_H
#define PLAN_SPAN_H

#include <stdint.h>

#include "base/error.h"

/* The text is valid UTF-8 with \n line ends, as encoding_normalise leaves it. */
struct span {
    const char *start;
    const char *end;
    struct place place; /* of `start` */
};

/* The arguments for quoting a span with "%.*s", cut to a length that suits a message. */
#define SPAN_QUOTE(span) span_quoted_length(span), (span).start

struct span span_of(const char *text);
int span_quoted_length(struct span span);

static inline size_t span_length(struct span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(struct span span)
{
    return span.start == span.end;
}

/* Compares without regard to ASCII case. */
bool span_is(struct span span, const char *word);
bool span_starts_with(struct span span, const char *prefix);
bool span_holds(struct span span, char character);

/* Without the spaces and tabs at both ends, or at the end only. */
struct span span_trim(struct span span);
struct span span_trim_end(struct span span);

/* These consume the front of `*rest` and return what they took. */
uint32_t span_take_character(struct span *rest);
struct span span_take_while(struct span *rest, const char *characters);
struct span span_take_until(struct span *rest, const char *characters);
struct span span_take_line(struct span *rest); /* consumes the line end, but does not return it */
bool span_take(struct span *rest, char character);

/* Reads a whole span as a decimal number, with a point or a comma. */
bool span_to_number(struct span span, double *number);

/* Names a character for a message: 'x', or U+043E 'о' where looks could deceive. */
void describe_character(uint32_t character, char *text, size_t size);

#endif
