/* Builds the error for an unknown word, which suggests a similar valid word or lists them all. */
#ifndef PLAN_CHOICES_H
#define PLAN_CHOICES_H

#include "plan/span.h"

/* The most words that a list can hold. */
enum { MAX_WORD_CHOICES = 24 };

/* The words that would have been valid. A zeroed list is empty. */
struct choices {
    const char *words[MAX_WORD_CHOICES];
    size_t count;
};

/* What a word should have named. Each has whole messages of its own, for translation. */
enum choice_kind { CHOICE_OF_GAME, CHOICE_OF_THEME, CHOICE_OF_ACTION, CHOICE_OF_SETTING };

/*
 * Adds a word, which is in lower case and is not copied. Does nothing if the list is full, or has
 * the word already.
 */
void choices_add(struct choices *choices, const char *word);

/*
 * Sets an error at `word`, such as "unknown setting 'peroid'; did you mean 'period'?". An empty
 * `word` is reported as missing.
 */
void choices_reject(const struct choices *choices, enum choice_kind kind, struct span word,
                    struct error *error);

#endif
