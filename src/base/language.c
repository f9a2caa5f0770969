#include "base/language.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum { CONTEXT_END = '\004', LONGEST_KEY = 1024 };

static const char *const languages[] = {ENGLISH, LANGUAGES};
static const char *asked_for = ENGLISH;
static const char *_Atomic in_use = ENGLISH;

/* gettext remembers only what it finds, so for English it would search anew in every frame. */
static const char *look_up(const char *key)
{
    return strcmp(in_use, ENGLISH) == 0 ? key : gettext(key);
}

const char *translated(const char *marked)
{
    if (!marked || !marked[0])
        return marked;
    const char *found = look_up(marked);
    const char *context_end = found == marked ? strchr(marked, CONTEXT_END) : NULL;
    return context_end ? context_end + 1 : found;
}

const char *translated_in(const char *context, const char *text)
{
    char key[LONGEST_KEY];
    text_format(key, sizeof key, "%s%c%s", context, CONTEXT_END, text);
    const char *found = look_up(key);
    return found == key ? text : found;
}

/* The first of ours in a list such as "pt_BR:ja", or in a name such as "ja_JP.UTF-8". */
static const char *first_known(const char *names)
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

/* The names are only read: SSH passes on a locale that this host may lack, or a stranger's. */
static const char *read_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(locale && locale[0]); i++)
        locale = getenv(variables[i]);
    if (!locale || !locale[0] || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return ENGLISH;
    const char *language = first_known(getenv("LANGUAGE"));
    language = language ? language : first_known(locale);
    return language ? language : ENGLISH;
}

/*
 * gettext heeds LANGUAGE under any locale but "C", and from glibc 2.39 any but "C.UTF-8" too. So a
 * language needs no locale of its own, and the first of these that exists will do.
 */
static void choose_any_locale(bool trusts_environment)
{
    const char *own = trusts_environment ? setlocale(LC_MESSAGES, "") : NULL;
    if ((!own || strcspn(own, ".") == 1) && !setlocale(LC_MESSAGES, "en_US.UTF-8"))
        (void)setlocale(LC_MESSAGES, "C.UTF-8");
}

bool language_start(const char *folder, bool trusts_environment)
{
    asked_for = read_environment();
    choose_any_locale(trusts_environment);
    /* To add the variable later would move the environment while other threads read it. */
    return setenv("LANGUAGE", ENGLISH, 1) == 0 && bindtextdomain(PACKAGE, folder) &&
           bind_textdomain_codeset(PACKAGE, "UTF-8") && textdomain(PACKAGE);
}

const char *language_of_locale(void)
{
    return asked_for;
}

/* Setting the domain again empties gettext's cache. */
bool language_use(const char *language)
{
    if (strcmp(language, in_use) == 0)
        return true;
    in_use = language;
    return setenv("LANGUAGE", language, 1) == 0 && textdomain(PACKAGE);
}
