/* Performs a play on the fixture's screen, with the default keys. */
#ifndef SUPPORT_PERFORMER_H
#define SUPPORT_PERFORMER_H

#include "support/ui_fixture.h"

/* Presses the keys of a play. Its level must be on the screen, at its start. */
void perform(const struct level *level, const struct play *play);

/* Performs a shipped level's own play. A real-time game is left in the second after its win. */
void perform_win(const char *id);

#endif
