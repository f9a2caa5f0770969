/* What the commands that print scores have in common. */
#ifndef COMMANDS_SCORE_OUTPUT_H
#define COMMANDS_SCORE_OUTPUT_H

#include "core/score.h"

/* The width in cells of a table's column of scores, with their units. */
enum { SCORE_COLUMNS = 10 };

/* Returns the unit of a game's scores as JSON and CSV give it, which is never translated. */
static inline const char *score_unit(const struct game *game)
{
    return game->real_time ? "seconds" : "moves";
}

/* Returns a medal's translated name for a table's cell, or "-" for MEDAL_NONE. */
static inline const char *medal_cell(enum medal medal)
{
    return medal == MEDAL_NONE ? "-" : translated(medal_names[medal]);
}

#endif
