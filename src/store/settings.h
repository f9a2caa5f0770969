/* The player's preferences, and the plain text that holds them. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "plan/span.h"

enum scheme { SCHEME_AUTO, SCHEME_HELD, SCHEME_TAP, SCHEME_LATCH };
enum colours { COLOURS_AUTO, COLOURS_256, COLOURS_8, COLOURS_NONE };
enum characters { CHARACTERS_AUTO, CHARACTERS_ASCII };

/* Zeroed settings are the defaults. */
struct settings {
    enum scheme scheme;
    enum colours colours;
    enum characters characters;
};

extern const char *const scheme_names[];

/* Applies one `name: value`, from the file or from the command line. */
bool settings_set(struct settings *settings, struct span name, struct span value,
                  struct error *error);

/* Applies every good line. Returns the number of bad ones, with the first in `error`. */
int settings_read(struct settings *settings, const char *bytes, size_t size, struct error *error);

#endif
