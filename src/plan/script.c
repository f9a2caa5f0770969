#include "plan/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "plan/rows.h"

#define QUOTES "\"'`"

enum { NARROWEST_MAP = 3, FEWEST_EVEN_ROWS = 3, SYMBOLS_A_STRANGER = 4 };

/* Strings that follow one another, and may be one map. */
struct group {
    struct buffer quoted; /* each in quotes, and in its own line and column */
    struct buffer rows;   /* only their contents */
    struct place start, end;
    bool has_line_ends; /* so the strings are pieces of one text, rather than rows */
    struct place
        code; /* of anything among them that only running the program could make a row of */
};

struct scanner {
    struct span rest;
    const struct map_syntax *syntax;
    script_visitor *visit;
    void *context;
    struct group group;
    uint32_t previous; /* the last character that was in no comment, or a quote after a string */
    uint64_t in_lists; /* a bit for each open bracket, the innermost lowest; set for a [ */
};

static bool is_symbol(const struct map_syntax *syntax, uint32_t character)
{
    return map_symbol(syntax, character) ||
           (character < 0x80 && syntax->aliases && strchr(syntax->aliases, (int)character));
}

struct tally {
    long symbols, strangers;
    uint32_t first_symbol;
    bool is_varied, has_clean_row;
    size_t widest;
    int full_rows;
};

static void count_row(struct tally *tally, struct span row, const struct map_syntax *syntax)
{
    long strangers_before = tally->strangers;
    size_t width = span_length(row);
    tally->full_rows = width > tally->widest ? 1 : tally->full_rows + (width == tally->widest);
    tally->widest = width > tally->widest ? width : tally->widest;
    while (span_take_while(&row, " \t"), !span_is_empty(row)) {
        uint32_t character = span_take_character(&row);
        if (!is_symbol(syntax, character)) {
            tally->strangers++;
            continue;
        }
        tally->first_symbol = tally->symbols++ ? tally->first_symbol : character;
        tally->is_varied |= character != tally->first_symbol;
    }
    tally->has_clean_row |= width > 0 && tally->strangers == strangers_before;
}

/* Readers add symbols of their own, and a map that is passed over would renumber the rest. */
bool script_resembles_map(struct span text, const struct map_syntax *syntax)
{
    bool has_landmark = span_holds(text, syntax->landmark);
    struct tally tally = {0};
    while (!span_is_empty(text)) {
        struct span row = span_take_line(&text);
        if (!plan_is_comment(row) && !span_holds(row, '$'))
            count_row(&tally, row, syntax);
    }
    bool is_mostly_symbols =
        tally.symbols > NARROWEST_MAP && tally.strangers * SYMBOLS_A_STRANGER <= tally.symbols;
    if (tally.widest < NARROWEST_MAP)
        return false;
    if (tally.full_rows < FEWEST_EVEN_ROWS)
        return has_landmark && is_mostly_symbols;
    return has_landmark ? tally.has_clean_row || is_mostly_symbols
                        : tally.is_varied && is_mostly_symbols;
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
        if (group->code.line) {
            buffer_truncate(&group->quoted, 0);
            buffer_format(&group->quoted, "%*s" SCRIPT_CODE "`", max_int(group->code.column - 1, 1),
                          "`");
            group->start = group->code;
        } else if (group->has_line_ends) {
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

/* Takes what follows a backslash. */
static void add_escaped(struct buffer *text, struct span *rest)
{
    char digits[] = "0000";
    if (span_take(rest, 'u') && span_length(*rest) >= strlen(digits)) {
        for (char *digit = digits; *digit && !span_is_empty(*rest); digit++)
            *digit = (char)span_take_character(rest);
        uint32_t character = (uint32_t)strtoul(digits, NULL, 16);
        buffer_add_character(text, character ? character : '?');
    } else if (!span_take(rest, 'r') && !span_take(rest, '\n')) {
        buffer_add_text(text, span_take(rest, 'n') ? "\n" : "\\");
    }
}

static struct buffer unescaped(struct span string)
{
    struct buffer text = {0};
    while (!span_is_empty(string)) {
        struct span plain = span_take_until(&string, "\\");
        buffer_add(&text, plain.start, span_length(plain));
        if (span_take(&string, '\\'))
            add_escaped(&text, &string);
    }
    return text;
}

/* A plus joins the pieces of a row or a text. A comma parts rows; but a text is a map by itself. */
static void add_string(struct scanner *scanner)
{
    struct group *group = &scanner->group;
    struct place place = scanner->rest.place;
    struct buffer text = unescaped(take_string(&scanner->rest));
    bool has_line_end = strchr(buffer_text(&text), '\n') != NULL;
    bool joins = scanner->previous == '+' && group->start.line;
    if (!joins && (has_line_end || group->has_line_ends))
        close_group(scanner);
    if (!group->start.line)
        *group = (struct group){.start = place, .end = {place.line, 1}, .code = group->code};
    else if (!joins)
        buffer_add_text(&group->rows, "\n");
    if (joins)
        buffer_truncate(&group->quoted, group->quoted.length - 1);
    else
        pad_to(&group->quoted, &group->end, place);
    buffer_format(&group->quoted, "%s%s\"", joins ? "" : "\"", buffer_text(&text));
    buffer_add_text(&group->rows, buffer_text(&text));
    group->rows.failed |= text.failed;
    group->has_line_ends |= has_line_end;
    group->end.column = place.column + (int)text.length + 2;
    scanner->previous = '"';
    buffer_free(&text);
}

/* A slash where a value is due starts a regular expression, in which anything may stand. */
static void skip_expression(struct span *rest)
{
    for (bool in_class = false; !span_is_empty(*rest);) {
        uint32_t character = span_take_character(rest);
        if (character == '\n' || (character == '/' && !in_class))
            return;
        if (character == '\\' && !span_is_empty(*rest))
            span_take_character(rest);
        in_class = character == '[' || (in_class && character != ']');
    }
}

static bool is_one_of(uint32_t character, const char *characters)
{
    return character < 0x80 && strchr(characters, (int)character);
}

static void take_code(struct scanner *scanner)
{
    struct group *group = &scanner->group;
    struct place place = scanner->rest.place;
    uint32_t character = span_take_character(&scanner->rest);
    bool is_joined = scanner->previous == '+' && group->start.line;
    bool is_among_rows = (scanner->in_lists & 1) && !group->has_line_ends;
    if (character == '/' && is_one_of(scanner->previous, "(,=:[!&|?{};"))
        skip_expression(&scanner->rest);
    if (is_one_of(character, "[]{}")) {
        close_group(scanner);
        scanner->in_lists = is_one_of(character, "[{") ? scanner->in_lists << 1 | (character == '[')
                                                       : scanner->in_lists >> 1;
    } else if (character != ',' && character != '+') {
        if ((is_among_rows || is_joined) && !group->code.line)
            group->code = place;
        if (!is_among_rows)
            close_group(scanner);
    }
    scanner->previous = character;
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

void script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context)
{
    struct scanner scanner = {.rest = text, .syntax = syntax, .visit = visit, .context = context};
    struct span *rest = &scanner.rest;
    while (span_take_while(rest, " \t\n"), !span_is_empty(*rest)) {
        if (strchr(QUOTES, *rest->start))
            add_string(&scanner);
        else if (plan_is_comment(*rest) && (scanner.in_lists & 1))
            span_take_line(rest);
        else if (!skip_comment(rest))
            take_code(&scanner);
    }
    close_group(&scanner);
}
