/* The players of an arcade: their names, and how each one's last visit ended. */
#ifndef HOST_ACCOUNTS_PLAYERS_H
#define HOST_ACCOUNTS_PLAYERS_H

#include <time.h>

#include "host/host.h"

/* Leaves `name` as "" if the player has none that is fit to show. False, with errno, on trouble. */
bool player_name(const struct host *host, const char *id, char name[NAME_SIZE]);
/* The name may be "". False, with errno set, on trouble. */
typedef void player_visitor(const char *id, const char *name, void *context);
bool players_each(const struct host *host, player_visitor *visit, void *context);

/* A name that nobody had a moment ago. False if the arcade has no room for this visitor. */
bool player_offer_name(const struct host *host, char name[NAME_SIZE]);
/* Makes the visitor a player of this name, or gives it to one; or says why not. */
bool player_register(struct host *host, const char *name, struct error *error,
                     struct progress *progress);

/*
 * A mark stands from an arrival until the player quits. So one that is found on arriving tells of
 * a visit that was cut short, and of when it began.
 */
bool player_was_cut_off(const struct host *host, struct timespec *since);
void player_mark_visit(const struct host *host, bool visiting);

/*
 * Release 1.0 named a folder after a visitor's whole certificate. This gives it the name of their
 * key, unless that has a folder of its own. Sets errno on failure.
 */
bool player_carry_over(const struct host *host, const char *certificate);

#endif
