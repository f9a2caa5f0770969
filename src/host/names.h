/* What a player may be called, so that names are not easily taken for one another. */
#ifndef HOST_NAMES_H
#define HOST_NAMES_H

#include "base/error.h"

/* The message is a sentence for the player. */
bool name_check(const char *name, struct error *error);

/* Whether they differ only in spaces, in the case of A to Z, or by common look-alikes. */
bool names_look_alike(const char *first, const char *second);

#endif
