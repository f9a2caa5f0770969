#include "plan/plan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "plan/encoding.h"
#include "plan/narrow.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

bool plan_is_comment(struct span line)
{
    return span_starts_with(span_trim(line), ";");
}

/*
 * Returns whether "name = value" is a setting. It is not if the value starts with ` or [, which
 * marks a map that was pasted with its JavaScript variable.
 */
static bool is_assignment(struct span name, struct span value)
{
    span_take_while(&name, NAME_CHARACTERS);
    return span_is_empty(name) && !span_starts_with(value, "`") && !span_starts_with(value, "[");
}

/* Splits a line at the first of the characters in `signs`. Returns false if it has none. */
static bool split_at(struct span line, const char *signs, struct span *name, struct span *value)
{
    *name = span_trim(span_take_until(&line, signs));
    if (span_is_empty(line))
        return false;
    span_take_character(&line);
    *value = span_trim(line);
    return true;
}

bool plan_split_setting(struct span line, struct span *name, struct span *value)
{
    if (span_contains(line, '=') && split_at(line, ":=", name, value) &&
        is_assignment(*name, *value))
        return true;
    return span_contains(line, ':') && split_at(line, ":", name, value);
}

struct span plan_bare_value(struct span value)
{
    struct span rest = value;
    while (span_take_until(&rest, ";#/"),
           span_starts_with(rest, "/") && !span_starts_with(rest, "//"))
        span_take_character(&rest);
    value.end = rest.start;
    value = span_trim_end(value);
    value.end -= span_length(value) > 1 && value.end[-1] == ',';
    if (span_length(value) >= 2 && strchr("\"'", *value.start) && value.end[-1] == *value.start) {
        span_take_character(&value);
        value.end--;
    }
    return span_trim(value);
}

struct span plan_free_text(struct span value)
{
    struct span rest = value;
    uint32_t quote = span_is_empty(rest) ? 0 : span_take_character(&rest);
    if (quote != '"' && quote != '\'' && quote != U'“')
        return value;
    struct span inside = rest;
    while (!span_is_empty(rest)) {
        inside.end = rest.start;
        if (span_take_character(&rest) == (quote == U'“' ? U'”' : quote))
            return span_is_empty(rest) || span_is(rest, ",") ? span_trim(inside) : value;
    }
    return value;
}

bool plan_is_settings_comment(struct span line)
{
    line = span_trim(line);
    return plan_is_comment(line) || span_starts_with(line, "#") || span_starts_with(line, "//");
}

/*
 * Finds the first line of `text` that sets `wanted`. Returns false, changing nothing, if none does.
 */
static bool find_line(struct span text, const char *wanted, struct span *line, struct span *value)
{
    while (!span_is_empty(text)) {
        struct span next = span_take_line(&text);
        struct span name;
        struct span given;
        if (plan_split_setting(next, &name, &given) && span_is(name, wanted)) {
            *line = next;
            *value = given;
            return true;
        }
    }
    return false;
}

/* Checks the `format` setting. This is done first, as a newer format may change anything else. */
static bool check_format(struct span text, struct error *error)
{
    struct span line;
    struct span value;
    double format = 0;
    if (!find_line(text, "format", &line, &value))
        return true;
    if (!span_to_number(plan_bare_value(value), &format) || format < 1 || format != floor(format))
        return FAIL(error, value.place, _("'%.*s' is no format; expected %d"), SPAN_QUOTE(value),
                    PLAN_FORMAT);
    if (format > PLAN_FORMAT)
        return FAIL(error, value.place,
                    _("format %.*s is newer than this program; expected format %d, so upgrade "
                      "shadechase to open it"),
                    SPAN_QUOTE(value), PLAN_FORMAT);
    return true;
}

/* Appends a comment line to `plan->comments`, with a semicolon in place of its ;, # or //. */
static void keep_comment(struct plan *plan, struct span line)
{
    line = span_trim(line);
    buffer_add_text(&plan->comments, ";");
    if (span_take_character(&line) == '/')
        span_take_character(&line);
    buffer_add(&plan->comments, line.start, span_length(line));
    buffer_add_text(&plan->comments, "\n");
}

static void keep_comments(struct plan *plan, struct span text)
{
    while (!span_is_empty(text)) {
        struct span line = span_take_line(&text);
        if (plan_is_comment(line))
            keep_comment(plan, line);
    }
}

static bool same_name(struct span a, struct span b)
{
    if (span_length(a) != span_length(b))
        return false;
    for (size_t i = 0; i < span_length(a); i++) {
        if (ascii_lower(a.start[i]) != ascii_lower(b.start[i]))
            return false;
    }
    return true;
}

static const struct plan_setting *find_setting(const struct plan *plan, struct span name)
{
    for (size_t i = 0; i < plan->setting_count; i++) {
        if (same_name(plan->settings[i].name, name))
            return &plan->settings[i];
    }
    return NULL;
}

const struct plan_setting *plan_find(const struct plan *plan, const char *name)
{
    return find_setting(plan, span_of(name));
}

struct span plan_name(const struct plan *plan)
{
    const struct plan_setting *name = plan_find(plan, "name");
    const struct plan_setting *note = plan_find(plan, PLAN_DEFAULT_NAME_NOTE);
    struct span given = name ? plan_free_text(name->value) : span_of("");
    return span_is_empty(given) && note ? note->value : given;
}

/* Returns whether the program writes this setting itself, instead of copying it from the plan. */
static bool is_written_by_program(struct span name)
{
    return span_is(name, "game") || span_is(name, "format") ||
           span_starts_with(name, PLAN_NOTE_PREFIX);
}

/*
 * Counts the program's settings if `name` is one of them, and otherwise the author's. The two are
 * limited separately, so that a level at the limit can still be saved with the program's added.
 */
static size_t count_same_kind(const struct plan *plan, struct span name)
{
    size_t count = 0;
    for (size_t i = 0; i < plan->setting_count; i++)
        count += is_written_by_program(plan->settings[i].name) == is_written_by_program(name);
    return count;
}

static bool add_setting(struct plan *plan, struct span line, struct error *error)
{
    struct plan_setting setting = {.comments_before = plan->comments.length};
    if (!plan_split_setting(line, &setting.name, &setting.value) || span_is_empty(setting.name))
        return FAIL(error, line.place,
                    _("'%.*s' is no setting; expected 'name: value', or 'map:' above the map"),
                    SPAN_QUOTE(line));
    if (span_is(setting.name, "play"))
        return FAIL(error, line.place, _("the play comes too early; expected 'map:' first"));
    const struct plan_setting *previous = find_setting(plan, setting.name);
    if (previous)
        return FAIL(error, line.place, _("'%.*s' is repeated from line %d; expected it only once"),
                    SPAN_QUOTE(setting.name), previous->name.place.line);
    if (count_same_kind(plan, setting.name) == PLAN_MAX_SETTINGS)
        return FAIL(error, line.place, _("too many settings; the limit is %d"), PLAN_MAX_SETTINGS);

    struct plan_setting *settings = array_reserve(plan->settings, &plan->setting_capacity,
                                                  plan->setting_count + 1, sizeof setting);
    if (!settings)
        return FAIL_MEMORY(error);
    plan->settings = settings;
    plan->settings[plan->setting_count++] = setting;
    return true;
}

static bool read_settings(struct plan *plan, struct span text, struct error *error)
{
    while (!span_is_empty(text)) {
        struct span line = span_trim(span_take_line(&text));
        if (plan_is_settings_comment(line))
            keep_comment(plan, line);
        else if (!span_is_empty(line) && !add_setting(plan, line, error))
            return false;
    }
    return true;
}

/*
 * Ends `*text` before its line "heading:". Sets `*section` to all that follows the colon, and
 * `*place` to the heading's. Returns false if there is no such line.
 */
static bool cut_section(struct span *text, const char *heading, struct span *section,
                        struct text_place *place)
{
    struct span line;
    if (!find_line(*text, heading, &line, section))
        return false;
    section->end = text->end;
    text->end = line.start;
    *place = span_trim(line).place;
    return true;
}

static struct text_place end_of(struct span text)
{
    while (!span_is_empty(text))
        span_take_line(&text);
    return text.place;
}

bool plan_read(struct plan *plan, const char *bytes, size_t size, struct error *error)
{
    *plan = (struct plan){.map_heading = {1, 1}, .play = span_of("")};
    if (!encoding_normalise(bytes, size, &plan->text, error))
        return false;
    narrow_text(&plan->text);
    struct span head = span_of(buffer_text(&plan->text));
    if (!check_format(head, error))
        return false;

    struct span unused;
    struct text_place play_heading;
    struct span line = head;
    /* Pasted JavaScript may have a line such as "map =" or "game =", which is no heading. */
    bool has_heading = find_line(head, "game", &line, &unused) &&
                       (span_contains(line, ':') || !span_is_empty(unused));
    has_heading |= find_line(head, "map", &line, &unused) && span_contains(line, ':');
    bool has_map = has_heading && cut_section(&head, "map", &plan->map, &plan->map_heading);
    plan->bare = !has_heading;
    if (plan->bare)
        plan->map = head;
    else if (!read_settings(plan, head, error))
        return false;
    else if (!has_map)
        return FAIL(error, end_of(head), _("the file ends early; expected 'map:' and a map"));

    keep_comments(plan, plan->map);
    cut_section(&plan->map, "play", &plan->play, &play_heading);
    return !plan->comments.failed || FAIL_MEMORY(error);
}

void plan_free(struct plan *plan)
{
    buffer_free(&plan->text);
    buffer_free(&plan->comments);
    free(plan->settings);
    *plan = (struct plan){0};
}

static void write_setting(const struct plan_setting *setting, struct buffer *text)
{
    for (const char *byte = setting->name.start; byte < setting->name.end; byte++)
        buffer_add(text, &(char){(char)ascii_lower(*byte)}, 1);
    buffer_add_text(text, span_is_empty(setting->value) ? ":" : ": ");
    buffer_add(text, setting->value.start, span_length(setting->value));
    buffer_add_text(text, "\n");
}

void plan_write_settings(const struct plan *plan, const char *game, struct buffer *text)
{
    const char *comments = buffer_text(&plan->comments);
    size_t written = plan->setting_count ? plan->settings[0].comments_before : 0;
    buffer_add(text, comments, written);
    buffer_format(text, "game: %s\nformat: %d\n", game, PLAN_FORMAT);
    for (size_t i = 0; i < plan->setting_count; i++) {
        const struct plan_setting *setting = &plan->settings[i];
        buffer_add(text, comments + written, setting->comments_before - written);
        written = setting->comments_before;
        if (!is_written_by_program(setting->name))
            write_setting(setting, text);
    }
    buffer_add_text(text, comments + written);
}
