/* The rules for players' names on a host, which keep one name from being mistaken for another. */
#ifndef HOST_ACCOUNTS_NAMES_H
#define HOST_ACCOUNTS_NAMES_H

#include "base/error.h"

/*
 * Returns whether a player may choose `name`. If not, `error` gets a sentence for the player. It
 * does not check whether another player has the name.
 */
bool name_check(const char *name, struct error *error);

/*
 * Returns whether `name` has 1 to NAME_MAX_CHARACTERS characters, all printable. Stored names get
 * only this test, so that making name_check stricter takes nobody's name away.
 */
bool name_is_showable(const char *name);

/*
 * Returns whether two names differ at most in spaces, case, width or Unicode encoding, or by
 * characters that look alike, such as O and 0. Also returns true if memory runs out.
 */
bool names_look_alike(const char *first, const char *second);

#endif
