/* Explains one of a game's settings, for a form in which its value is being typed. */
#ifndef WIDGETS_SETTING_HELP_H
#define WIDGETS_SETTING_HELP_H

#include "canvas/pen.h"
#include "core/game.h"

/* Writes what the setting does, and then its range and its default. Leaves the pen below them. */
void setting_help_write(struct pen *pen, const struct setting *setting);

#endif
