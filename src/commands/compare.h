/* Gathers the plays that "watch" is to compare. */
#ifndef COMMANDS_COMPARE_H
#define COMMANDS_COMPARE_H

#include "ui/answer.h"

/* Reports any trouble, and then returns false with nothing to free. */
bool compared_plays_open(char *const *names, int count, struct answer *answer);

#endif
