#include "core/lesson.h"

#include "base/array.h"
#include "core/notation.h"
#include "core/setting_value.h"
#include "plan/choices.h"

/* The indexes into `settings`. A lesson must have all of them up to its first experiment. */
enum { QUESTION, CHANGE, ANSWER, FIRST_EXPERIMENT };

static const struct {
    const char *name, *help;
} settings[FIRST_EXPERIMENT + MOST_EXPERIMENTS] = {
    [QUESTION] = {"question", N_("what the learner is to predict")},
    [CHANGE] = {"change", N_("the setting that the learner changes, and the value to try")},
    [ANSWER] = {"answer", N_("shown when the learner asks for it")},
    [FIRST_EXPERIMENT] = {"experiment", N_("the inputs that the question is about")},
    {"experiment-2", N_("more inputs, to be shown beside the first")},
    {"experiment-3", N_("more inputs, to be shown beside the first")},
};

const char *lesson_setting_help(struct span name)
{
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (span_is(name, settings[i].name))
            return settings[i].help;
    }
    return NULL;
}

bool level_is_lesson(const struct level *level)
{
    for (size_t i = 0; i < level->plan.setting_count; i++) {
        if (lesson_setting_help(level->plan.settings[i].name))
            return true;
    }
    return false;
}

/* Copies free text into `text`, in the current language if it is a shipped lesson's. */
static bool read_text(struct span value, char *text, size_t size, struct error *error)
{
    char written[LESSON_TEXT_SIZE];
    value = plan_free_text(value);
    if (span_length(value) >= size)
        return FAIL(error, value.place, _("the text is too long; the limit is %d bytes"),
                    (int)size - 1);
    text_format(written, sizeof written, "%.*s", (int)span_length(value), value.start);
    text_format(text, size, "%s", translated_in("lesson", written));
    return true;
}

/* Reads a setting's name and then a value for it, as in "reload 12". */
static bool read_change(struct lesson *lesson, const struct game *game, struct span value,
                        struct error *error)
{
    struct span name = span_take_until(&value, " \t");
    struct choices choices = {0};
    for (int i = 0; game->settings[i].name; i++) {
        if (span_is(name, game->settings[i].name)) {
            lesson->setting = i;
            return setting_read_value(&game->settings[i], span_trim(value), &lesson->suggested,
                                      error);
        }
        choices_add(&choices, game->settings[i].name);
    }
    choices_reject(&choices, CHOICE_OF_SETTING, name, error);
    return false;
}

/* Reads inputs, which may follow a label and a colon. */
static bool read_experiment(struct experiment *experiment, const struct level *level,
                            struct span value, struct error *error)
{
    struct play play;
    if (span_contains(value, ':')) {
        struct span label = span_trim(span_take_until(&value, ":"));
        span_take(&value, ':');
        if (!read_text(label, experiment->label, sizeof experiment->label, error))
            return false;
    }
    experiment->inputs = value;
    bool is_valid = play_read_words(&play, level, NULL, value, error);
    play_free(&play);
    return is_valid;
}

bool lesson_read(struct lesson *lesson, const struct level *level, struct error *error)
{
    const struct plan_setting *given[COUNT_OF(settings)];
    *lesson = (struct lesson){0};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        given[i] = plan_find(&level->plan, settings[i].name);
        if (!given[i] && i <= FIRST_EXPERIMENT)
            return FAIL(error, level->plan.map_heading,
                        _("the lesson is incomplete; expected '%s:' above the map"),
                        settings[i].name);
    }
    for (size_t i = FIRST_EXPERIMENT; i < COUNT_OF(settings); i++) {
        if (given[i] && !read_experiment(&lesson->experiments[lesson->experiment_count++], level,
                                         given[i]->value, error))
            return false;
    }
    return read_text(given[QUESTION]->value, lesson->question, sizeof lesson->question, error) &&
           read_text(given[ANSWER]->value, lesson->answer, sizeof lesson->answer, error) &&
           read_change(lesson, level->game, given[CHANGE]->value, error);
}
