/* Saves screenshots as text files, screens/DATE-N.txt in the state folder. */
#ifndef STORE_SCREENSHOTS_H
#define STORE_SCREENSHOTS_H

#include "store/store.h"

/*
 * Has the store write `text` to a new file, and report its name in a message. Takes over the memory
 * of `text` and leaves it empty. With a NULL `store` the text is only freed.
 */
void screenshot_save(struct store *store, struct buffer *text);

#endif
