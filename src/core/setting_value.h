/* Reads the number that a plan gives for one of its game's settings. */
#ifndef CORE_SETTING_VALUE_H
#define CORE_SETTING_VALUE_H

#include "core/game.h"

/*
 * Parses `text`, which may be quoted or followed by a comment. Returns false, with an `error` that
 * gives the setting's range, unless it is a number that the setting allows.
 */
bool setting_read_value(const struct setting *setting, struct span text, double *value,
                        struct error *error);

#endif
