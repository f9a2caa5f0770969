/* People draw peg boards in many ways. This tells those that are sure from those that are not. */
#ifndef GAMES_PEGS_SPELLING_H
#define GAMES_PEGS_SPELLING_H

#include "plan/rows.h"

#define PEGS_ALIASES "OoxoXo"

bool pegs_vet_rows(struct rows *rows, struct error *error);

#endif
