/* One of the figures that a game's rules go by, as a row of a table. */
#ifndef VIEW_SHOWN_NUMBER_H
#define VIEW_SHOWN_NUMBER_H

#include <stddef.h>

#include "core/level.h"

enum reading_kind { READING_WHOLE, READING_NUMBER, READING_TRUTH };

struct reading {
    const char *label;
    enum reading_kind kind;
    size_t offset; /* in the state, of an int, a double or a bool */
    /* In place of that, for a figure that no state holds. `input` is the one that led to it. */
    double (*work_out)(const struct level *level, const struct state *state, input_bits input);
};

/* The kind and the offset of a state's member. */
#define READING_OF(type, member)                                                                   \
    _Generic(((type *)NULL)->member, int                                                           \
             : READING_WHOLE, double                                                               \
             : READING_NUMBER, bool                                                                \
             : READING_TRUTH),                                                                     \
        offsetof(type, member)

struct reading_text {
    char text[24];
};

struct reading_text reading_text(const struct reading *reading, const struct level *level,
                                 const struct state *state, input_bits input);

#endif
