#include "levels/level_name.h"

#include <inttypes.h>

#include "base/date.h"

#define DAILY_NAME "Daily, "
#define ENDLESS_NAME "Endless, round "
#define SEED_NAME "Seed "
#define DIFFICULTY_NAME ", difficulty "

enum { FIGURE_SIZE = 24 };

struct generated_name generated_name(struct level_id id)
{
    struct generated_name name;
    if (id.tag == LEVEL_DAILY)
        text_format(name.text, sizeof name.text, DAILY_NAME "%s", date_text(id.date).text);
    else
        text_format(name.text, sizeof name.text, ENDLESS_NAME "%d", id.round);
    return name;
}

struct generated_name generated_name_of_seed(uint64_t seed, int difficulty)
{
    struct generated_name name;
    text_format(name.text, sizeof name.text, SEED_NAME "%" PRIu64 DIFFICULTY_NAME "%d", seed,
                difficulty);
    return name;
}

/* Takes `words` from the start of `rest`, and then a number or a date, which goes to `figure`. */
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

struct level_id level_id_of_name(const struct game *game, const char *name)
{
    char figure[FIGURE_SIZE];
    double round = 0;
    if (is_numbered(span_of(name), DAILY_NAME, figure) && date_read(figure))
        return level_id_daily(game, date_read(figure));
    if (is_numbered(span_of(name), ENDLESS_NAME, figure) &&
        span_to_number(span_of(figure), &round) && round >= 1)
        return level_id_endless(game, (int)clamp(round, 1, INT32_MAX));
    return NO_LEVEL;
}

const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM])
{
    struct span rest = span_of(name);
    char figure[FIGURE_SIZE];
    char difficulty[FIGURE_SIZE];
    if (!name[0])
        return _("Untitled");
    if (is_numbered(rest, DAILY_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Daily, %s"), figure);
    else if (is_numbered(rest, ENDLESS_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Endless, round %s"), figure);
    else if (is_numbered(rest, NUMBERED_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Level %s"), figure);
    else if (take_figure(&rest, SEED_NAME, figure) &&
             is_numbered(rest, DIFFICULTY_NAME, difficulty))
        text_format(room, LEVEL_NAME_ROOM, _("Seed %s, difficulty %s"), figure, difficulty);
    else
        return translated_in("level name", name);
    return room;
}
