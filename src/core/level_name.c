#include "core/level_name.h"

#include "plan/span.h"

enum { FIGURE_SIZE = 24 };

/* Takes `words`, and then a number or a date. */
static bool take_figure(struct span *rest, const char *words, char figure[FIGURE_SIZE])
{
    if (!span_starts_with(*rest, words))
        return false;
    while (*words)
        span_take(rest, *words++);
    struct span digits = span_take_while(rest, "0123456789-");
    if (span_is_empty(digits) || span_length(digits) >= FIGURE_SIZE)
        return false;
    text_format(figure, FIGURE_SIZE, "%.*s", (int)span_length(digits), digits.start);
    return true;
}

static bool is_numbered(struct span name, const char *words, char figure[FIGURE_SIZE])
{
    return take_figure(&name, words, figure) && span_is_empty(name);
}

const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM])
{
    struct span rest = span_of(name);
    char figure[FIGURE_SIZE];
    char difficulty[FIGURE_SIZE];
    if (is_numbered(rest, DAILY_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Daily, %s"), figure);
    else if (is_numbered(rest, ENDLESS_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Endless, round %s"), figure);
    else if (is_numbered(rest, LISTED_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Level %s"), figure);
    else if (take_figure(&rest, "Seed ", figure) && is_numbered(rest, ", difficulty ", difficulty))
        text_format(room, LEVEL_NAME_ROOM, _("Seed %s, difficulty %s"), figure, difficulty);
    else
        return translated_in("level name", name);
    return room;
}
