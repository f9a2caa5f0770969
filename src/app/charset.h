/* Which characters the player's terminal can be expected to show. */
#ifndef APP_CHARSET_H
#define APP_CHARSET_H

#include "term/terminal.h"

/* Sets the locale for characters, and no other, and says what it is. */
enum charset charset_start(void);

/* Whether the environment names a locale of UTF-8, which need not exist; `if_silent` without one.
 */
bool charset_is_asked_for_utf8(bool if_silent);

/* For output that is UTF-8 wherever it is made. False if there is no such locale. */
bool charset_force_utf8(void);

/*
 * As charset_start, for a locale that a stranger has named, which is therefore never opened. Many
 * clients name none; for them UTF-8 is tried, and the terminal's own answer may overrule it.
 */
enum charset charset_start_for_visitor(void);

#endif
