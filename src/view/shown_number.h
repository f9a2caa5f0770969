/* One of the figures that a game's rules go by, as a row of a table. */
#ifndef VIEW_SHOWN_NUMBER_H
#define VIEW_SHOWN_NUMBER_H

#include <stddef.h>

#include "core/level.h"

enum shown_number_kind { SHOWN_INT, SHOWN_DOUBLE, SHOWN_BOOL };

struct shown_number {
    const char *label;
    enum shown_number_kind kind;
    size_t offset; /* in the state, of an int, a double or a bool */
    /* In place of that, for a figure that no state holds. `input` is the one that led to it. */
    double (*work_out)(const struct level *level, const struct state *state, input_bits input);
};

/* The kind and the offset of a state's member. */
#define SHOWN_NUMBER_OF(type, member)                                                              \
    _Generic(((type *)NULL)->member, int                                                           \
             : SHOWN_INT, double                                                                   \
             : SHOWN_DOUBLE, bool                                                                  \
             : SHOWN_BOOL),                                                                        \
        offsetof(type, member)

struct shown_number_text {
    char text[24];
};

struct shown_number_text shown_number_text(const struct shown_number *number,
                                           const struct level *level, const struct state *state,
                                           input_bits input);

#endif
