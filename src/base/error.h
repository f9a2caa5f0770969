/* What went wrong and where, carried up to whoever can show it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/language.h"
#include "base/text.h"

/* A place in a text, counted in characters from 1. Line 0 is no place. */
struct place {
    int line;
    int column;
};

#define NOWHERE ((struct place){0, 0})

struct error {
    struct place place;
    char message[640]; /* may quote a file: show it through buffer_add_printable or a pen */
};

void error_set(struct error *error, struct place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* For `return FAIL(...)`. These are macros so that analysers can see the result. */
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_MEMORY(error) FAIL(error, NOWHERE, _("out of memory"))

#endif
