#include "levels/level_name.h"

#include <string.h>

#include "base/date.h"

#define DAILY_NAME "Daily, "
#define ENDLESS_NAME "Endless, round "
#define SEED_NAME "Seed "
#define DIFFICULTY_NAME ", difficulty "

enum { FIGURE_SIZE = 24 };

/* A level's name, taken apart. Parts that it lacks are empty. */
struct name_parts {
    struct span title;
    struct span occasion; /* the origin without any id, such as "Endless, round 5" */
    struct span id;       /* of a seeded level, such as "shade/3-48151" */
};

struct level_origin level_origin(struct level_id id, int round)
{
    struct level_origin origin = {""};
    if (round)
        text_format(origin.text, sizeof origin.text, ENDLESS_NAME "%d, ", round);
    if (id.tag == LEVEL_DAILY)
        text_append(origin.text, sizeof origin.text, DAILY_NAME "%s", date_text(id.date).text);
    else
        text_append(origin.text, sizeof origin.text, "%s", level_id_text(id).text);
    return origin;
}

/* Reads a whole id such as "shade/3-48151". It must be one of `game`, unless that is NULL. */
static struct level_id read_seeded(const struct game *game, struct span id)
{
    struct span game_id = span_take_until(&id, "/");
    return (!game || span_is(game_id, game->id)) && span_take(&id, '/')
               ? level_id_read_seeded(game, id)
               : NO_LEVEL;
}

static struct name_parts split_name(const char *name)
{
    const char *bracket = strrchr(name, '(');
    if (!bracket || bracket == name || bracket[-1] != ' ' || !text_ends_with(name, ")"))
        return (struct name_parts){.occasion = span_of(name)};
    struct name_parts parts = {{name, bracket - 1}, {bracket + 1, name + strlen(name) - 1}};
    const char *space = strrchr(name, ' ');
    struct span last_word = {space < bracket ? bracket + 1 : space + 1, parts.occasion.end};
    if (read_seeded(NULL, last_word).tag == LEVEL_SEEDED && (space < bracket || space[-1] == ',')) {
        parts.id = last_word;
        parts.occasion.end = space < bracket ? parts.occasion.start : space - 1;
    }
    return parts;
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
    struct name_parts parts = split_name(name);
    char figure[FIGURE_SIZE];
    double round = 0;
    if (is_numbered(parts.occasion, DAILY_NAME, figure) && date_read(figure))
        return level_id_daily(game, date_read(figure));
    if (is_numbered(parts.occasion, ENDLESS_NAME, figure) &&
        span_to_number(span_of(figure), &round) && round >= 1)
        return level_id_endless(game, (int)clamp(round, 1, INT32_MAX));
    return span_is_empty(parts.occasion) ? read_seeded(game, parts.id) : NO_LEVEL;
}

struct level_id level_id_to_play_again(const struct level *level)
{
    struct level_id id = level_id_of_name(level->game, level->name);
    return id.tag == LEVEL_ENDLESS ? read_seeded(level->game, split_name(level->name).id) : id;
}

/* Translates a name without a title into `room`. Returns false if it is not one of ours. */
static bool translate_numbered(struct span name, char room[LEVEL_NAME_ROOM])
{
    char figure[FIGURE_SIZE];
    char difficulty[FIGURE_SIZE];
    if (is_numbered(name, DAILY_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Daily, %s"), figure);
    else if (is_numbered(name, ENDLESS_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Endless, round %s"), figure);
    else if (is_numbered(name, NUMBERED_NAME, figure))
        text_format(room, LEVEL_NAME_ROOM, _("Level %s"), figure);
    else if (take_figure(&name, SEED_NAME, figure) &&
             is_numbered(name, DIFFICULTY_NAME, difficulty))
        text_format(room, LEVEL_NAME_ROOM, _("Seed %s, difficulty %s"), figure, difficulty);
    else
        return false;
    return true;
}

bool level_name_translate_parts(const char *name, struct shown_name *shown)
{
    struct name_parts parts = split_name(name);
    char title[LEVEL_NAME_ROOM];
    *shown = (struct shown_name){""};
    if (span_is_empty(parts.title) || level_id_of_name(NULL, name).tag == LEVEL_UNKNOWN)
        return false;
    text_format(title, sizeof title, "%.*s", (int)span_length(parts.title), parts.title.start);
    text_format(shown->title, sizeof shown->title, "%s", translated(title));
    translate_numbered(parts.occasion, shown->occasion);
    return true;
}

const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM])
{
    struct shown_name shown;
    if (!name[0])
        return _("Untitled");
    if (translate_numbered(span_of(name), room))
        return room;
    if (!level_name_translate_parts(name, &shown))
        return translated_in("level name", name);
    struct span origin = shown.occasion[0] ? span_of(shown.occasion) : split_name(name).id;
    text_format(room, LEVEL_NAME_ROOM, C_("title and origin", "%s (%.*s)"), shown.title,
                (int)span_length(origin), origin.start);
    return room;
}
