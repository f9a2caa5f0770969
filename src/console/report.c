#include "console/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "console/user_locale.h"
#include "core/excerpt.h"

enum {
    LONGEST_REPORT = 4600,  /* in bytes; a message may hold a whole path */
    OUTPUT_BLOCK = 1 << 16, /* how many bytes output_flush_if_full lets gather */
    EXCERPT_COLUMNS = 68,
};

/* Prints `prefix` and `text` as a line on standard error. Returns EXIT_ERROR. */
static int write_line(const char *prefix, const char *text)
{
    struct buffer line = {0};
    buffer_add_printable(&line, text);
    /* If standard error fails, only the exit status can show that something went wrong. */
    (void)fprintf(stderr, "%s%s\n", prefix, line.failed ? _("out of memory") : buffer_text(&line));
    buffer_free(&line);
    return EXIT_ERROR;
}

int report(const char *format, ...)
{
    char text[LONGEST_REPORT];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    return write_line("shadechase: ", text);
}

int report_in_file(const char *name, const struct error *error)
{
    if (error->place.line == 0)
        return report("%s: %s", name, error->message);
    char text[LONGEST_REPORT];
    text_format(text, sizeof text, "%s:%d:%d: %s", name, error->place.line, error->place.column,
                error->message);
    return write_line("", text);
}

void report_excerpt(const char *bytes, size_t size, struct text_place place)
{
    struct buffer text = {0};
    user_locale_force_utf8(); /* for the widths of characters */
    excerpt_write(bytes, size, place, EXCERPT_COLUMNS, "    ", &text);
    (void)fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

/*
 * Writes `text` to standard output, with \xNN for each byte that could control a terminal. Returns
 * false on failure.
 */
static bool write_printable(const struct buffer *text)
{
    const char *unwritten = buffer_text(text);
    const char *end = unwritten + text->length;
    for (const char *next = unwritten; next < end;) {
        const char *start = next;
        /* Nearly all output is ASCII, which needs no decoding. */
        if ((*next >= ' ' && *next <= '~') || *next == '\n' || *next == '\t') {
            next++;
        } else if (!utf8_is_printable(utf8_next(&next, end))) {
            size_t length = (size_t)(start - unwritten);
            if (fwrite(unwritten, 1, length, stdout) != length ||
                printf("\\x%02X", (unsigned char)*start) < 0)
                return false;
            /* The character's other bytes are invalid alone, so they are spelt out in turn. */
            unwritten = next = start + 1;
        }
    }
    size_t length = (size_t)(end - unwritten);
    return fwrite(unwritten, 1, length, stdout) == length;
}

bool output_flush(struct buffer *text)
{
    if (text->failed) {
        report(_("out of memory"));
        return false;
    }
    if (!write_printable(text) || fflush(stdout) != 0) {
        report(_("cannot write the output: %s"), strerror(errno));
        return false;
    }
    buffer_truncate(text, 0);
    return true;
}

bool output_flush_if_full(struct buffer *text)
{
    return (!text->failed && text->length < OUTPUT_BLOCK) || output_flush(text);
}

int output_finish(struct buffer *text)
{
    bool written = output_flush(text);
    buffer_free(text);
    return written ? EXIT_SUCCESS : EXIT_ERROR;
}
