/* The file that holds the settings. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "store/settings.h"
#include "store/store.h"

/* Bad lines come back as the store's messages. */
void settings_load(struct store *store, struct settings *settings);

/* For a command that has no store. It says nothing of any trouble. */
void settings_peek(const struct game *const *games, struct settings *settings);

/* Changes that one line, so that comments, bad lines and another copy's changes all stay. */
void settings_store(struct store *store, struct setting_line line);

#endif
