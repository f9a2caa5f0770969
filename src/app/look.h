/* Chooses how to draw, from the settings, the terminal and the link. */
#ifndef APP_LOOK_H
#define APP_LOOK_H

#include "store/settings.h"
#include "term/terminal.h"

struct look look_choose(const struct settings *settings, const struct terminal *terminal);

#endif
