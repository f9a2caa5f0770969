#include "plan/script.h"

#include <stdlib.h>
#include <string.h>

#include "plan/map_rows.h"
#include "plan/script_lists.h"

#define QUOTES "\"'`"
#define SPACES " \t\n"

/* The thresholds of script_resembles_map. */
enum {
    NARROWEST_MAP = 3,
    FEWEST_EVEN_ROWS = 3,    /* so many rows of the full width suggest a rectangle */
    SYMBOLS_PER_UNKNOWN = 4, /* with so many for each unknown character, text is mostly symbols */
};

/* Consecutive strings of the source, which together may be one map. */
struct string_group {
    /* The strings in quotes. All but the first are padded to their line and column. */
    struct buffer quoted;
    struct buffer rows;           /* the contents of the strings, with a line for each row */
    struct text_place start, end; /* in the source; `start.line` is 0 while the group is empty */
    bool has_line_ends;     /* a string holds \n, so the strings are pieces of one text, not rows */
    struct text_place code; /* of the first expression among the strings, or NOWHERE */
    size_t first_candidate; /* how many candidates there were when the group began */
};

/* The state of script_each_map. */
struct script_scanner {
    struct span rest; /* the source that is yet to be scanned */
    const struct map_syntax *syntax;
    struct script_lists lists;
    struct string_group group;
    uint32_t previous; /* the last character outside comments and white space; " after a string */
};

static bool is_symbol(const struct map_syntax *syntax, uint32_t character)
{
    return map_symbol(syntax, character) ||
           (character < 0x80 && syntax->aliases && strchr(syntax->aliases, (int)character));
}

/* What script_resembles_map has counted in the rows so far. */
struct symbol_counts {
    long symbols, unknown; /* characters that are symbols of the game, and others */
    uint32_t first_symbol;
    bool is_varied;     /* not all symbols are the same */
    bool has_clean_row; /* some row that is not empty has no unknown character */
    size_t widest;      /* the length of the longest row */
    int full_rows;      /* how many rows have that length */
};

static void count_row(struct symbol_counts *counts, struct span row,
                      const struct map_syntax *syntax)
{
    long unknown_before = counts->unknown;
    size_t width = span_length(row);
    counts->full_rows = width > counts->widest ? 1 : counts->full_rows + (width == counts->widest);
    counts->widest = width > counts->widest ? width : counts->widest;
    while (span_take_while(&row, " \t"), !span_is_empty(row)) {
        uint32_t character = span_take_character(&row);
        if (!is_symbol(syntax, character)) {
            counts->unknown++;
            continue;
        }
        counts->first_symbol = counts->symbols++ ? counts->first_symbol : character;
        counts->is_varied |= character != counts->first_symbol;
    }
    counts->has_clean_row |= width > 0 && counts->unknown == unknown_before;
}

/*
 * The test is lenient, because people add symbols of their own to published maps, and skipping such
 * a map would change the numbers of all that follow.
 */
bool script_resembles_map(struct span text, const struct map_syntax *syntax)
{
    bool has_main_symbol = span_contains(text, syntax->main_symbol);
    struct symbol_counts counts = {0};
    while (!span_is_empty(text)) {
        struct span row = span_take_line(&text);
        if (!plan_is_comment(row) && !span_contains(row, '$'))
            count_row(&counts, row, syntax);
    }
    bool is_mostly_symbols =
        counts.symbols > NARROWEST_MAP && counts.unknown * SYMBOLS_PER_UNKNOWN <= counts.symbols;
    if (counts.widest < NARROWEST_MAP)
        return false;
    if (counts.full_rows < FEWEST_EVEN_ROWS)
        return has_main_symbol && is_mostly_symbols;
    return has_main_symbol ? counts.has_clean_row || is_mostly_symbols
                           : counts.is_varied && is_mostly_symbols;
}

/* Appends line ends and spaces to `text`, whose end is at `*reached`, until it is at `place`. */
static void pad_to(struct buffer *text, struct text_place *reached, struct text_place place)
{
    for (; reached->line < place.line; *reached = (struct text_place){reached->line + 1, 1})
        buffer_add_text(text, "\n");
    for (; reached->column < place.column; reached->column++)
        buffer_add_text(text, " ");
}

/*
 * Takes the group's text as a candidate. A group with an expression in it becomes `${`, so that
 * map_rows_read reports an error at that place.
 */
static struct candidate take_candidate(struct string_group *group, enum candidate_kind kind)
{
    struct candidate candidate = {kind, group->quoted, group->start};
    group->quoted = (struct buffer){0};
    if (group->code.line) {
        buffer_truncate(&candidate.text, 0);
        buffer_add_text(&candidate.text, "`" SCRIPT_INTERPOLATION "`");
        candidate.place = (struct text_place){group->code.line, group->code.column - 1};
    } else if (group->has_line_ends) {
        buffer_truncate(&candidate.text, 0);
        buffer_format(&candidate.text, "`%s`", buffer_text(&group->rows));
    }
    return candidate;
}

/*
 * Ends the current group. It becomes a level if it looks like a map. Otherwise it is kept as mere
 * rows if it has several lines, or if `is_whole_list` says that it is all that a list holds.
 */
static void close_group(struct script_scanner *scanner, bool is_whole_list)
{
    struct string_group *group = &scanner->group;
    struct script_lists *lists = &scanner->lists;
    struct open_bracket *list = script_lists_innermost(lists);
    bool is_map = script_resembles_map(span_of(buffer_text(&group->rows)), scanner->syntax);
    if (group->start.line && (is_map || group->has_line_ends || is_whole_list)) {
        /* Any commas in the group parted rows, so what they ended were no items. */
        bool has_commas = list && lists->count > group->first_candidate;
        script_lists_keep_levels(lists, group->first_candidate);
        script_lists_add(lists, take_candidate(group, is_map ? CANDIDATE_LEVEL : CANDIDATE_ROWS));
        if (has_commas)
            list->item_first = lists->count;
    }
    lists->failed |= group->rows.failed;
    buffer_free(&group->quoted);
    buffer_free(&group->rows);
    *group = (struct string_group){0};
}

/* Consumes a string and returns what is between its quotes. Only a backtick string spans lines. */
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

/* Consumes the escape sequence that follows a backslash, and appends what it stands for. */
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

/* Returns a string's contents with their escape sequences decoded. The caller frees the buffer. */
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

/*
 * Consumes a string and adds it to the current group. After a plus it continues the previous
 * string. Otherwise it is a new row, except that a string of several lines is a map by itself.
 */
static void add_string(struct script_scanner *scanner)
{
    struct string_group *group = &scanner->group;
    struct text_place place = scanner->rest.place;
    struct buffer text = unescaped(take_string(&scanner->rest));
    bool has_line_end = strchr(buffer_text(&text), '\n') != NULL;
    bool joins = scanner->previous == '+' && group->start.line;
    if (!joins && (has_line_end || group->has_line_ends))
        close_group(scanner, false);
    if (!group->start.line)
        *group = (struct string_group){.start = place,
                                       .end = place,
                                       .code = group->code,
                                       .first_candidate = scanner->lists.count};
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

/* Skips the rest of a regular expression, whose quotes and brackets must not be taken for code. */
static void skip_regex(struct span *rest)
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

/* Handles the ] or } at `end`. */
static void close_bracket(struct script_scanner *scanner, const char *end)
{
    const struct open_bracket *list = script_lists_innermost(&scanner->lists);
    bool holds_rows =
        list && !list->has_map && scanner->group.start.line && !scanner->group.has_line_ends;
    close_group(scanner, holds_rows);
    if (!holds_rows)
        script_lists_end_item(&scanner->lists, end);
    script_lists_close(&scanner->lists);
}

/* Consumes one character of code, and closes the group if no row of it can follow. */
static void take_code(struct script_scanner *scanner)
{
    struct string_group *group = &scanner->group;
    struct open_bracket *list = script_lists_innermost(&scanner->lists);
    struct span code = scanner->rest;
    uint32_t character = span_take_character(&scanner->rest);
    bool is_joined = scanner->previous == '+' && group->start.line;
    bool is_among_rows = list && !group->has_line_ends;
    if (character == '/' && is_one_of(scanner->previous, "(,=:[!&|?{};"))
        skip_regex(&scanner->rest);
    if (list)
        list->parentheses += (character == '(') - (character == ')');
    if (is_one_of(character, "[{")) {
        close_group(scanner, false);
        script_lists_open(&scanner->lists, character == '[');
    } else if (is_one_of(character, "]}")) {
        close_bracket(scanner, code.start);
    } else if (character == ',' && list && list->parentheses <= 0) {
        if (group->has_line_ends)
            close_group(scanner, false);
        script_lists_end_item(&scanner->lists, code.start);
        /* That may have dropped candidates from before a group that is still open. */
        if (group->first_candidate > scanner->lists.count)
            group->first_candidate = scanner->lists.count;
    } else if (character != ',' && character != '+') {
        if ((is_among_rows || is_joined) && !group->code.line)
            group->code = code.place;
        if (!is_among_rows)
            close_group(scanner, false);
    }
    scanner->previous = character;
}

/* Skips a JavaScript comment. Returns false if none starts here. */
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

/* Returns whether `text` starts with a list that holds only a string of one line. */
static bool starts_with_row_in_brackets(struct span text)
{
    if (!span_take(&text, '['))
        return false;
    span_take_while(&text, SPACES);
    if (span_is_empty(text) || !strchr(QUOTES, *text.start))
        return false;
    struct span row = take_string(&text);
    span_take_while(&text, SPACES ",");
    return !span_contains(row, '\n') && !span_contains(row, '\\') && span_take(&text, ']');
}

/* Consumes a string, a row in brackets of its own, or one character of code. */
static void take_token(struct script_scanner *scanner)
{
    struct span *rest = &scanner->rest;
    struct open_bracket *list = script_lists_innermost(&scanner->lists);
    if (list && !list->item.start && !strchr(",]", *rest->start))
        list->item = *rest;
    if (strchr(QUOTES, *rest->start)) {
        add_string(scanner);
    } else if (list && !list->has_map && starts_with_row_in_brackets(*rest)) {
        span_take_while(rest, "[" SPACES);
        add_string(scanner);
        span_take_while(rest, SPACES ",");
        span_take(rest, ']');
    } else {
        take_code(scanner);
    }
}

bool script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context)
{
    struct script_scanner scanner = {.rest = text, .syntax = syntax};
    struct script_lists *lists = &scanner.lists;
    struct span *rest = &scanner.rest;
    while (span_take_while(rest, SPACES), !span_is_empty(*rest)) {
        if (*rest->start == ';' && script_lists_innermost(lists))
            span_take_line(rest);
        else if (!skip_comment(rest))
            take_token(&scanner);
    }
    while (lists->depth > 0)
        close_bracket(&scanner, rest->end);
    close_group(&scanner, false);
    script_lists_keep_levels(lists, 0);
    for (size_t i = 0; i < lists->count; i++) {
        struct span map = span_of(buffer_text(&lists->candidates[i].text));
        map.place = lists->candidates[i].place;
        visit(map, context);
    }
    bool good = !lists->failed;
    script_lists_free(lists);
    return good;
}

static void note_map(struct span map, void *context)
{
    (void)map;
    *(bool *)context = true;
}

/* Returns whether a line starts or ends as lines of JavaScript or JSON do, and no row does. */
static bool looks_like_code(struct span line)
{
    line = span_trim(line);
    return !span_is_empty(line) && !plan_is_comment(line) &&
           (strchr("[{", *line.start) || strchr(";[]{})", line.end[-1]));
}

bool script_has_no_map(struct span text, const struct map_syntax *syntax)
{
    bool is_program = false;
    bool has_map = false;
    for (struct span rest = text; !is_program && !span_is_empty(rest);)
        is_program = looks_like_code(span_take_line(&rest));
    return is_program && !script_resembles_map(text, syntax) &&
           script_each_map(text, syntax, note_map, &has_map) && !has_map;
}
