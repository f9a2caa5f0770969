#include "games/pegs/spelling.h"

#include <string.h>

/* The place of the first of some characters, or NOWHERE. */
static struct place find(const struct rows *rows, const char *characters)
{
    for (size_t i = 0; i < rows->count; i++) {
        struct span row = rows->spans[i];
        span_take_until(&row, characters);
        if (!span_is_empty(row))
            return row.place;
    }
    return NOWHERE;
}

/* Beside an o, an x may be a peg, a hole or no part of the board; and so may an o beside an O. */
static bool check_letters(const struct rows *rows, struct error *error)
{
    const char *usual = NULL;
    for (const char *letter = "oOxX"; *letter; letter++) {
        struct place place = find(rows, (char[]){*letter, '\0'});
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

struct survey {
    bool touches;     /* some symbol stands right beside another */
    bool has_gap;     /* some row has a space between two symbols */
    int stride;       /* that divides the column of every symbol */
    int peg_column;   /* of the first peg, or -1 */
    bool pegs_spread; /* over several columns */
};

static void survey_row(struct survey *survey, struct span row)
{
    int previous = -1;
    for (int column = 0; !span_is_empty(row); column++) {
        uint32_t character = span_take_character(&row);
        if (character == ' ')
            continue;
        survey->touches |= previous >= 0 && previous == column - 1;
        survey->has_gap |= previous >= 0;
        survey->stride = common_divisor(column, survey->stride);
        previous = column;
        if (character < 0x80 && strchr("oOxX@P", (int)character)) {
            survey->pegs_spread |= survey->peg_column >= 0 && survey->peg_column != column;
            survey->peg_column = column;
        }
    }
}

static bool is_triangular(const struct plan *plan)
{
    const struct plan_setting *given = plan_find(plan, "triangular");
    double value = 0;
    return given && span_to_number(plan_bare_value(given->value), &value) && value != 0;
}

/*
 * On a triangular board the spaces between holes are cells, off the board. On a square one that
 * would keep the pegs' columns apart for good.
 */
bool pegs_vet_rows(struct rows *rows, struct error *error)
{
    struct survey survey = {.peg_column = -1};
    for (size_t i = 0; i < rows->count; i++)
        survey_row(&survey, rows->spans[i]);
    if (is_triangular(rows->plan) || survey.touches || !survey.has_gap || !survey.pegs_spread)
        return check_letters(rows, error);
    if (survey.stride == 1)
        return FAIL(
            error, rows->spans[0].place,
            _("these holes have spaces between them, and do not line up in columns; expected "
              "'triangular: 1' above the map, or rows without that spacing"));
    rows->spacing = survey.stride - 1;
    return check_letters(rows, error);
}
