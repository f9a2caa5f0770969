#include "plan/map_rows.h"

#include <string.h>

#include "base/array.h"

#define IDENTIFIER "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$"

/* The arguments of map_rows_read, for its helpers. */
struct map_row_reader {
    struct map_rows *rows;
    const struct map_syntax *syntax;
    struct error *error;
};

static bool add_row(struct map_row_reader *reader, struct span row)
{
    struct map_rows *rows = reader->rows;
    if (rows->count == (size_t)reader->syntax->max_rows)
        return FAIL(reader->error, row.place, _("the map is too tall; the limit is %d rows"),
                    reader->syntax->max_rows);
    struct span *spans = array_reserve(rows->spans, &rows->capacity, rows->count + 1, sizeof row);
    if (!spans)
        return FAIL_MEMORY(reader->error);
    rows->spans = spans;
    rows->spans[rows->count++] = row;
    return true;
}

/*
 * Takes the next line that is no comment, without trailing white space. Returns false at the end.
 */
static bool next_line(struct span *text, struct span *line)
{
    while (!span_is_empty(*text)) {
        *line = span_trim_end(span_take_line(text));
        if (!plan_is_comment(*line))
            return true;
    }
    return false;
}

/* Returns the text without the blank lines and comments before its first row and after its last. */
static struct span without_margins(struct span text)
{
    struct span inner = {text.start, text.start, text.place};
    for (struct span line; next_line(&text, &line);) {
        if (span_is_empty(line))
            continue;
        if (span_is_empty(inner))
            inner = line;
        inner.end = line.end;
    }
    return inner;
}

/*
 * Checks that the blank line at `blank`, which was skipped, cannot have been meant as a row. That
 * is certain only if all rows have the same width and hold no space.
 */
static bool check_blank_line(struct map_row_reader *reader, struct text_place blank)
{
    const struct map_rows *rows = reader->rows;
    size_t width = 0;
    for (size_t i = 0; i < rows->count; i++) {
        struct span row = rows->spans[i];
        bool spaced = span_contains(row, ' ');
        span_take_until(&row, "");
        size_t row_width = (size_t)(row.place.column - rows->spans[i].place.column);
        if (spaced || (i > 0 && row_width != width))
            return FAIL(reader->error, blank,
                        _("this blank line could be a row of the map; expected it removed, or "
                          "written out with '%c'"),
                        reader->syntax->blank);
        width = row_width;
    }
    return true;
}

/* Removes the indentation, made of `characters`, that all rows share. */
static void unindent(struct map_rows *rows, const char *characters)
{
    struct span shared = {0};
    for (size_t i = 0; i < rows->count; i++) {
        struct span row = rows->spans[i];
        if (span_is_empty(row))
            continue;
        struct span own = span_take_while(&row, characters);
        if (!shared.start)
            shared = own;
        size_t same = 0;
        while (same < span_length(shared) && same < span_length(own) &&
               shared.start[same] == own.start[same])
            same++;
        shared.end = shared.start + same;
    }
    for (size_t i = 0; i < rows->count; i++) {
        for (size_t j = 0; j < span_length(shared) && !span_is_empty(rows->spans[i]); j++)
            span_take_character(&rows->spans[i]);
    }
}

/*
 * Returns whether spaces and blank lines are part of the map, as they are in a map from a program
 * that never uses the game's `blank` symbol.
 */
static bool draws_blanks_as_spaces(struct span text, const struct map_syntax *syntax)
{
    for (struct span line; next_line(&text, &line);) {
        if (span_contains(line, syntax->blank))
            return false;
    }
    return syntax->in_programs;
}

/* Reads a map that has one row on each line, with no quotes. */
static bool read_plain(struct map_row_reader *reader, struct span text)
{
    text = without_margins(text);
    bool spaces_count = draws_blanks_as_spaces(text, reader->syntax);
    struct text_place blank = NOWHERE;
    for (struct span line; next_line(&text, &line);) {
        if (spaces_count || !span_is_empty(line)) {
            if (!add_row(reader, line))
                return false;
        } else if (!blank.line) {
            blank = line.place;
        }
    }
    unindent(reader->rows, spaces_count ? "\t" : " \t");
    return !blank.line || check_blank_line(reader, blank);
}

/* Checks that only comments and closing punctuation follow a pasted map. */
static bool check_nothing_follows(struct map_row_reader *reader, struct span rest)
{
    for (struct span line; next_line(&rest, &line);) {
        span_take_while(&line, " \t,;])");
        if (!span_is_empty(line))
            return FAIL(reader->error, line.place,
                        _("'%.*s' follows the map; expected nothing more"), SPAN_QUOTE(line));
    }
    return true;
}

/* Reads a map that is one JavaScript template string. */
static bool read_between_backticks(struct map_row_reader *reader, struct span text)
{
    struct text_place opening = text.place;
    span_take(&text, '`');
    struct span inside = span_take_until(&text, "`");
    if (!span_take(&text, '`'))
        return FAIL(reader->error, opening,
                    _("this ` is never closed; expected another after the map"));
    struct span code = inside;
    span_take_until(&code, "$");
    if (span_starts_with(code, SCRIPT_INTERPOLATION))
        return FAIL(reader->error, code.place,
                    _("the program works out a part of this map; expected every row written out"));
    return check_nothing_follows(reader, text) && read_plain(reader, inside);
}

static bool starts_with_quote(struct span text)
{
    return span_starts_with(text, "\"") || span_starts_with(text, "'");
}

/* Reads a map that is a list of quoted rows. Each row may have brackets of its own. */
static bool read_quoted(struct map_row_reader *reader, struct span text)
{
    for (;;) {
        bool has_own_list = span_contains(span_take_while(&text, " \t\n,["), '[');
        if (span_starts_with(text, ";")) {
            span_take_line(&text);
            continue;
        }
        if (!starts_with_quote(text) && reader->rows->count == 0 && !span_is_empty(text) &&
            *text.start != ']') {
            struct span item = span_take_line(&text);
            return FAIL(reader->error, item.place,
                        _("'%.*s' is no row of a map; expected each row written out, in quotes"),
                        SPAN_QUOTE(item));
        }
        if (!starts_with_quote(text))
            return check_nothing_follows(reader, text);
        char quote = (char)span_take_character(&text);
        struct span row = span_take_until(&text, (char[]){quote, '\n', '\0'});
        if (!span_take(&text, quote))
            return FAIL(reader->error, text.place, _("the row is not closed; expected %c"), quote);
        if (!add_row(reader, row))
            return false;
        if (has_own_list)
            span_take(&text, ']');
    }
}

/* Skips what may precede a pasted map, such as "let plan =". */
static struct span after_declaration(struct span text)
{
    text = without_margins(text);
    span_take_while(&text, " \t");
    struct span rest = text;
    if (!span_is_empty(span_take_while(&rest, IDENTIFIER " \t")) && span_take(&rest, '='))
        text = rest;
    span_take_while(&text, " \t\n");
    return text;
}

bool map_rows_read(struct map_rows *rows, const struct plan *plan, const struct map_syntax *syntax,
                   struct error *error)
{
    struct map_row_reader reader = {rows, syntax, error};
    *rows = (struct map_rows){plan};
    if (syntax->in_programs) {
        struct span pasted = after_declaration(plan->map);
        rows->is_quoted = span_starts_with(pasted, "`") || span_starts_with(pasted, "[") ||
                          starts_with_quote(pasted);
        if (rows->is_quoted)
            return span_starts_with(pasted, "`") ? read_between_backticks(&reader, pasted)
                                                 : read_quoted(&reader, pasted);
    }
    struct span text = plan->map;
    if (!plan->bare) {
        struct span beside = span_take_line(&text);
        if (!span_is_empty(beside) && !plan_is_comment(beside))
            return FAIL(error, beside.place,
                        _("text follows 'map:'; expected the map on the next line"));
    }
    return read_plain(&reader, text);
}
