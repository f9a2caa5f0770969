#include "system/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"

#define PROGRAM_FOLDER "/shadechase"

bool path_extend(struct path *path, const char *format, ...)
{
    size_t length = strlen(path->text);
    if (length == 0) {
        errno = ENOENT;
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    text_format_list(path->text + length, sizeof path->text - length, format, arguments);
    va_end(arguments);
    if (strlen(path->text) + UTF8_MAX_BYTES < sizeof path->text)
        return true;
    path->text[0] = '\0';
    errno = ENAMETOOLONG;
    return false;
}

const char *path_name(const struct path *path)
{
    const char *slash = strrchr(path->text, '/');
    return slash ? slash + 1 : path->text;
}

void path_to_parent(struct path *path)
{
    char *slash = strrchr(path->text, '/');
    if (slash)
        slash[slash == path->text] = '\0';
}

/* Returns an environment variable if it is an absolute path, or else NULL, as XDG requires. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

static struct path find_folder(const char *variable, const char *in_home)
{
    struct path path = {""};
    const char *given = absolute_variable(variable);
    const char *home = absolute_variable("HOME");
    if (given || home)
        text_format(path.text, sizeof path.text, "%s%s", given ? given : home,
                    given ? "" : in_home);
    path_extend(&path, PROGRAM_FOLDER);
    return path;
}

struct path path_of_config(void)
{
    return find_folder("XDG_CONFIG_HOME", "/.config");
}

struct path path_of_state(void)
{
    return find_folder("XDG_STATE_HOME", STATE_IN_HOME);
}

struct path path_of_state_in(const struct path *home)
{
    struct path path = *home;
    path_extend(&path, STATE_IN_HOME PROGRAM_FOLDER);
    return path;
}

struct path path_of_data(void)
{
    return find_folder("XDG_DATA_HOME", DATA_IN_HOME);
}

struct path path_of_program(void)
{
    struct path path = {""};
    return readlink("/proc/self/exe", path.text, sizeof path.text - 1) > 0 ? path
                                                                           : (struct path){""};
}

bool path_resolve(struct path *path, const char *name)
{
    const char *home = absolute_variable("HOME");
    if (home && text_starts_with(name, "~/")) {
        text_format(path->text, sizeof path->text, "%s", home);
        return path_extend(path, "%s", name + 1);
    }
    *path = (struct path){"/"};
    if (name[0] == '/')
        return path_extend(path, "%s", name + 1);
    return getcwd(path->text, sizeof path->text) &&
           path_extend(path, "%s%s", path->text[1] ? "/" : "", name);
}

struct path path_shown(const struct path *path)
{
    struct path shown = *path;
    const char *home = absolute_variable("HOME");
    if (home && text_starts_with(path->text, home) && path->text[strlen(home)] == '/')
        text_format(shown.text, sizeof shown.text, "~%s", path->text + strlen(home));
    return shown;
}
