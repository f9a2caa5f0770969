/*
 * Reads the locale that the environment names, and sets the C library's locale to suit it.
 *
 * setlocale(LC_ALL, "") would not do. SSH passes on the client's locale, which the host seldom has
 * installed, and whose name is not to be trusted. So the name is read here as text, for its
 * language and for whether it says UTF-8, and an installed UTF-8 locale is used in its place.
 *
 * Only LC_CTYPE and LC_MESSAGES are ever set. LC_NUMERIC must stay C, because the file name of a
 * stored record is a hash of printed numbers.
 */
#ifndef CONSOLE_USER_LOCALE_H
#define CONSOLE_USER_LOCALE_H

#include <stdbool.h>

/* What the name of the user's locale says about characters. */
enum locale_encoding {
    ENCODING_UNNAMED, /* the environment names no locale */
    ENCODING_UTF8,
    ENCODING_OTHER,
};

/*
 * Reads the environment and prepares gettext, whose compiled translations are in `folder`. Call it
 * once, before any thread starts. Texts stay English until language_use is called. Returns false if
 * memory runs out.
 */
bool user_locale_start(const char *folder);

/* Returns the encoding that user_locale_start found in the locale's name. */
enum locale_encoding user_locale_encoding(void);

/*
 * Sets LC_CTYPE to an installed UTF-8 locale, whatever the user's is, so that the widths of
 * characters are known. Returns false if there is no such locale.
 */
bool user_locale_force_utf8(void);

#endif
