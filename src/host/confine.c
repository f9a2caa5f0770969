#include "host/confine.h"

#include <time.h>

#include "base/array.h"
#include "levels/folder_contents.h"
#include "system/confinement.h"

/* What the C library and ncurses read when they first need it: locales, gconv, terminfo. */
static const char *const system_paths[] = {"/usr/share",    "/usr/lib",      "/usr/lib64",
                                           "/lib",          "/lib64",        "/etc/ld.so.cache",
                                           "/etc/terminfo", TERMINFO_FOLDER, "/proc/self"};

/* The parts of a host's folder that the keeper may have moved, leaving a link in their place. */
static const struct {
    const char *name;
    enum path_access access;
} movable_parts[] = {
    {"banned", ACCESS_READ},     {"barred", ACCESS_READ},    {"boards", ACCESS_CHANGE},
    {"contests", ACCESS_CHANGE}, {"daily", ACCESS_CHANGE},   {"levels", ACCESS_READ},
    {"links", ACCESS_READ},      {"live", ACCESS_CHANGE},    {"motd", ACCESS_READ},
    {"news", ACCESS_CHANGE},     {"players", ACCESS_CHANGE}, {"published", ACCESS_CHANGE},
    {"removed", ACCESS_CHANGE},
};

static void allow_reading(const struct path *path, void *confinement)
{
    confinement_allow(confinement, path->text, ACCESS_READ);
}

bool host_confine(const struct path *folder, const char *translations)
{
    /* One visit ends another by a signal. */
    struct confinement confinement = confinement_prepare(SIGNALS_ALLOWED);
    struct path levels = *folder;
    tzset(); /* reads the time zone now, wherever it is kept */
    for (size_t i = 0; i < COUNT_OF(system_paths); i++)
        confinement_allow(&confinement, system_paths[i], ACCESS_READ);
    confinement_allow(&confinement, translations, ACCESS_READ);
    confinement_allow(&confinement, folder->text, ACCESS_CHANGE);
    for (size_t i = 0; i < COUNT_OF(movable_parts); i++) {
        struct path part = *folder;
        if (path_extend(&part, "/%s", movable_parts[i].name))
            confinement_allow(&confinement, part.text, movable_parts[i].access);
    }
    if (path_extend(&levels, "/levels"))
        folder_links_each(&levels, allow_reading, &confinement);
    return confinement_enter(&confinement);
}
