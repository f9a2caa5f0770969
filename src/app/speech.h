/* Which language the program speaks. */
#ifndef APP_SPEECH_H
#define APP_SPEECH_H

#include <stdbool.h>

/* Finds the catalogues. Call it first of all. These return false if memory runs out. */
bool speech_start(void);

/* Takes the language of the settings in HOME, or of the locale, if the locale is one of UTF-8. */
bool speech_follow_home(void);

#endif
