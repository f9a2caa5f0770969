#include "store/settings.h"

#include "plan/encoding.h"
#include "plan/plan.h"

const char *const scheme_names[] = {"auto", "held", "tap", "latch", NULL};
static const char *const colours_names[] = {"auto", "256", "8", "none", NULL};
static const char *const characters_names[] = {"auto", "ascii", NULL};

/* Leaves `*choice` alone on failure. */
static bool choose(const char *const *names, struct span name, struct span value, unsigned *choice,
                   struct error *error)
{
    size_t count = 0;
    for (; names[count]; count++) {
        if (span_is(value, names[count])) {
            *choice = (unsigned)count;
            return true;
        }
    }
    char expected[80] = "";
    for (size_t i = 0; i < count; i++)
        text_append_choice(expected, sizeof expected, names[i], i, count);
    return FAIL(error, value.place, "%.*s cannot be '%.*s'; expected %s", SPAN_QUOTE(name),
                SPAN_QUOTE(value), expected);
}

bool settings_set(struct settings *settings, struct span name, struct span value,
                  struct error *error)
{
    if (span_is(name, "keys"))
        return choose(scheme_names, name, value, &settings->scheme, error);
    if (span_is(name, "colours") || span_is(name, "colors"))
        return choose(colours_names, name, value, &settings->colours, error);
    if (span_is(name, "characters"))
        return choose(characters_names, name, value, &settings->characters, error);
    return FAIL(error, name.place, "unknown setting '%.*s'; expected keys, colours or characters",
                SPAN_QUOTE(name));
}

static bool read_line(struct settings *settings, struct span line, struct error *error)
{
    struct span name;
    struct span value;
    if (span_is_empty(line) || plan_is_comment(line) || span_starts_with(line, "#"))
        return true;
    if (!plan_split_setting(line, &name, &value))
        return FAIL(error, line.place, "'%.*s' is no setting; expected 'name: value'",
                    SPAN_QUOTE(line));
    return settings_set(settings, name, value, error);
}

int settings_read(struct settings *settings, const char *bytes, size_t size, struct error *error)
{
    struct buffer text = {0};
    struct error later;
    int bad = !encoding_normalise(bytes, size, &text, error);
    for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);)
        bad += !read_line(settings, span_trim(span_take_line(&rest)), bad ? &later : error);
    buffer_free(&text);
    return bad;
}
