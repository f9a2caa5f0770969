/* Works out a hint on a thread of its own, so that the screen never waits for a search. */
#ifndef UI_ADVISER_H
#define UI_ADVISER_H

#include "core/session.h"
#include "core/view.h"

/* It serves one level, and keeps what it learns. NULL is one that has not been asked yet. */
struct adviser;

void adviser_ask(struct adviser **adviser, const struct session *session, struct scene *scene);
void adviser_cancel(struct adviser *adviser);
bool adviser_is_thinking(const struct adviser *adviser);

/* Puts a finished answer in the scene. Returns whether it did, and sets `*helped` if it told
 * anything. */
bool adviser_collect(struct adviser *adviser, struct scene *scene, bool *helped);

void adviser_free(struct adviser *adviser);

#endif
