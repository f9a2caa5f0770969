#include "store/settings.h"

#include <string.h>

#include "base/array.h"
#include "input/key_names.h"
#include "plan/choices.h"
#include "plan/encoding.h"
#include "plan/narrow.h"

enum { CHOICES_SIZE = 160 }; /* for all those of one preference, in a message */

const struct preference_entry preferences[PREFERENCE_COUNT] = {
    [PREFERENCE_KEYS] =
        {.name = "keys",
         .summary = N_("how keys are held"),
         .choices = {"auto", "held", "tap", "latch", "glide"},
         .help = N_("How keys are held in the action games. Auto is held where the terminal "
                    "reports releases, and glide elsewhere.")},
    [PREFERENCE_SPEED] =
        {.name = "speed",
         .summary = N_("game speed"),
         .choices = {"100", "95", "90", "85", "80", "75", "70", "65", "60", "55", "50"},
         .help =
             N_("The speed of the action games, in percent. Records at less than 100 are marked.")},
    [PREFERENCE_GHOST] = {.name = "ghost",
                          .summary = N_("your best run"),
                          .choices = {"on", "off"},
                          .help = N_("Whether your best run races you, in the action games.")},
    [PREFERENCE_COLOURS] = {.name = "colours",
                            .summary = N_("how many colours"),
                            .choices = {"auto", "256", "8", "none"},
                            .help = N_("The most colours to use.")},
    [PREFERENCE_PALETTE] = {.name = "palette",
                            .summary = N_("which colours"),
                            .choices = {"usual", "colour-blind"},
                            .help = N_("The colour-blind palette never sets red against green.")},
    [PREFERENCE_CHARACTERS] = {.name = "characters",
                               .summary = N_("which characters"),
                               .choices = {"auto", "ascii"},
                               .help = N_("ASCII is for fonts that lack block characters.")},
    [PREFERENCE_LAG] =
        {.name = "lag",
         .summary = N_("delay to make up for"),
         .choices = {"auto", "off", "50", "100", "150", "200", "250", "300"},
         .help = N_("A key counts at the frame that you saw. Auto measures how far back that "
                    "is; behind tmux or mosh, give the round trip in milliseconds.")},
    [PREFERENCE_LETTERS] = {.name = "letters",
                            .summary = N_("letters that move"),
                            .choices = {"wasd", "zqsd", "hjkl"},
                            .help = N_("The letters that move, beside the arrows. Whatever had one "
                                       "of them takes its place.")},
    [PREFERENCE_MOTION] = {.name = "motion",
                           .summary = N_("moving decoration"),
                           .choices = {"on", "off"},
                           .help = N_("Off stills all decoration, as a screen reader needs.")},
    [PREFERENCE_LOOK] =
        {.name = "look",
         .summary = N_("how fine a picture"),
         .choices = {"auto", "rich", "plain", "lean"},
         .help = N_("Rich has finer pixels and more colours, and lean is for slow links. Auto "
                    "asks the terminal, and follows the link.")},
    [PREFERENCE_WATCHERS] = {.name = "watchers",
                             .summary = N_("being watched"),
                             .choices = {"on", "off"},
                             .help =
                                 N_("Whether the other visitors of an arcade may watch you play.")},
    [PREFERENCE_LANGUAGE] =
        {.name = "language",
         .summary = N_("language of the texts"),
         .choices = {"auto", ENGLISH, LANGUAGES},
         .help = N_("Auto follows the locale. A terminal without Unicode gets English.")},
};

int settings_slowed(const struct settings *settings)
{
    return (int)settings->choices[PREFERENCE_SPEED] * SPEED_STEP;
}

const char *settings_language(const struct settings *settings)
{
    unsigned choice = settings->choices[PREFERENCE_LANGUAGE];
    return choice == LANGUAGE_AUTO ? language_of_locale()
                                   : preferences[PREFERENCE_LANGUAGE].choices[choice];
}

milliseconds settings_lag(const struct settings *settings, milliseconds measured)
{
    unsigned choice = settings->choices[PREFERENCE_LAG];
    return choice == LAG_AUTO ? measured : (milliseconds)(choice - LAG_OFF) * LAG_STEP;
}

/* Returns whether `span` is `word`, accepting the American "color" for "colour". */
static bool is_word(struct span span, const char *word)
{
    char american[32] = "";
    if (text_starts_with(word, "colour"))
        text_format(american, sizeof american, "color%s", word + strlen("colour"));
    return span_is(span, word) || (american[0] && span_is(span, american));
}

static bool is_synonym(struct span span, const char *choice)
{
    static const char *const synonyms[][2] = {{"on", "true"},   {"on", "yes"},   {"on", "1"},
                                              {"off", "false"}, {"off", "no"},   {"off", "0"},
                                              {"off", "none"},  {"none", "off"}, {"none", "false"},
                                              {"none", "no"},   {"none", "0"}};
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcmp(choice, synonyms[i][0]) == 0 && span_is(span, synonyms[i][1]))
            return true;
    }
    return false;
}

void settings_set(struct settings *settings, enum preference preference, unsigned choice)
{
    settings->choices[preference] = choice;
    settings->bindings.letters = (enum letters)settings->choices[PREFERENCE_LETTERS];
}

bool settings_set_from_text(struct settings *settings, enum preference preference,
                            struct span value, struct error *error)
{
    /* A number may be followed by its unit, which starts with one of these. */
    static const char *const units[PREFERENCE_COUNT] = {
        [PREFERENCE_SPEED] = "%", [PREFERENCE_LAG] = "m"};
    const char *const *choices = preferences[preference].choices;
    struct span word = plan_bare_value(value);
    if (units[preference])
        word = span_trim(span_take_until(&word, units[preference]));
    size_t count = 0;
    for (; choices[count]; count++) {
        if (is_word(word, choices[count]) || is_synonym(word, choices[count])) {
            settings_set(settings, preference, (unsigned)count);
            return true;
        }
    }
    char expected[CHOICES_SIZE] = "";
    for (size_t i = 0; i < count; i++)
        text_append_choice(expected, sizeof expected, choices[i], i, count);
    return FAIL(error, value.place, _("%s cannot be '%.*s'; expected %s"),
                preferences[preference].name, SPAN_QUOTE(value), expected);
}

static bool has_a_word_that_is_no_key(struct span text)
{
    while (!span_is_empty(text)) {
        struct span word = span_take_until(&text, " \t,");
        span_take_while(&text, " \t,");
        if (!span_is_empty(word) && !key_by_name(word.start, span_length(word)))
            return true;
    }
    return false;
}

/*
 * Returns a list of keys without the quotes around it or the comment after it. A quote, a ; or a #
 * can itself be a key, so it is stripped only where it cannot be one.
 */
static struct span strip_quotes_and_comment(struct span value)
{
    struct span bare = plan_bare_value(value);
    struct span rest = span_trim((struct span){bare.end, value.end});
    span_take_while(&rest, "\"',;#/ \t");
    bool is_quoted = bare.start > value.start && value.start[1] != ' ';
    return !span_is_empty(bare) && (is_quoted || has_a_word_that_is_no_key(rest)) ? bare : value;
}

static bool read_keys(struct settings *settings, const struct game *game,
                      const struct action *action, struct span value, struct error *error)
{
    struct keys keys = {{KEY_NONE}};
    value = strip_quotes_and_comment(value);
    for (int count = 0; count == 0 || !span_is_empty(value); count++) {
        struct span word = span_take_until(&value, " \t");
        span_take_while(&value, " \t");
        word.end -= span_length(word) > 1 && word.end[-1] == ',';
        key_code key = key_by_name(word.start, span_length(word));
        if (!key)
            return FAIL(
                error, word.place,
                _("'%.*s' is no key; expected one character, or a name such as Space, Left or F2"),
                SPAN_QUOTE(word));
        if (count == ACTION_MAX_KEYS)
            return FAIL(error, word.place, _("too many keys; expected at most %d"),
                        ACTION_MAX_KEYS);
        const struct action *conflict = binding_conflict(&settings->bindings, game, action, key);
        if (conflict)
            return FAIL(error, word.place, _("%s is already the key for %s; expected a free key"),
                        key_name(key).text, conflict->name);
        keys.codes[count] = key;
    }
    binding_set(&settings->bindings, game, action, keys);
    return true;
}

static bool read_binding(struct settings *settings, const struct game *const *games,
                         struct span name, struct span value, struct error *error)
{
    struct span whole = name;
    struct span id = span_take_until(&name, ".");
    const struct game *game = game_find(games, id);
    struct choices choices = {0};
    if (!span_take(&name, '.') || (!game && !span_is(id, COMMANDS_ID))) {
        for (enum preference preference = 0; preference < PREFERENCE_COUNT; preference++)
            choices_add(&choices, preferences[preference].name);
        choices_add(&choices, "GAME.ACTION");
        choices_add(&choices, COMMANDS_ID ".NAME");
        choices_reject(&choices, CHOICE_OF_SETTING, whole, error);
        return false;
    }
    for (const struct action *action = actions_of(game); action->name; action++) {
        if (span_is(name, action->name))
            return read_keys(settings, game, action, value, error);
        choices_add(&choices, action->name);
    }
    choices_reject(&choices, CHOICE_OF_ACTION, name, error);
    return false;
}

static bool read_line(struct settings *settings, const struct game *const *games, struct span line,
                      struct error *error)
{
    struct span name;
    struct span value;
    if (span_is_empty(line) || plan_is_settings_comment(line))
        return true;
    if (!plan_split_setting(line, &name, &value))
        return FAIL(error, line.place, _("'%.*s' is no setting; expected 'name: value'"),
                    SPAN_QUOTE(line));
    for (enum preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        if (is_word(name, preferences[preference].name))
            return settings_set_from_text(settings, preference, value, error);
    }
    return read_binding(settings, games, name, value, error);
}

void settings_read(struct settings *settings, const struct game *const *games, const char *bytes,
                   size_t size, settings_error_handler *on_error, void *context)
{
    struct buffer text = {0};
    struct error error;
    encoding_normalise_lossy(bytes, size, &text);
    narrow_text(&text);
    if (text.failed) {
        (void)FAIL_MEMORY(&error);
        on_error(&error, context);
    }
    for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);) {
        if (!read_line(settings, games, span_trim(span_take_line(&rest)), &error))
            on_error(&error, context);
    }
    buffer_free(&text);
}

struct setting_line preference_line(const struct settings *settings, enum preference preference)
{
    struct setting_line line;
    text_format(line.text, sizeof line.text, "%s: %s", preferences[preference].name,
                preferences[preference].choices[settings->choices[preference]]);
    return line;
}

struct setting_line binding_line(const struct settings *settings, const struct game *game,
                                 const struct action *action)
{
    struct setting_line line;
    struct keys keys = binding_keys(&settings->bindings, game, action);
    struct keys defaults = binding_defaults(&settings->bindings, action);
    bool usual = memcmp(keys.codes, defaults.codes, sizeof keys.codes) == 0;
    text_format(line.text, sizeof line.text, "%s.%s:", game ? game->id : COMMANDS_ID, action->name);
    for (int i = 0; !usual && i < ACTION_MAX_KEYS && keys.codes[i]; i++)
        text_append(line.text, sizeof line.text, " %s", key_name(keys.codes[i]).text);
    return line;
}

/* Returns the comment that ends a setting's value, with the spaces before it, or an empty span. */
static struct span comment_of(struct span value, bool is_binding)
{
    struct span comment = value;
    while (!span_is_empty(comment) && !plan_is_settings_comment(comment))
        span_take_character(&comment);
    if (is_binding && strip_quotes_and_comment(value).end == value.end &&
        !has_a_word_that_is_no_key(comment))
        comment.start = comment.end;
    return comment;
}

/* Returns whether a binding has the same keys with `comment` after it. A ; or # can be a key. */
static bool keeps_its_keys(const char *binding, struct span comment)
{
    struct buffer joined = {0};
    buffer_format(&joined, "%s %.*s", binding, (int)span_length(comment), comment.start);
    struct span name;
    struct span value;
    bool keeps = !joined.failed && plan_split_setting(span_of(joined.bytes), &name, &value) &&
                 strip_quotes_and_comment(value).end == joined.bytes + strlen(binding);
    buffer_free(&joined);
    return keeps;
}

/* Returns as many characters from the end of `line` as `model` has. */
static struct span ending_like(struct span line, struct span model)
{
    struct span ahead = line;
    for (; !span_is_empty(model); span_take_character(&model))
        span_take_character(&ahead);
    for (; !span_is_empty(ahead); span_take_character(&ahead))
        span_take_character(&line);
    return line;
}

/*
 * Appends `line`, which may be empty, in place of the line `old`, whose narrowed value is `value`.
 * The old comment follows as it was typed, or comes on a line before if it would be read as keys.
 */
static void replace_line(struct span old, struct span value, const char *line, bool is_binding,
                         struct buffer *edited)
{
    struct span spaced = comment_of(value, is_binding);
    struct span comment = span_trim(spaced);
    bool follows =
        line[0] && (!is_binding || span_is_empty(comment) || keeps_its_keys(line, comment));
    struct span typed = ending_like(old, follows ? spaced : comment);
    if (follows) {
        bool needs_space = !span_is_empty(comment) && comment.start == spaced.start;
        buffer_format(edited, "%s%s%.*s\n", line, needs_space ? " " : "", (int)span_length(typed),
                      typed.start);
        return;
    }
    if (!span_is_empty(typed))
        buffer_format(edited, "%.*s\n", (int)span_length(typed), typed.start);
    if (line[0])
        buffer_format(edited, "%s\n", line);
}

void settings_edit(struct span text, const char *line, struct buffer *edited)
{
    char wanted[sizeof(struct setting_line)];
    text_format(wanted, sizeof wanted, "%.*s", (int)strcspn(line, ":"), line);
    const char *pending = strlen(line) > strlen(wanted) + 1 ? line : "";
    struct buffer narrowed = {0};
    buffer_format(&narrowed, "%.*s", (int)span_length(text), text.start);
    narrow_text(&narrowed);
    edited->failed |= narrowed.failed;
    for (struct span rest = span_of(buffer_text(&narrowed)); !span_is_empty(text);) {
        struct span old = span_take_line(&text);
        struct span old_narrowed = span_take_line(&rest);
        struct span name;
        struct span value;
        if (plan_split_setting(old_narrowed, &name, &value) && is_word(name, wanted)) {
            /* The value has no spaces at its end, so neither may the line that it is matched to. */
            old.end = ending_like(old, (struct span){value.end, old_narrowed.end}).start;
            replace_line(old, value, pending, strchr(wanted, '.') != NULL, edited);
            pending = "";
        } else {
            buffer_format(edited, "%.*s\n", (int)span_length(old), old.start);
        }
    }
    if (pending[0])
        buffer_format(edited, "%s\n", pending);
    buffer_free(&narrowed);
}
