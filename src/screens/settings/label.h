/* The words of the settings file, as the settings screen shows them. */
#ifndef SCREENS_SETTINGS_LABEL_H
#define SCREENS_SETTINGS_LABEL_H

#include "base/language.h"

/*
 * Translates the name of a preference, a choice or an action, which stays English in the file. A
 * word that po/setting-words does not list, such as a number, is returned as it is.
 */
static inline const char *setting_label(const char *word)
{
    return translated_in("setting", word);
}

#endif
