/* Which language the program speaks. */
#ifndef APP_SPEECH_H
#define APP_SPEECH_H

#include "canvas/canvas.h"

/* Finds the catalogues. Call it first of all. These return false if memory runs out. */
bool speech_start(void);

/*
 * Takes the language of the settings in HOME, or of the locale, if the locale is one of UTF-8. A
 * visitor who sends no locale is trusted to have chosen a language that they can see.
 */
bool speech_follow_home(bool is_visitor);

/* For a screen that is printed: in ASCII it can only be English. */
bool speech_suit_look(struct look look);

#endif
