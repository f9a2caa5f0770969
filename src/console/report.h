/*
 * Writes a command's error messages to standard error, and its results to standard output. A
 * command builds its results in a buffer, so that a lack of memory or a failed write is checked in
 * one place.
 */
#ifndef CONSOLE_REPORT_H
#define CONSOLE_REPORT_H

#include "base/buffer.h"
#include "base/error.h"

/* The program's exit statuses, besides EXIT_SUCCESS. */
enum {
    EXIT_UNWINNABLE = 1, /* a level is proven to have no solution */
    EXIT_ERROR = 2,      /* bad usage, a bad file, an unusable terminal, or any other failure */
    EXIT_GAVE_UP = 3,    /* the solver found no solution, but did not rule one out */
};

/*
 * Prints "shadechase: " and the message as one line on standard error, free of control codes.
 * Returns EXIT_ERROR.
 */
int report(const char *format, ...) PRINTF_LIKE(1, 2);

/*
 * Prints an error in the file `name` on standard error, as "name:line:column: message". An error
 * without a line is printed as by report. Returns EXIT_ERROR.
 */
int report_in_file(const char *name, const struct error *error);

/*
 * Prints the line of `bytes` that `place` is in on standard error, with a mark under the place. It
 * is meant to follow report_in_file. It also sets LC_CTYPE to UTF-8.
 */
void report_excerpt(const char *bytes, size_t size, struct text_place place);

/*
 * Writes `text` to standard output and empties `text`. It may quote a file, so each byte of a
 * control code other than a tab or a line end is written as \xNN. If the write fails, or the buffer
 * has run out of memory, reports that and returns false, with `text` unchanged.
 */
bool output_flush(struct buffer *text);

/*
 * Calls output_flush if `text` holds 64 KiB or has run out of memory. Returns false if that fails.
 */
bool output_flush_if_full(struct buffer *text);

/*
 * Writes the last of a command's output with output_flush, and frees `text`. Returns EXIT_SUCCESS
 * or EXIT_ERROR.
 */
int output_finish(struct buffer *text);

#endif
