#include "app/localization.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

#include "app/games.h"
#include "base/language.h"
#include "console/user_locale.h"
#include "store/settings_file.h"
#include "system/file.h"

/* A program that is run where it was built has its translations beside it. */
struct path localization_folder(void)
{
    struct path path = path_of_program();
    path_to_parent(&path);
    if (!path_extend(&path, "/locale") || !file_is_folder(path.text))
        return (struct path){LOCALEDIR};
    return path;
}

bool localization_start(void)
{
    return user_locale_start(localization_folder().text);
}

bool localization_follow_settings(bool is_visitor)
{
    struct settings settings = {0};
    enum locale_encoding encoding = user_locale_encoding();
    bool has_utf8 = encoding == ENCODING_UTF8 || (is_visitor && encoding == ENCODING_UNNAMED);
    settings_load_quietly(library.games, &settings);
    return language_use(has_utf8 ? settings_language(&settings) : ENGLISH);
}

bool localization_follow_look(struct look look)
{
    return !look.ascii || language_use(ENGLISH);
}

enum charset localization_set_charset(void)
{
    /* A locale that is not installed here can still say that the terminal uses UTF-8. */
    bool has_utf8 = setlocale(LC_CTYPE, "")
                        ? strcmp(nl_langinfo(CODESET), "UTF-8") == 0
                        : user_locale_encoding() == ENCODING_UTF8 && user_locale_force_utf8();
    return has_utf8 ? CHARSET_UTF8 : CHARSET_ASCII;
}

enum charset localization_set_visitor_charset(void)
{
    if (user_locale_encoding() == ENCODING_OTHER || !user_locale_force_utf8())
        return CHARSET_ASCII;
    return user_locale_encoding() == ENCODING_UTF8 ? CHARSET_UTF8 : CHARSET_UNKNOWN;
}
