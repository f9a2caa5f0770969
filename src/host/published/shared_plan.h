/*
 * Writes a level as a host keeps it for its players, or sends it to them. That is what the rules
 * and the title card use, and no more. Comments and "x-" settings are left out, since they could
 * carry a solution, or text that no administrator has seen.
 */
#ifndef HOST_PUBLISHED_SHARED_PLAN_H
#define HOST_PUBLISHED_SHARED_PLAN_H

#include "core/level.h"
#include "core/play.h"

/* The free text of a plan. Each string is one line, and is left out if it is empty. */
struct plan_words {
    const char *name, *author, *hint;
    bool has_lesson; /* any question and answer of the level (core/lesson.h) are written too */
};

/* Returns the words that a level has, with any that its pack has given it. */
static inline struct plan_words shared_plan_words(const struct level *level)
{
    return (struct plan_words){
        .name = level->name, .author = level->author, .hint = level->hint, .has_lesson = true};
}

/* Appends a plan of `level` with `words` in place of its own. `play` may be empty. */
void shared_plan_write(const struct level *level, struct plan_words words, const struct play *play,
                       struct buffer *text);

#endif
