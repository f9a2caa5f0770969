#include "levels/pack_settings.h"

#include "core/level.h"
#include "plan/choices.h"
#include "plan/encoding.h"
#include "plan/narrow.h"
#include "plan/plan.h"

/* The state of pack_settings_read. */
struct settings_reader {
    struct pack_builder *builder;
    const struct game *const *games;
    int title_line, author_line, theme_line; /* where each was given; or 0 */
};

bool is_pack_settings_name(const char *name)
{
    return span_is(span_of(name), "pack.txt") || span_is(span_of(name), "pack.txt.txt");
}

/* An empty value leaves the setting as it is. A second, different value is an error. */
static bool set(struct settings_reader *reader, const char **setting, int *line, struct span value,
                struct error *error)
{
    if (span_is_empty(value) || (*line && span_is(value, *setting)))
        return true;
    if (*line)
        return FAIL(error, value.place, _("line %d has set this already; expected only one"),
                    *line);
    *line = value.place.line;
    *setting = pack_builder_copy(reader->builder, value.start, span_length(value));
    return true;
}

/*
 * Returns a title or an author without its quotes, and without a comment after it. The comment's
 * mark stands between blanks and before no digit, so that "Book #2" and "Book # 2" stay whole.
 */
static struct span free_text(struct span value)
{
    bool is_quoted = span_starts_with(value, "\"") || span_starts_with(value, "“");
    for (struct span rest = value; !span_is_empty(rest);) {
        span_take_until(&rest, " \t");
        struct span text = {value.start, rest.start, value.place};
        span_take_while(&rest, " \t");
        struct span words = rest;
        span_take_while(&words, "#;/");
        bool has_gap = !span_is_empty(span_take_while(&words, " \t"));
        bool was_closed = span_length(plan_free_text(text)) < span_length(text);
        if (plan_is_settings_comment(rest) &&
            (was_closed || (!is_quoted && has_gap && !ascii_is_digit(*words.start))))
            return plan_free_text(text);
    }
    return plan_free_text(value);
}

/* Returns true for a comment, and for the lines that YAML and Markdown put around settings. */
static bool says_nothing(struct span line)
{
    return span_is_empty(line) || plan_is_settings_comment(line) || span_is(line, "---") ||
           span_starts_with(line, "```");
}

static bool read_line(struct settings_reader *reader, struct span line, struct error *error)
{
    struct pack *pack = &reader->builder->pack;
    struct span name;
    struct span value;
    if (says_nothing(line))
        return true;
    if (!plan_split_setting(line, &name, &value))
        return FAIL(error, line.place, _("'%.*s' is no setting; expected 'title:' or 'author:'"),
                    SPAN_QUOTE(line));
    if (span_is(name, "title") || span_is(name, "name"))
        return set(reader, &pack->title, &reader->title_line, free_text(value), error);
    if (span_is(name, "author"))
        return set(reader, &pack->author, &reader->author_line, free_text(value), error);
    if (span_is(name, "theme")) {
        value = plan_bare_value(value);
        return span_is_empty(value) ||
               (theme_check_name(reader->games, value, error) &&
                set(reader, &pack->theme, &reader->theme_line, value, error));
    }
    if (span_starts_with(name, "x-"))
        return true;
    choices_reject(&(struct choices){{"title", "author", "theme"}, 3}, CHOICE_OF_SETTING, name,
                   error);
    return false;
}

void pack_settings_read(struct pack_builder *builder, const struct game *const *games,
                        const char *shown_file, const struct buffer *bytes)
{
    struct settings_reader reader = {builder, games};
    struct buffer text = {0};
    struct error first = {0};
    struct error later;
    /* One line in another encoding does not spoil the others. */
    if (!encoding_normalise(buffer_text(bytes), bytes->length, &text, &first))
        builder->failed |= !first.place.line;
    narrow_text(&text);
    for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);)
        read_line(&reader, span_trim(span_take_line(&rest)), first.message[0] ? &later : &first);
    if (first.message[0]) {
        buffer_truncate(&text, 0);
        buffer_format(&text, "%s:%d:%d: %s", shown_file, first.place.line, first.place.column,
                      first.message);
        builder->pack.warning = pack_builder_copy_text(builder, buffer_text(&text));
    }
    builder->failed |= text.failed;
    buffer_free(&text);
}
