#include "app/speech.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/charset.h"
#include "app/games.h"
#include "base/language.h"
#include "store/file.h"
#include "store/settings_file.h"

/* A program that is run where it was built has them beside it. */
static struct path catalogue_folder(void)
{
    struct path path = {""};
    if (readlink("/proc/self/exe", path.text, sizeof path.text - 1) > 0)
        path_ascend(&path);
    if (!path_extend(&path, "/locale") || !file_is_folder(path.text))
        return (struct path){LOCALEDIR};
    return path;
}

/* Over SSH the locale is the client's, who may be a stranger. */
bool speech_start(void)
{
    /* Most commands leave LC_CTYPE as C, in which strerror would give only question marks. */
    return language_start(catalogue_folder().text, !getenv("SSH_CONNECTION")) &&
           bind_textdomain_codeset("libc", "UTF-8");
}

bool speech_follow_home(bool is_visitor)
{
    struct settings settings = {0};
    settings_peek(catalogue.games, &settings);
    return language_use(charset_is_asked_for_utf8(is_visitor) ? settings_language(&settings)
                                                              : ENGLISH);
}

bool speech_suit_look(struct look look)
{
    return !look.ascii || language_use(ENGLISH);
}
