#include "plan/map.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "plan/encoding.h"
#include "plan/map_rows.h"
#include "plan/script.h"

const struct symbol *map_symbol(const struct map_syntax *syntax, uint32_t character)
{
    for (const struct symbol *symbol = syntax->symbols; symbol->characters; symbol++) {
        if (character > 0 && character < 0x80 && strchr(symbol->characters, (int)character))
            return symbol;
    }
    return NULL;
}

/* What is needed to turn the characters of a row into cells. */
struct cell_reader {
    const struct map_syntax *syntax;
    struct unknown_symbols *unknown; /* NULL if an unknown character is an error */
    char symbols[UCHAR_MAX + 1];     /* what each byte stands for, or 0; all symbols are ASCII */
};

/* Fills in `reader->symbols`. */
static void index_symbols(struct cell_reader *reader)
{
    const struct map_syntax *syntax = reader->syntax;
    for (const char *pair = syntax->aliases; pair && *pair; pair += 2)
        reader->symbols[(unsigned char)pair[0]] = pair[1];
    for (const struct symbol *symbol = syntax->symbols; symbol->characters; symbol++) {
        for (const char *own = symbol->characters; *own; own++)
            reader->symbols[(unsigned char)*own] = *own;
    }
    reader->symbols[' '] = syntax->blank;
}

/*
 * Returns whether an unknown character may stay in a map. Punctuation that has a meaning in a plan
 * may not: after an edit, it could make its row read as a setting, a comment or a quoted string.
 */
static bool can_keep_unknown(uint32_t character)
{
    character = utf8_narrow(character);
    return utf8_is_printable(character) && character != BYTE_ORDER_MARK &&
           (character >= 0x80 || !strchr(":;[\"'`", (int)character));
}

/* Consumes one character of the row. Returns the value for its cell, or 0 if it is not allowed. */
static char take_cell(const struct cell_reader *reader, struct span *row)
{
    struct unknown_symbols *unknown = reader->unknown;
    char symbol = reader->symbols[(unsigned char)*row->start];
    if (symbol) {
        row->start++;
        row->place.column++;
        return symbol;
    }
    uint32_t character = span_take_character(row);
    if (!unknown || !can_keep_unknown(character))
        return 0;
    int index = 0;
    while (index < unknown->count && unknown->characters[index] != character)
        index++;
    if (index == MAX_UNKNOWN_SYMBOLS)
        return 0;
    if (index == unknown->count)
        unknown->characters[unknown->count++] = character;
    return (char)(index + 1);
}

/* The bytes for the list of a game's symbols in an error message. */
enum { SYMBOL_LIST_SIZE = 400 };

/* Sets the error for the unknown character at the start of `rest`, and returns false. */
static bool reject_symbol(const struct map_syntax *syntax, struct span rest, struct error *error)
{
    char found[32];
    char expected[SYMBOL_LIST_SIZE] = "";
    struct text_place place = rest.place;
    describe_character(span_take_character(&rest), found, sizeof found);
    for (const struct symbol *symbol = syntax->symbols; symbol->characters; symbol++)
        text_append(expected, sizeof expected, "%s%s (%s)",
                    symbol == syntax->symbols ? "" : C_("list", ", "), symbol->characters,
                    translated(symbol->name));
    return FAIL(error, place, _("unknown map symbol %s; expected one of %s"), found, expected);
}

static void skip_spacing(struct span *row, int spacing)
{
    for (int i = 0; i < spacing; i++)
        span_take(row, ' ');
}

/* Checks one row and returns its width through `width`. */
static bool check_row(const struct cell_reader *reader, struct span row, int spacing, int *width,
                      struct error *error)
{
    const struct map_syntax *syntax = reader->syntax;
    struct span name;
    struct span value;
    if (span_contains(row, ':') && plan_split_setting(row, &name, &value) &&
        span_length(name) > 1 && ascii_is_letter(name.start[0]) && ascii_is_letter(name.start[1]))
        return FAIL(
            error, name.place,
            _("'%.*s:' stands in the map; expected settings, with 'game:', above a 'map:' line"),
            SPAN_QUOTE(name));
    for (*width = 0; !span_is_empty(row); ++*width, skip_spacing(&row, spacing)) {
        struct span rest = row;
        if (!take_cell(reader, &row))
            return reject_symbol(syntax, rest, error);
        if (*width == syntax->max_columns)
            return FAIL(error, rest.place, _("the row is too wide; the limit is %d columns"),
                        syntax->max_columns);
    }
    return true;
}

/* Checks the rows, then allocates the map's cells and fills them in. */
static bool fill_cells(struct map *map, const struct map_rows *rows,
                       const struct cell_reader *reader, struct error *error)
{
    map->rows = (int)rows->count;
    map->spacing = rows->spacing;
    for (int row = 0; row < map->rows; row++) {
        int width = 0;
        if (!check_row(reader, rows->spans[row], rows->spacing, &width, error))
            return false;
        map->columns = max_int(map->columns, width);
    }
    if (map->rows == 0 || map->columns == 0)
        return FAIL(error, map->heading, _("the map is empty; expected at least one row"));

    size_t size = (size_t)map->columns * rows->count;
    map->cells = memory_allocate(1, size);
    map->row_places = memory_allocate(rows->count, sizeof *map->row_places);
    if (!map->cells || !map->row_places)
        return FAIL_MEMORY(error);
    memset(map->cells, reader->syntax->blank, size);
    for (int row = 0; row < map->rows; row++) {
        struct span text = rows->spans[row];
        map->row_places[row] = text.place;
        for (char *cell = &map->cells[map_index(map, 0, row)]; !span_is_empty(text);
             cell++, skip_spacing(&text, rows->spacing))
            *cell = take_cell(reader, &text);
    }
    return true;
}

/* Checks that a symbol occurs as often as its rule and its limit allow. */
static bool check_count(const struct map *map, const struct symbol *symbol, struct error *error)
{
    int count = 0;
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (!strchr(symbol->characters, map->cells[i]))
            continue;
        struct text_place place = map_place(map, i % map->columns, i / map->columns);
        if (++count == 2 && (symbol->rule & SYMBOL_UNIQUE))
            return FAIL(error, place, _("a second %s ('%c'); expected only one"),
                        translated(symbol->name), map->cells[i]);
        if (symbol->limit && count > symbol->limit)
            return FAIL(error, place, _("too many of '%s' (%s); the limit is %d"),
                        symbol->characters, translated(symbol->name), symbol->limit);
    }
    if (count == 0 && (symbol->rule & SYMBOL_REQUIRED))
        return FAIL(error, map->heading,
                    symbol->rule == SYMBOL_ONE ? _("the map has no %s; expected one '%s'")
                                               : _("the map has no %s; expected at least one '%s'"),
                    translated(symbol->name), symbol->characters);
    return true;
}

bool map_read_cells(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
                    struct unknown_symbols *unknown, struct error *error)
{
    struct map_rows rows;
    struct cell_reader reader = {syntax, unknown};
    index_symbols(&reader);
    *map = (struct map){.heading = plan->map_heading};
    bool has_rows = map_rows_read(&rows, plan, syntax, error);
    bool good = has_rows && (!syntax->check_rows || syntax->check_rows(&rows, error)) &&
                fill_cells(map, &rows, &reader, error) &&
                (!syntax->arrange_cells || syntax->arrange_cells(map, plan, error));
    free(rows.spans);
    if (good || !plan->bare)
        return good;
    bool is_pasted_map =
        has_rows && rows.is_quoted && span_contains(plan->map, syntax->main_symbol);
    if (syntax->in_programs && !is_pasted_map && script_has_no_map(plan->map, syntax))
        return FAIL(error, plan->map_heading,
                    _("no map was found in this program; expected a string of several lines, or a "
                      "list of quoted rows"));
    text_append(error->message, sizeof error->message,
                _(" (with no 'game:' or 'map:' line, this is read as a bare map)"));
    return false;
}

bool map_read(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
              struct error *error)
{
    bool good = map_read_cells(map, plan, syntax, NULL, error);
    for (const struct symbol *symbol = syntax->symbols; good && symbol->characters; symbol++) {
        if (symbol->rule != SYMBOL_ANY || symbol->limit)
            good = check_count(map, symbol, error);
    }
    return good;
}

void map_write(const struct map *map, struct buffer *text)
{
    buffer_add_text(text, "\nmap:\n");
    for (int row = 0; row < map->rows; row++) {
        buffer_add(text, &map->cells[map_index(map, 0, row)], (size_t)map->columns);
        buffer_add_text(text, "\n");
    }
}

void map_free(struct map *map)
{
    free(map->cells);
    free(map->row_places);
    *map = (struct map){0};
}

struct text_place map_place(const struct map *map, int column, int row)
{
    struct text_place start = map->row_places[row];
    column /= map->is_spread ? 2 : 1;
    return (struct text_place){start.line, start.column + column * (1 + map->spacing)};
}

int map_count(const struct map *map, const char *characters)
{
    int count = 0;
    for (int i = 0; i < map->columns * map->rows; i++)
        count += strchr(characters, map->cells[i]) != NULL;
    return count;
}

bool map_find(const struct map *map, const char *characters, int *column, int *row)
{
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (strchr(characters, map->cells[i])) {
            *column = i % map->columns;
            *row = i / map->columns;
            return true;
        }
    }
    return false;
}
