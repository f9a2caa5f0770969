/* The keyboard's repeat delay, in milliseconds, as it was last learnt. It is the file `keyboard`.
 */
#ifndef STORE_REPEAT_DELAY_H
#define STORE_REPEAT_DELAY_H

#include "store/store.h"

/* 0 if none is known. A file that makes no sense is as good as none: the delay is soon learnt
 * again. */
int repeat_delay_load(const struct store *store);
void repeat_delay_store(struct store *store, int delay);

#endif
