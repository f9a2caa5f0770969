/* The player's preferences, and the lines of plain text that hold them. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "input/bindings.h"
#include "input/scheme.h"

enum preference {
    PREFERENCE_KEYS,
    PREFERENCE_SPEED,
    PREFERENCE_GHOST,
    PREFERENCE_COLOURS,
    PREFERENCE_PALETTE,
    PREFERENCE_CHARACTERS,
    PREFERENCE_LAG,
    PREFERENCE_LETTERS,
    PREFERENCE_MOTION,
    PREFERENCE_LOOK,
    PREFERENCE_WATCHERS,
    PREFERENCE_LANGUAGE,
    PREFERENCE_COUNT,
};

/* Each preference's choices, with its default first. Those of the keys are an `enum scheme`, and
 * those of the letters an `enum letters`. */
enum { GHOST_ON, GHOST_OFF };
enum { COLOURS_AUTO, COLOURS_256, COLOURS_8, COLOURS_NONE };
enum { PALETTE_USUAL, PALETTE_COLOUR_BLIND };
enum { CHARACTERS_AUTO, CHARACTERS_ASCII };

enum { MOTION_ON, MOTION_OFF };
enum { LOOK_AUTO, LOOK_RICH, LOOK_PLAIN, LOOK_LEAN };
enum { LAG_AUTO, LAG_OFF };
enum { LANGUAGE_AUTO };
enum { WATCHERS_ON, WATCHERS_OFF };

enum { MAX_CHOICES = 11, SPEED_STEP = 5, LAG_STEP = 50 };

struct preference_entry {
    const char *name;
    const char *summary;
    const char *choices[MAX_CHOICES + 1]; /* ends with NULL */
    const char *help;
};

extern const struct preference_entry preferences[PREFERENCE_COUNT];

/* Zeroed settings are the defaults. */
struct settings {
    unsigned choices[PREFERENCE_COUNT];
    struct bindings bindings;
};

/* By how many percent action games are slowed. */
int settings_slowed(const struct settings *settings);

/* The one that is chosen, or else the locale's. */
const char *settings_language(const struct settings *settings);

/* The lag to make up for, where this much has been measured. */
milliseconds settings_lag(const struct settings *settings, milliseconds measured);

void settings_set(struct settings *settings, enum preference preference, unsigned choice);
bool settings_choose(struct settings *settings, enum preference preference, struct span value,
                     struct error *error);

/* Applies every good line, and calls `complain` for each bad one. `games` ends with NULL. */
typedef void settings_complaint(const struct error *error, void *context);
void settings_read(struct settings *settings, const struct game *const *games, const char *bytes,
                   size_t size, settings_complaint *complain, void *context);

struct setting_line {
    char text[128];
};

/* The line for what is now in force. A default binding has no value, which means "remove it". */
struct setting_line preference_line(const struct settings *settings, enum preference preference);
struct setting_line binding_line(const struct settings *settings, const struct game *game,
                                 const struct action *action);

/* Copies `text` with `line` in place of any of the same name, and all else untouched. */
void settings_edit(struct span text, const char *line, struct buffer *edited);

#endif
