#include "app/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "plan/span.h"

bool charset_is_asked_for_utf8(bool if_silent)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (!name || !name[0])
            continue;
        /* macOS sends a bare "UTF-8". */
        struct span codeset = span_of(strchr(name, '.') ? strchr(name, '.') + 1 : name);
        return span_starts_with(codeset, "utf-8") || span_starts_with(codeset, "utf8");
    }
    return if_silent;
}

static bool is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

bool charset_force_utf8(void)
{
    return (setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8")) && is_utf8();
}

enum charset charset_start(void)
{
    if (setlocale(LC_CTYPE, ""))
        return is_utf8() ? CHARSET_UTF8 : CHARSET_ASCII;
    /* SSH passes on a locale that this host may lack; the terminal still speaks UTF-8. */
    return charset_is_asked_for_utf8(false) && charset_force_utf8() ? CHARSET_UTF8 : CHARSET_ASCII;
}

enum charset charset_start_for_visitor(void)
{
    if (!charset_is_asked_for_utf8(true) || !charset_force_utf8())
        return CHARSET_ASCII;
    return charset_is_asked_for_utf8(false) ? CHARSET_UTF8 : CHARSET_UNKNOWN;
}
