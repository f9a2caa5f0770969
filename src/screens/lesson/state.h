/* The lesson screen's private state, which screen.c changes and view.c draws. */
#ifndef SCREENS_LESSON_STATE_H
#define SCREENS_LESSON_STATE_H

#include "core/lesson.h"
#include "screens/lesson/screen.h"
#include "widgets/list.h"
#include "widgets/preview.h"
#include "widgets/text_field.h"

/* The rows of the form, in the order in which a learner goes through them. */
enum lesson_row {
    ROW_PREDICT,
    ROW_CHANGE,
    ROW_WATCH,
    ROW_PLAY,
    ROW_COMPARE,
    ROW_ANSWER,
    ROW_NEXT,
    LESSON_ROW_COUNT,
};

/* The lesson screen. Its hooks cast their `struct screen *` to this type. */
struct lesson_screen {
    struct screen screen;
    struct lesson_setup setup;
    struct level_id id;
    struct level *original; /* as the lesson's file has it */
    struct level *changed;  /* with the value that the learner last entered; at first the same */
    struct lesson lesson;   /* read from `original` */

    struct list rows;
    struct text_field prediction;
    struct text_field value; /* takes effect on leaving its row */
    struct error problem;    /* why the last key could not be obeyed; its message is "" if it was */
    bool shows_answer;
    struct preview preview; /* of `changed` */
};

/* Returns the setting that the learner changes. */
static inline const struct setting *lesson_screen_setting(const struct lesson_screen *self)
{
    return &self->original->game->settings[self->lesson.setting];
}

/* Returns whether the chosen row is one in which the learner types. */
static inline bool lesson_screen_is_typing(const struct lesson_screen *self)
{
    return self->rows.chosen == ROW_PREDICT || self->rows.chosen == ROW_CHANGE;
}

/* Draws the whole screen, and lays out `rows` for the mouse. */
void lesson_screen_draw(struct screen *screen, struct canvas *canvas);

#endif
