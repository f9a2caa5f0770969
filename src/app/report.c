#include "app/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/charset.h"
#include "base/utf8.h"
#include "canvas/canvas.h"
#include "plan/encoding.h"
#include "plan/span.h"

enum { LONGEST_REPORT = 4600, OUTPUT_BLOCK = 1 << 16, EXCERPT_BEFORE = 48, EXCERPT_AFTER = 20 };

static int write_line(const char *prefix, const char *text)
{
    struct buffer line = {0};
    buffer_add_printable(&line, text);
    /* If standard error fails, the exit status is all that is left to say it. */
    (void)fprintf(stderr, "%s%s\n", prefix, line.failed ? "out of memory" : buffer_text(&line));
    buffer_free(&line);
    return EXIT_TROUBLE;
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

/* Returns how many cells come before the marked column. */
static int write_excerpt(struct span line, int column, struct buffer *text)
{
    int cells = 0;
    if (column > EXCERPT_BEFORE + 1) {
        buffer_add_text(text, "...");
        cells = (int)text->length;
    }
    while (!span_is_empty(line) && line.place.column <= column + EXCERPT_AFTER) {
        int own = line.place.column;
        uint32_t character = span_take_character(&line);
        if (own < column - EXCERPT_BEFORE)
            continue;
        if (!utf8_is_printable(character))
            character = character == '\t' ? ' ' : '?';
        buffer_add_character(text, character);
        if (own < column)
            cells += abs(glyph_width(character));
    }
    buffer_add_text(text, span_is_empty(line) ? "" : "...");
    return cells;
}

void report_excerpt(const char *bytes, size_t size, struct place place)
{
    struct buffer whole = {0};
    struct buffer text = {0};
    if (size <= FILE_MAX_BYTES)
        encoding_mend(bytes, size, &whole);
    struct span rest = span_of(buffer_text(&whole));
    while (!span_is_empty(rest) && rest.place.line < place.line)
        span_take_line(&rest);
    if (rest.place.line == place.line && !span_is_empty(rest)) {
        charset_force_utf8(); /* for the widths of characters */
        int cells = write_excerpt(span_take_line(&rest), place.column, &text);
        (void)fprintf(stderr, "    %s\n    %*s^\n", buffer_text(&text), cells, "");
    }
    buffer_free(&text);
    buffer_free(&whole);
}

bool output(struct buffer *text)
{
    if (text->failed) {
        report("out of memory");
        return false;
    }
    if (fwrite(buffer_text(text), 1, text->length, stdout) != text->length || fflush(stdout) != 0) {
        report("cannot write the output: %s", strerror(errno));
        return false;
    }
    buffer_truncate(text, 0);
    return true;
}

bool output_when_full(struct buffer *text)
{
    return (!text->failed && text->length < OUTPUT_BLOCK) || output(text);
}

int output_last(struct buffer *text)
{
    bool written = output(text);
    buffer_free(text);
    return written ? EXIT_SUCCESS : EXIT_TROUBLE;
}
