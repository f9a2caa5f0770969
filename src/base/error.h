/*
 * An error message and its position in a file. A function that can fail fills in its caller's
 * struct error and returns false.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/language.h"
#include "base/text.h"

/* A position in a text. Lines and columns count from 1, and columns count characters, not bytes. */
struct text_place {
    int line;
    int column;
};

/* The position of an error that concerns no particular line. Test for it by `line == 0`. */
#define NOWHERE ((struct text_place){0, 0})

/* What went wrong, and where. */
struct error {
    struct text_place place;
    /*
     * Already translated. It may quote a file, so show it through buffer_add_printable or a pen
     * (canvas/pen.h), which make control codes harmless.
     */
    char message[640];
};

/* Fills in `error`, formatting its message as printf does. */
void error_set(struct error *error, struct text_place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/*
 * Calls error_set and evaluates to false, for use as `return FAIL(...)`. It is a macro so that
 * static analysers can see the result.
 */
#define FAIL(...) (error_set(__VA_ARGS__), false)

/* Sets the error "out of memory" and evaluates to false. */
#define FAIL_MEMORY(error) FAIL(error, NOWHERE, _("out of memory"))

#endif
