/* The screen on which preferences and keys are changed. Each change is stored at once. */
#ifndef SCREENS_SETTINGS_SCREEN_H
#define SCREENS_SETTINGS_SCREEN_H

#include "store/settings.h"
#include "ui/screen.h"

struct settings_setup {
    const struct game *const *games;
    struct settings *settings;
    struct store *store;
    bool offers_pictures;
    const struct level_library *library; /* has the level that is shown as a sample */
};

struct screen *settings_screen_new(struct settings_setup setup);

#endif
