#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { CONTEXT_END = '\004', LONGEST_KEY = 1024 };

static const char *const languages[] = {ENGLISH, LANGUAGES};
static const char *locale_language = ENGLISH;
static const char *current_language = ENGLISH;

const char *translated(const char *marked)
{
    if (!marked || !marked[0])
        return marked;
    const char *found = gettext(marked);
    const char *context_end = found == marked ? strchr(marked, CONTEXT_END) : NULL;
    return context_end ? context_end + 1 : found;
}

const char *translated_in(const char *context, const char *text)
{
    char key[LONGEST_KEY];
    text_format(key, sizeof key, "%s%c%s", context, CONTEXT_END, text);
    const char *found = gettext(key);
    return found == key ? text : found;
}

const char *language_find(const char *names)
{
    for (; names && *names; names += strcspn(names, ":"), names += *names == ':') {
        for (size_t i = 0; i < COUNT_OF(languages); i++) {
            size_t length = strlen(languages[i]);
            if (strncmp(names, languages[i], length) == 0 && strchr("_.@:", names[length]))
                return languages[i];
        }
    }
    return NULL;
}

/*
 * English has no translations, and gettext does not remember a search that found nothing. Under the
 * name "C" it does not search.
 */
static bool set_variable(const char *language)
{
    return setenv("LANGUAGE", strcmp(language, ENGLISH) == 0 ? "C" : language, 1) == 0;
}

bool language_start(const char *folder, const char *of_locale)
{
    locale_language = of_locale;
    /* To add the variable later would move the environment while other threads read it. */
    return set_variable(ENGLISH) && bindtextdomain(PACKAGE, folder) &&
           bind_textdomain_codeset(PACKAGE, "UTF-8") && textdomain(PACKAGE);
}

const char *language_of_locale(void)
{
    return locale_language;
}

const char *language_in_use(void)
{
    return current_language;
}

/* Setting the domain again empties gettext's cache. */
bool language_use(const char *language)
{
    if (strcmp(language, current_language) == 0)
        return true;
    current_language = language;
    return set_variable(language) && textdomain(PACKAGE);
}
