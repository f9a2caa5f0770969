/*
 * Remembers the keyboard's repeat delay, which is how long a key is held before it starts to
 * repeat. The program measures it during play, and keeps it in the state folder's file `keyboard`.
 */
#ifndef STORE_REPEAT_DELAY_H
#define STORE_REPEAT_DELAY_H

#include "store/store.h"

/*
 * Returns the stored delay in milliseconds, or 0 if there is none or `store` is NULL. A damaged
 * file also gives 0, and no message, since the delay is soon measured again.
 */
int repeat_delay_load(const struct store *store);

/* Has the store write `delay`, which is in milliseconds. `store` may be NULL. */
void repeat_delay_store(struct store *store, int delay);

#endif
