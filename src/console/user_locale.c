#include "console/user_locale.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "base/text.h"
#include "plan/span.h"

static enum locale_encoding encoding;

/* Returns the name of the locale for a category such as "LC_CTYPE", or "" if there is none. */
static const char *locale_name(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0])
            return name;
    }
    return "";
}

static enum locale_encoding encoding_of(const char *name)
{
    if (!name[0])
        return ENCODING_UNNAMED;
    /* macOS sends a bare "UTF-8". */
    struct span codeset = span_of(strchr(name, '.') ? strchr(name, '.') + 1 : name);
    return span_starts_with(codeset, "utf-8") || span_starts_with(codeset, "utf8") ? ENCODING_UTF8
                                                                                   : ENCODING_OTHER;
}

/* Chooses as gettext does: the list in LANGUAGE comes first, except in the C locale. */
static const char *language_of(const char *name)
{
    if (!name[0] || strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        return ENGLISH;
    const char *language = language_find(getenv("LANGUAGE"));
    language = language ? language : language_find(name);
    return language ? language : ENGLISH;
}

/* C.UTF-8 comes second because gettext does not translate in it from glibc 2.39 on. */
static bool set_utf8_locale(int category)
{
    return setlocale(category, "en_US.UTF-8") || setlocale(category, "C.UTF-8");
}

bool user_locale_start(const char *folder)
{
    encoding = encoding_of(locale_name("LC_CTYPE"));
    /*
     * gettext translates into any language, as long as LC_MESSAGES is some locale other than C. The
     * user's own serves if it is installed, but one that came over SSH is never opened.
     */
    const char *own = getenv("SSH_CONNECTION") ? NULL : setlocale(LC_MESSAGES, "");
    if (!own || strcmp(own, "C") == 0 || text_starts_with(own, "C."))
        (void)set_utf8_locale(LC_MESSAGES);
    /* Most commands leave LC_CTYPE as C, in which strerror would give only question marks. */
    return language_start(folder, language_of(locale_name("LC_MESSAGES"))) &&
           bind_textdomain_codeset("libc", "UTF-8");
}

enum locale_encoding user_locale_encoding(void)
{
    return encoding;
}

bool user_locale_force_utf8(void)
{
    return set_utf8_locale(LC_CTYPE);
}
