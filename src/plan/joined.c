#include "plan/joined.h"

#include <string.h>

#include "base/array.h"
#include "plan/plan.h"

/* The letters that are a symbol of some game's maps, in either case. */
#define SYMBOL_LETTERS "aegimopquvx"

#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The settings that all games share. A file is likely to begin with one of them. */
static const char *const usual_settings[] = {"game", "name", "author", "hint", "theme", "format"};

/* Returns whether `text` has a letter that no row of a map could hold. */
static bool has_words(struct span text)
{
    while (!span_is_empty(text)) {
        uint32_t character = span_take_character(&text);
        if (character >= 0x80 || (ascii_is_letter((int)character) &&
                                  !strchr(SYMBOL_LETTERS, ascii_lower((int)character))))
            return true;
    }
    return false;
}

/* Returns whether `line` is a comment. A row of a map may also start with # or //. */
static bool is_comment(struct span line, bool is_in_map)
{
    return plan_is_comment(line) ||
           (plan_is_settings_comment(line) && (!is_in_map || has_words(line)));
}

/* Returns the name that `line` sets, or an empty span. A row of a map may also hold a : or =. */
static struct span setting_name(struct span line)
{
    struct span name;
    struct span value;
    bool is_setting = !plan_is_settings_comment(line) && plan_split_setting(line, &name, &value) &&
                      (has_words(name) || span_is(name, "game") || span_is(name, "map"));
    return is_setting ? name : span_of("");
}

/* Returns whether `text` ends with `ending`, and removes that ending if so. */
static bool take_ending(struct span *text, const char *ending)
{
    size_t length = strlen(ending);
    if (span_length(*text) < length ||
        !span_is((struct span){text->end - length, text->end}, ending))
        return false;
    text->end -= length;
    return true;
}

/*
 * A file that lacks its last line end runs into the first setting of the next. Returns `line` from
 * such a setting on, or else all of it.
 */
static struct span after_joint(struct span line, bool is_in_map)
{
    for (struct span rest = line; span_take_until(&rest, ":"), span_take(&rest, ':');) {
        struct span before = {line.start, rest.start - 1, line.place};
        size_t i = 0;
        while (i < COUNT_OF(usual_settings) && !take_ending(&before, usual_settings[i]))
            i++;
        if (i == COUNT_OF(usual_settings))
            continue;
        take_ending(&before, UTF8_BYTE_ORDER_MARK);
        if (span_is_empty(span_trim(before)) || span_starts_with(before, "x-") ||
            is_comment(before, is_in_map))
            break;
        span_take_until(&before, "");
        return (struct span){before.end, line.end, before.place};
    }
    return line;
}

struct span joined_take_plan(struct span *text)
{
    struct span plan = *text;
    while (!span_is_empty(*text) && !span_is(setting_name(span_take_line(text)), "map"))
        continue;
    struct span next = {0}; /* from where the next plan seems to begin, if `start` is set */
    bool is_certain = false;
    for (bool is_in_map = true; !span_is_empty(*text);) {
        struct span whole_line = span_take_line(text);
        struct span line = is_certain ? whole_line : after_joint(whole_line, is_in_map);
        struct span name = setting_name(line);
        if (span_is(name, "map")) {
            *text = next.start ? next : (struct span){line.start, plan.end, line.place};
            plan.end = text->start;
            break;
        }
        if (is_certain || span_is_empty(span_trim(line)))
            continue;
        bool is_joint = line.start != whole_line.start;
        is_in_map &= !span_is(name, "play");
        is_certain = is_joint || span_is(name, "game");
        if (span_is(name, "play") ||
            (span_is_empty(name) && !is_joint && !is_comment(line, is_in_map)))
            next.start = NULL;
        else if (!next.start || is_joint)
            next = (struct span){line.start, plan.end, line.place};
    }
    return plan;
}
