#include "host/published/shared_plan.h"

#include <string.h>

#include "canvas/theme.h"
#include "core/lesson.h"
#include "core/notation.h"

/* Words that have quotes of their own get another pair, since the reader takes one off. */
static void write_words(const char *setting, const char *words, struct buffer *text)
{
    const char *quote = span_length(plan_free_text(span_of(words))) < strlen(words) ? "\"" : "";
    if (words[0])
        buffer_format(text, "%s: %s%s%s\n", setting, quote, words, quote);
}

void shared_plan_write(const struct level *level, struct plan_words words, const struct play *play,
                       struct buffer *text)
{
    buffer_format(text, "game: %s\nformat: %d\n", level->game->id, PLAN_FORMAT);
    write_words("name", words.name, text);
    write_words("author", words.author, text);
    write_words("hint", words.hint, text);
    if (level->theme)
        buffer_format(text, "theme: %s\n", level->theme->name);
    for (const struct setting *own = level->game->settings; own && own->name; own++) {
        const struct plan_setting *given = plan_find(&level->plan, own->name);
        struct span value = given ? plan_bare_value(given->value) : span_of("");
        if (given)
            buffer_format(text, "%s: %.*s\n", own->name, (int)span_length(value), value.start);
    }
    for (size_t i = 0; words.has_lesson && i < level->plan.setting_count; i++) {
        const struct plan_setting *given = &level->plan.settings[i];
        if (lesson_setting_help(given->name))
            buffer_format(text, "%.*s: %.*s\n", (int)span_length(given->name), given->name.start,
                          (int)span_length(given->value), given->value.start);
    }
    map_write(&level->map, text);
    play_write(play, level->game, text);
}
