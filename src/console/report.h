/* Standard output and standard error, for commands. */
#ifndef CONSOLE_REPORT_H
#define CONSOLE_REPORT_H

#include "base/buffer.h"
#include "base/error.h"

/* Trouble is bad usage, a bad file or an unusable terminal. */
enum { EXIT_UNWINNABLE = 1, EXIT_TROUBLE = 2, EXIT_GAVE_UP = 3 };

/* These write one line, free of control codes, to standard error, and return EXIT_TROUBLE. */
int report(const char *format, ...) PRINTF_LIKE(1, 2);
int report_in_file(const char *name, const struct error *error);

/* Follows report_in_file with the line itself, and a mark under the place. */
void report_excerpt(const char *bytes, size_t size, struct text_place place);

/* Writes the text to standard output and empties it. Reports a failure, and returns false. */
bool output(struct buffer *text);

/* The same, but only once there is enough to be worth a write. */
bool output_when_full(struct buffer *text);

/* The same, for a command's last words: frees the text, and returns the exit status. */
int output_last(struct buffer *text);

#endif
