/* Chooses the program's language and character set from the user's locale and settings. */
#ifndef APP_LOCALIZATION_H
#define APP_LOCALIZATION_H

#include "canvas/canvas.h"
#include "system/paths.h"
#include "term/terminal.h"

/* Returns the folder in which gettext finds the program's translations. */
struct path localization_folder(void);

/*
 * Reads the locale and finds the translations. Call it before anything else. Returns false if
 * memory runs out.
 */
bool localization_start(void);

/*
 * Switches to the language that the settings in HOME choose, or to English if the locale is not a
 * UTF-8 one. A visitor over SSH who sent no locale is trusted to have chosen a language that their
 * terminal can show. Returns false if memory runs out.
 */
bool localization_follow_settings(bool is_visitor);

/*
 * Switches to English if `look`, the style in which a screen is about to be drawn, allows only
 * ASCII. Returns false if memory runs out.
 */
bool localization_follow_look(struct look look);

/* Sets LC_CTYPE for the user's terminal, and returns the characters that it can show. */
enum charset localization_set_charset(void);

/*
 * Sets LC_CTYPE for the terminal of an arcade's visitor, without opening the locale that they
 * named, and returns the characters that it can show. Many SSH clients name no locale. For them the
 * result is CHARSET_UNKNOWN, so that the terminal is asked. The result is always CHARSET_ASCII if
 * the host has no UTF-8 locale installed.
 */
enum charset localization_set_visitor_charset(void);

#endif
