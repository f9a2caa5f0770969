/*
 * The player's settings, which are the preferences and the key bindings, and their form as lines of
 * "name: value". This reads and edits only text; store/settings_file.h handles the file.
 */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "input/bindings.h"
#include "input/scheme.h"

/*
 * The preferences. The value of each is an index into its list of choices, and 0 is the default.
 * That of PREFERENCE_KEYS is an enum scheme, and that of PREFERENCE_LETTERS an enum letters.
 */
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

/*
 * The choices of PREFERENCE_GHOST: whether the player's record is replayed alongside them during
 * play.
 */
enum { GHOST_ON, GHOST_OFF };

/* The choices of PREFERENCE_COLOURS: the most colours to use. */
enum { COLOURS_AUTO, COLOURS_256, COLOURS_8, COLOURS_NONE };

/* The choices of PREFERENCE_PALETTE. */
enum { PALETTE_USUAL, PALETTE_COLOUR_BLIND };

/* The choices of PREFERENCE_CHARACTERS: whether to draw with ASCII alone. */
enum { CHARACTERS_AUTO, CHARACTERS_ASCII };

/* The choices of PREFERENCE_MOTION: whether decoration is animated. */
enum { MOTION_ON, MOTION_OFF };

/* The choices of PREFERENCE_LOOK: how detailed the picture is. Lean is for slow connections. */
enum { LOOK_AUTO, LOOK_RICH, LOOK_PLAIN, LOOK_LEAN };

/* The choices of PREFERENCE_LAG. Choice LAG_OFF + N is a lag of N * LAG_STEP milliseconds. */
enum { LAG_AUTO, LAG_OFF };

/* The choice of PREFERENCE_LANGUAGE that follows the locale. Its other choices are languages. */
enum { LANGUAGE_AUTO };

/*
 * The choices of PREFERENCE_WATCHERS: whether the other visitors of a shared SSH host may watch
 * this player.
 */
enum { WATCHERS_ON, WATCHERS_OFF };

enum {
    MAX_CHOICES = 11, /* the most choices that any preference has */
    SPEED_STEP = 5,   /* the percent between two choices of speed */
    LAG_STEP = 50,    /* the milliseconds between two choices of lag */
};

/* Describes one preference. */
struct preference_entry {
    const char *name;                     /* as in the settings file */
    const char *summary;                  /* a few words for a list; untranslated */
    const char *choices[MAX_CHOICES + 1]; /* the default first; ends with NULL */
    const char *help;                     /* a sentence or two; untranslated */
};

/* The description of each preference, indexed by enum preference. */
extern const struct preference_entry preferences[PREFERENCE_COUNT];

/* All of a player's settings. Zeroed, they are the defaults. */
struct settings {
    unsigned choices[PREFERENCE_COUNT]; /* change these with settings_set */
    struct bindings bindings;
};

/* Returns by how many percent the action games are slowed. */
int settings_slowed(const struct settings *settings);

/* Returns the code of the chosen language or, for "auto", that of the locale's language. */
const char *settings_language(const struct settings *settings);

/* Returns the network delay to compensate for: the chosen one or, for "auto", `measured`. */
milliseconds settings_lag(const struct settings *settings, milliseconds measured);

/*
 * Sets a preference to the choice with the given index, and copies the choice of PREFERENCE_LETTERS
 * to `bindings.letters`.
 */
void settings_set(struct settings *settings, enum preference preference, unsigned choice);

/*
 * Sets a preference to the choice that `value` names. Returns false, with `error` set, if it names
 * none.
 */
bool settings_set_from_text(struct settings *settings, enum preference preference,
                            struct span value, struct error *error);

/* Receives the error for one invalid line, or for a lack of memory, from settings_read. */
typedef void settings_error_handler(const struct error *error, void *context);

/*
 * Applies each valid line of a settings file's `bytes`, and calls `on_error` for each invalid one.
 * `games` ends with NULL.
 */
void settings_read(struct settings *settings, const struct game *const *games, const char *bytes,
                   size_t size, settings_error_handler *on_error, void *context);

/* One line of a settings file, without its newline. */
struct setting_line {
    char text[128];
};

/* Returns the line that gives a preference's current value. */
struct setting_line preference_line(const struct settings *settings, enum preference preference);

/*
 * Returns the line that gives the current keys of an action. `game` is NULL for a command that all
 * the games share. For the default keys the line has no value, so that settings_edit removes it.
 */
struct setting_line binding_line(const struct settings *settings, const struct game *game,
                                 const struct action *action);

/*
 * Appends `text` to `edited`, with `line` in place of any lines of the same name, or else at the
 * end. A `line` without a value only removes those lines. Their comments, and all other lines,
 * stay.
 */
void settings_edit(struct span text, const char *line, struct buffer *edited);

#endif
