/*
 * A lesson is a level that poses a question. The learner predicts what some inputs will do once one
 * of the game's settings is changed, changes it, and checks. A pack of lessons is a course.
 *
 * All of it is in the level's settings, which change no rule:
 *
 *   question: You hold fire for 50 ticks. If you change reload to 12, when do shots leave?
 *   change: reload 12
 *   experiment: fire*50
 *   answer: At ticks 1, 13, 25, 37 and 49.
 */
#ifndef CORE_LESSON_H
#define CORE_LESSON_H

#include "core/level.h"

enum {
    MOST_EXPERIMENTS = 3,       /* each is compared with itself, so twice as many are on show */
    EXPERIMENT_LABEL_SIZE = 64, /* the bytes for a label, with its NUL */
    LESSON_TEXT_SIZE = 1024,    /* the bytes for a question or an answer, with its NUL */
};

/* Inputs that the question is about. They need not win. */
struct experiment {
    char label[EXPERIMENT_LABEL_SIZE]; /* translated; it tells several apart, and may be "" */
    struct span inputs;                /* as in a play; they point into the level's text */
};

/* What a level's settings say as a lesson. It is valid for as long as that level is. */
struct lesson {
    char question[LESSON_TEXT_SIZE]; /* translated */
    char answer[LESSON_TEXT_SIZE];   /* translated */
    int setting;                     /* which of the game's settings the learner changes */
    double suggested;                /* the value for it that the answer is about */
    struct experiment experiments[MOST_EXPERIMENTS];
    int experiment_count; /* at least 1 */
};

/* Returns a description, marked with N_, if `name` is a setting of lessons, and otherwise NULL. */
const char *lesson_setting_help(struct span name);

/* Returns whether the level has any of the settings of a lesson. */
bool level_is_lesson(const struct level *level);

/*
 * Fills in `lesson` from a level for which level_is_lesson is true. Returns false, with `error`
 * set, if a setting is missing or wrong, or if memory runs out. level_read rejects such a level.
 */
bool lesson_read(struct lesson *lesson, const struct level *level, struct error *error);

#endif
