/*
 * The screen of a lesson (core/lesson.h). It shows the question above a form, whose rows take the
 * learner through it: predict, change the setting, watch, play, compare, and see the answer. The
 * watching, playing and comparing happen on the usual screens, which come back here. Nothing that
 * the learner does is stored.
 */
#ifndef SCREENS_LESSON_SCREEN_H
#define SCREENS_LESSON_SCREEN_H

#include "levels/library.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct lesson_setup {
    const struct level_library *library;
    const struct bindings *bindings;
};

/*
 * Creates the screen, which shares `level`, a lesson. `id` gives its place in a pack, or is
 * NO_LEVEL. Returns NULL if memory runs out.
 */
struct screen *lesson_screen_new(struct lesson_setup setup, struct level_id id,
                                 struct level *level);

#endif
