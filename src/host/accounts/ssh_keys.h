/*
 * The administrator's bans and links of SSH keys. A ban refuses a key. A link makes a further key
 * log in as an existing player. Each is a file that is named by the key's id
 * (host/accounts/identity.h).
 */
#ifndef HOST_ACCOUNTS_SSH_KEYS_H
#define HOST_ACCOUNTS_SSH_KEYS_H

#include <time.h>

#include "host/host.h"

/*
 * Replaces `id` with that of the player to whom the key is linked, if it is linked. Returns false,
 * with errno set, if the link exists but is unreadable or invalid.
 */
bool ssh_key_follow_link(const struct host *host, char id[ID_SIZE]);

/*
 * Links the key `other`, and every key that was linked to `other`, to the player `id`. Returns
 * false, with errno set, on failure.
 */
bool ssh_key_link(const struct host *host, const char *id, const char *other);

/* Returns when a link was last made or changed, or zero if there is none. */
struct timespec key_links_time(const struct host *host);

/* All links, read at once so that they can be counted quickly for each of many players. */
struct key_links {
    struct buffer ids; /* the id of each linked key's player, in ID_SIZE bytes each; sorted */
};

/* Reads the links into a zeroed `links`. Returns false, with errno set, on failure. */
bool key_links_read(struct key_links *links, const struct host *host);

/* Returns how many keys are linked to the player `id`, not counting the player's own. */
int key_links_count(const struct key_links *links, const char *id);

/* Frees the links, also after a failure to read them. */
void key_links_free(struct key_links *links);

/*
 * Bans a key. The ban stores the player's `name`, since it may outlast the player's folder. Returns
 * false, with errno set, on failure.
 */
bool ssh_key_ban(const struct host *host, const char *id, const char *name);

/* Removes a key's ban. Returns false, with errno set, on failure. */
bool ssh_key_unban(const struct host *host, const char *id);

/* Returns whether the key with this id is banned. It does not follow links. */
bool ssh_key_is_banned(const struct host *host, const char *id);

/* Receives one ban from ssh_key_bans_each: the key's id, and the name stored with it. */
typedef void ban_callback(const char *id, const char *name, void *context);

/* Calls `callback` for each ban. Returns false, with errno set, if they cannot be listed. */
bool ssh_key_bans_each(const struct host *host, ban_callback *callback, void *context);

#endif
