/* The screen on which preferences and keys are changed. Each change is stored at once. */
#ifndef SCREENS_SETTINGS_SCREEN_H
#define SCREENS_SETTINGS_SCREEN_H

#include "store/settings.h"
#include "ui/screen.h"

/* What the settings screen is given. All that it points to must outlive the screen. */
struct settings_setup {
    const struct game *const *games;     /* the games whose keys are listed, ending with NULL */
    struct settings *settings;           /* the settings in use, which are changed in place */
    struct store *store;                 /* where the changes are written */
    bool offers_pictures;                /* list the command that saves a picture of the screen */
    const struct level_library *library; /* has the level that is shown as a sample */
};

/* Returns a new settings screen, or NULL if memory runs out. */
struct screen *settings_screen_new(struct settings_setup setup);

#endif
