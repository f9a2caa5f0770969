/*
 * Describes the values in a game's state, such as a position or a speed, that the panel of numbers
 * (widgets/numbers.h) shows. Each game has a table of them.
 */
#ifndef VIEW_SHOWN_NUMBER_H
#define VIEW_SHOWN_NUMBER_H

#include <stddef.h>

#include "core/level.h"

/* The C type of a value, which also decides how it is formatted. */
enum shown_number_kind { SHOWN_INT, SHOWN_DOUBLE, SHOWN_BOOL };

/* One row of the panel: a label, and where its value comes from. */
struct shown_number {
    const char *label; /* untranslated */
    enum shown_number_kind kind;
    size_t offset; /* of the value in the game's state struct; unused if `compute` is set */
    /*
     * Computes a value that the state does not hold. `input` is the input that led to the state.
     * NULL for a value that is read at `offset`.
     */
    double (*compute)(const struct level *level, const struct state *state, input_bits input);
};

/* Expands to the initialisers of `kind` and `offset` for a member of the state struct `type`. */
#define SHOWN_NUMBER_OF(type, member)                                                              \
    _Generic(((type *)NULL)->member, int                                                           \
             : SHOWN_INT, double                                                                   \
             : SHOWN_DOUBLE, bool                                                                  \
             : SHOWN_BOOL),                                                                        \
        offsetof(type, member)

/* A formatted value, in a struct so that it can be returned by value. */
struct shown_number_text {
    char text[24];
};

/*
 * Formats the value that `number` has in `state`: as a whole number, with three decimals, or as
 * "yes" or "no". `input` is the input that led to the state.
 */
struct shown_number_text shown_number_text(const struct shown_number *number,
                                           const struct level *level, const struct state *state,
                                           input_bits input);

#endif
