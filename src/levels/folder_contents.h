/*
 * Lists the files in a pack's folder, at any depth, and says why the rest is left out.
 *
 * Symbolic links can give a file many paths, and can form circles. So each file and folder is known
 * by its device and inode, and only its first path is taken. A link is followed only after all that
 * can be reached without it, so that a file keeps its real name, or else the one with fewest links.
 */
#ifndef LEVELS_FOLDER_CONTENTS_H
#define LEVELS_FOLDER_CONTENTS_H

#include "base/progress.h"
#include "system/file.h"

/* A file that may hold levels, or something else that was found in the folder. */
struct folder_item {
    char *path;
    const char *why_left_out; /* in English, for translated(); NULL if it is not left out */
    int error_number;         /* why it cannot be examined; or 0 */
};

/* A growing list of items. A zeroed list is empty. */
struct folder_contents {
    struct folder_item *items;
    size_t count, capacity;
};

/*
 * Fills an empty list, in the natural order of the paths. Returns false, with errno set, if
 * `folder` itself cannot be read, memory runs out or the work is cancelled. Free it in either case.
 */
bool folder_contents_read(struct folder_contents *contents, const struct path *folder,
                          struct progress *progress);

/*
 * Calls `visit` for each symbolic link that folder_contents_read would follow. If the folder cannot
 * be read, or memory runs out, some are missed.
 */
void folder_links_each(const struct path *folder, path_visitor *visit, void *context);

/* Frees the items, and preserves errno. */
void folder_contents_free(struct folder_contents *contents);

/*
 * Returns why a file of this name is no part of a pack, whatever it holds, or else NULL. The reason
 * is in English, for translated().
 */
const char *why_name_is_left_out(const char *name);

#endif
