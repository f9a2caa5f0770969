/* Reads packs from folders and files, onto the catalogue's shelf. That belongs in a task. */
#ifndef STORE_PACK_FILES_H
#define STORE_PACK_FILES_H

#include "store/store.h"

/*
 * These give NULL, with errno set, on failure. A pack may be empty. The first reads a folder or a
 * plain file; `name` is its path as the player knows it. The second takes a file's contents.
 */
const struct pack *pack_read(const struct catalogue *catalogue, const char *name,
                             const struct path *path, struct progress *progress);
const struct pack *pack_of_bytes(const struct catalogue *catalogue, const char *name,
                                 const struct buffer *bytes);

/* The pack as its files are now; or as it was, if they cannot be read again. */
const struct pack *pack_refresh(const struct catalogue *catalogue, const struct pack *pack,
                                struct progress *progress);

/* Adds each pack in an arcade's folder of levels to the catalogue. What cannot be read is left out.
 */
void hosted_packs_read(const struct catalogue *catalogue, const struct path *folder);

/* Zeroed, it is empty. Free `packs`. */
struct pack_list {
    const struct pack **packs;
    size_t capacity;
    int count;
};

/* Unless it is NULL, empty or there already. False if memory runs out. */
bool pack_list_add(struct pack_list *list, const struct pack *pack);

/* Among the player's own levels, each folder is a pack, and so is each file that holds several. */
void own_packs_read(struct store *store, struct pack_list *list, struct progress *progress);

/* The rest of them that are of a game, with the bad files that may be. NULL if there is no folder.
 */
const struct pack *own_loose_levels(struct store *store, const struct game *game,
                                    struct progress *progress);

#endif
