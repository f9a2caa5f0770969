#include "view/shown_number.h"

static double value_of(const struct reading *reading, const struct level *level,
                       const struct state *state, input_bits input)
{
    const void *member = (const char *)state + reading->offset;
    if (reading->work_out)
        return reading->work_out(level, state, input);
    if (reading->kind == READING_TRUTH)
        return *(const bool *)member;
    return reading->kind == READING_WHOLE ? *(const int *)member : *(const double *)member;
}

struct reading_text reading_text(const struct reading *reading, const struct level *level,
                                 const struct state *state, input_bits input)
{
    struct reading_text figure;
    double value = value_of(reading, level, state, input);
    if (reading->kind == READING_TRUTH)
        text_format(figure.text, sizeof figure.text, "%s", value != 0 ? _("yes") : _("no"));
    else
        text_format(figure.text, sizeof figure.text, "%.*f", reading->kind == READING_WHOLE ? 0 : 3,
                    value);
    return figure;
}
