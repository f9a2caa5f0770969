#include "games/pegs/map_check.h"

#include <string.h>

#include "games/pegs/triangle.h"

/* Returns the place in the file of the first of any of `characters`, or NOWHERE. */
static struct text_place find_first(const struct map_rows *rows, const char *characters)
{
    for (size_t i = 0; i < rows->count; i++) {
        struct span row = rows->spans[i];
        span_take_until(&row, characters);
        if (!span_is_empty(row))
            return row.place;
    }
    return NOWHERE;
}

/*
 * Fails if the rows use more than one of o, O, x and X. Beside an o, an x could mean a peg, a hole
 * or no part of the board, and so could an o beside an O.
 */
static bool check_letters(const struct map_rows *rows, struct error *error)
{
    const char *usual = NULL;
    for (const char *letter = "oOxX"; *letter; letter++) {
        struct text_place place = find_first(rows, (char[]){*letter, '\0'});
        if (place.line && usual)
            return FAIL(error, place,
                        _("'%c' and '%c' could each be the pegs; expected 'o' for a peg, '.' for a "
                          "hole and '#' off the board"),
                        *usual, *letter);
        usual = place.line ? letter : usual;
    }
    return true;
}

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* What the rows seen so far show about the spaces between their symbols. */
struct spacing_facts {
    bool touches;        /* some symbol stands right beside another */
    bool has_gap;        /* some row has two symbols, and so a gap unless `touches` is set */
    int stride;          /* the greatest common divisor of the columns of all symbols */
    int peg_column;      /* the column of the latest peg, or -1 */
    bool pegs_spread;    /* there are pegs in more than one column */
    bool above_has_hole; /* the latest row has a hole */
    bool stacked;        /* two successive rows have holes */
};

static void scan_row(struct spacing_facts *facts, struct span row)
{
    int previous = -1;
    bool has_hole = false;
    for (int column = 0; !span_is_empty(row); column++) {
        uint32_t character = span_take_character(&row);
        if (character == ' ')
            continue;
        facts->touches |= previous >= 0 && previous == column - 1;
        facts->has_gap |= previous >= 0;
        facts->stride = common_divisor(column, facts->stride);
        previous = column;
        has_hole |= character != MAP_WALL;
        if (character < 0x80 && strchr("oOxX@P", (int)character)) {
            facts->pegs_spread |= facts->peg_column >= 0 && facts->peg_column != column;
            facts->peg_column = column;
        }
    }
    facts->stacked |= has_hole && facts->above_has_hole;
    facts->above_has_hole = has_hole;
}

/*
 * On a square board, cells between the holes would stop every jump along a row, so spaces there are
 * taken as mere spacing. On a triangular board a single space between holes is a cell that is off
 * the board, and only the columns that no row uses are spacing.
 */
bool pegs_check_rows(struct map_rows *rows, struct error *error)
{
    struct spacing_facts facts = {.peg_column = -1};
    for (size_t i = 0; i < rows->count; i++)
        scan_row(&facts, rows->spans[i]);
    bool is_triangular = pegs_is_triangular(rows->plan);
    if (is_triangular && rows->count >= FEWEST_TRIANGLE_ROWS && facts.stacked && facts.stride > 1)
        rows->spacing = facts.stride - 1;
    if (is_triangular || facts.touches || !facts.has_gap || !facts.pegs_spread)
        return check_letters(rows, error);
    if (facts.stride == 1)
        return FAIL(
            error, rows->spans[0].place,
            _("these holes have spaces between them, and do not line up in columns; expected "
              "'triangular: 1' above the map, or rows without that spacing"));
    rows->spacing = facts.stride - 1;
    return check_letters(rows, error);
}
