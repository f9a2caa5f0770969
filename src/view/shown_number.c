#include "view/shown_number.h"

static double value_of(const struct shown_number *number, const struct level *level,
                       const struct state *state, input_bits input)
{
    const void *member = (const char *)state + number->offset;
    if (number->compute)
        return number->compute(level, state, input);
    if (number->kind == SHOWN_BOOL)
        return *(const bool *)member;
    return number->kind == SHOWN_INT ? *(const int *)member : *(const double *)member;
}

struct shown_number_text shown_number_text(const struct shown_number *number,
                                           const struct level *level, const struct state *state,
                                           input_bits input)
{
    struct shown_number_text formatted;
    double value = value_of(number, level, state, input);
    if (number->kind == SHOWN_BOOL)
        text_format(formatted.text, sizeof formatted.text, "%s", value != 0 ? _("yes") : _("no"));
    else
        text_format(formatted.text, sizeof formatted.text, "%.*f",
                    number->kind == SHOWN_INT ? 0 : 3, value);
    return formatted;
}
