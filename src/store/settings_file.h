/* Reads and changes the file `settings` in the player's configuration folder. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "store/settings.h"
#include "store/store.h"

/*
 * Applies the file, if any, to `settings`. The first three invalid lines are reported as the
 * store's messages, and the rest are counted. Does nothing if `store` is NULL.
 */
void settings_load(struct store *store, struct settings *settings);

/* Applies the file, if any, to `settings`, and reports nothing. It is for use without a store. */
void settings_load_quietly(const struct game *const *games, struct settings *settings);

/*
 * Has the store change one line of the file. The rest stays, including comments, invalid lines, and
 * what another copy of the program has changed. Does nothing if `store` is NULL.
 */
void settings_store(struct store *store, struct setting_line line);

#endif
