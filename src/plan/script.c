#include "plan/script.h"

#include <string.h>

#define QUOTES "\"'`"

enum { NARROWEST_MAP = 3, FEWEST_EVEN_ROWS = 3, SYMBOLS_A_STRANGER = 4 };

/* Strings that follow one another, and may be one map. */
struct group {
    struct buffer quoted; /* each in quotes, and in its own line and column */
    struct buffer rows;   /* only their contents */
    struct place start, end;
    bool has_line_ends; /* so the strings are pieces of one text, rather than rows */
};

struct scanner {
    struct span rest;
    const struct map_syntax *syntax;
    script_visitor *visit;
    void *context;
    struct group group;
};

static bool is_symbol(const struct map_syntax *syntax, uint32_t character)
{
    return map_symbol(syntax, character) ||
           (character < 0x80 && syntax->aliases && strchr(syntax->aliases, (int)character));
}

bool script_resembles_map(struct span text, const struct map_syntax *syntax)
{
    bool has_landmark = span_holds(text, syntax->landmark);
    size_t widest = 0;
    long symbols = 0;
    long strangers = 0;
    int full_rows = 0;
    while (!span_is_empty(text)) {
        struct span row = span_take_line(&text);
        if (plan_is_comment(row))
            continue;
        full_rows = span_length(row) > widest ? 1 : full_rows + (span_length(row) == widest);
        widest = span_length(row) > widest ? span_length(row) : widest;
        while (span_take_while(&row, " \t"), !span_is_empty(row))
            ++*(is_symbol(syntax, span_take_character(&row)) ? &symbols : &strangers);
    }
    /* Readers add symbols of their own, and a map that is passed over would renumber the rest. */
    if (widest < NARROWEST_MAP)
        return false;
    if (full_rows >= FEWEST_EVEN_ROWS)
        return has_landmark || (symbols > NARROWEST_MAP && strangers <= symbols);
    return has_landmark && symbols > NARROWEST_MAP && strangers * SYMBOLS_A_STRANGER <= symbols;
}

/* Pads the text, which has reached `*reached`, as far as `place`. */
static void pad_to(struct buffer *text, struct place *reached, struct place place)
{
    for (; reached->line < place.line; *reached = (struct place){reached->line + 1, 1})
        buffer_add_text(text, "\n");
    for (; reached->column < place.column; reached->column++)
        buffer_add_text(text, " ");
}

static void close_group(struct scanner *scanner)
{
    struct group *group = &scanner->group;
    if (group->rows.failed ||
        script_resembles_map(span_of(buffer_text(&group->rows)), scanner->syntax)) {
        if (group->has_line_ends) {
            buffer_truncate(&group->quoted, 0);
            buffer_format(&group->quoted, "%*s%s`", group->start.column, "`",
                          buffer_text(&group->rows));
        }
        group->quoted.failed |= group->rows.failed;
        scanner->visit(&group->quoted, group->start.line, scanner->context);
    }
    buffer_free(&group->quoted);
    buffer_free(&group->rows);
    *group = (struct group){0};
}

/* Only a backtick string goes on past the end of its line. */
static struct span take_string(struct span *rest)
{
    char quote = (char)span_take_character(rest);
    const char *stops = (const char[]){quote, '\\', quote == '`' ? '\0' : '\n', '\0'};
    struct span inside = *rest;
    while (span_take_until(rest, stops), span_take(rest, '\\') && !span_is_empty(*rest))
        span_take_character(rest);
    inside.end = rest->start;
    span_take(rest, quote);
    return inside;
}

/* Returns whether it held a line end. */
static bool add_unescaped(struct buffer *text, struct span string)
{
    bool has_line_end = false;
    while (!span_is_empty(string)) {
        struct span plain = span_take_until(&string, "\\");
        buffer_add(text, plain.start, span_length(plain));
        has_line_end |= span_holds(plain, '\n');
        if (!span_take(&string, '\\') || span_take(&string, 'r') || span_take(&string, '\n'))
            continue;
        bool ends_line = span_take(&string, 'n');
        buffer_add_text(text, ends_line ? "\n" : "\\");
        has_line_end |= ends_line;
    }
    return has_line_end;
}

static void add_string(struct scanner *scanner)
{
    struct group *group = &scanner->group;
    struct place place = scanner->rest.place;
    struct span string = take_string(&scanner->rest);
    if (!group->start.line)
        *group = (struct group){.start = place, .end = {place.line, 1}};
    else if (!group->has_line_ends)
        buffer_add_text(&group->rows, "\n");
    group->has_line_ends |= add_unescaped(&group->rows, string);
    pad_to(&group->quoted, &group->end, place);
    buffer_format(&group->quoted, "\"%.*s\"", (int)span_length(string), string.start);
    group->end = scanner->rest.place;
}

static bool skip_comment(struct span *rest)
{
    if (span_starts_with(*rest, "//")) {
        span_take_line(rest);
        return true;
    }
    if (!span_starts_with(*rest, "/*"))
        return false;
    span_take_character(rest);
    span_take_character(rest);
    while (!span_is_empty(*rest) && !(span_take(rest, '*') && span_take(rest, '/')))
        span_take_until(rest, "*");
    return true;
}

/* A comma parts rows, and a plus joins the pieces of a text. Anything else ends a map. */
void script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context)
{
    struct scanner scanner = {text, syntax, visit, context};
    struct span *rest = &scanner.rest;
    while (span_take_while(rest, " \t\n"), !span_is_empty(*rest)) {
        if (strchr(QUOTES, *rest->start))
            add_string(&scanner);
        else if (!skip_comment(rest) &&
                 span_take_character(rest) != (scanner.group.has_line_ends ? '+' : ','))
            close_group(&scanner);
    }
    close_group(&scanner);
}
