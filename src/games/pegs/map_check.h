/* Accepts the common ways of writing a peg solitaire board as text, and refuses ambiguous ones. */
#ifndef GAMES_PEGS_MAP_CHECK_H
#define GAMES_PEGS_MAP_CHECK_H

#include "plan/map_rows.h"

/* Pairs of characters, each an alias and the symbol that it means: O, x and X are all pegs. */
#define PEGS_ALIASES "OoxoXo"

/*
 * Checks a map's rows before they are read. If the board is written with needless spaces between
 * its holes, it sets `rows->spacing`. Returns false and sets `error` if the rows use more than one
 * of the letters o, O, x and X, or if spaced holes do not line up in columns.
 */
bool pegs_check_rows(struct map_rows *rows, struct error *error);

#endif
