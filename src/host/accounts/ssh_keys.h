/* What the keeper has ruled about keys: which are banned, and which stand for another's player. */
#ifndef HOST_ACCOUNTS_SSH_KEYS_H
#define HOST_ACCOUNTS_SSH_KEYS_H

#include "host/host.h"

/* On trouble these return false, with errno set. */

/* Changes the id of a key into that of its player, if the two differ. */
bool ssh_key_follow_link(const struct host *host, char id[ID_SIZE]);
/* From now on `other`, and every key that stood for it, stands for `id`. */
bool ssh_key_link(const struct host *host, const char *id, const char *other);
/* How many further keys a player has. */
int ssh_key_count_links(const struct host *host, const char *id);

/* A ban keeps the name, since it outlasts the player's folder. */
bool ssh_key_ban(const struct host *host, const char *id, const char *name);
bool ssh_key_unban(const struct host *host, const char *id);
bool ssh_key_is_banned(const struct host *host, const char *id);

typedef void ban_visitor(const char *id, const char *name, void *context);
bool ssh_key_bans_each(const struct host *host, ban_visitor *visit, void *context);

#endif
