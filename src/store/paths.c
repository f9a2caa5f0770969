#include "store/paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

bool path_descend(struct path *path, const char *name)
{
    if (strlen(path->text) + 1 + strlen(name) >= sizeof path->text)
        return false;
    text_append(path->text, sizeof path->text, "/%s", name);
    return true;
}

/* The rules say to ignore a relative path. */
static bool path_from_environment(struct path *path, const char *variable)
{
    const char *value = getenv(variable);
    path->text[0] = '\0';
    return value && value[0] == '/' && path_descend(path, value + 1);
}

static bool find_folder(struct path *path, const char *variable, const char *in_home)
{
    bool found = path_from_environment(path, variable) ||
                 (path_from_environment(path, "HOME") && path_descend(path, in_home));
    return found && path_descend(path, "shadechase");
}

bool path_of_config(struct path *path)
{
    return find_folder(path, "XDG_CONFIG_HOME", ".config");
}
