/* Searches on a thread of its own, so that the screen never waits for the solver. */
#ifndef UI_ADVISER_H
#define UI_ADVISER_H

#include "core/advice.h"

/* It serves one level, and keeps what it learns. NULL is one that has not been asked yet. */
struct adviser;

/* False if memory runs out. */
bool adviser_ask(struct adviser **adviser, const struct session *session);
void adviser_cancel(struct adviser *adviser);
bool adviser_is_thinking(const struct adviser *adviser);
/* Gives a finished answer once, and otherwise NULL. It lasts until the next question. */
const struct advice *adviser_collect(struct adviser *adviser);
void adviser_free(struct adviser *adviser);

#endif
