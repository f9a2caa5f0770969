/* What a player may be called, so that names are not easily taken for one another. */
#ifndef HOST_ACCOUNTS_NAMES_H
#define HOST_ACCOUNTS_NAMES_H

#include "base/error.h"

/* Whether a newcomer may take the name. The message is a sentence for the player. */
bool name_check(const char *name, struct error *error);

/* A looser test for a stored name, so that a stricter name_check takes nobody's name away. */
bool name_is_showable(const char *name);

/* Whether they differ only in spaces, case, width or encoding, or by common look-alikes. */
bool names_look_alike(const char *first, const char *second);

#endif
