/* Tells what was expected in place of an unknown word: a likely match, or else all there are. */
#ifndef PLAN_CHOICES_H
#define PLAN_CHOICES_H

#include "plan/span.h"

enum { MAX_WORD_CHOICES = 24 };

/* A zeroed list is empty. */
struct choices {
    const char *words[MAX_WORD_CHOICES];
    size_t count;
};

void choices_add(struct choices *choices, const char *word);

/*
 * Sets an error such as "unknown setting 'peroid'; did you mean 'period'?". `kind` is "game",
 * "theme", "action" or "setting", in English.
 */
void choices_reject(const struct choices *choices, const char *kind, struct span word,
                    struct error *error);

#endif
