/*
 * The actions of `admin` by which published levels are reviewed. Each function appends its output
 * to `text`, or returns false with `error` set.
 */
#ifndef COMMANDS_HOST_PUBLISHED_H
#define COMMANDS_HOST_PUBLISHED_H

#include "host/host.h"
#include "levels/published_index.h"

/* Which levels published_write_list lists. It never lists one that is withdrawn. */
enum published_listing { LIST_WAITING, LIST_OF_VISITOR, LIST_OF_ALL };

/* Lists levels, the oldest first, each with its id first and its name last. */
bool published_write_list(const struct host *host, enum published_listing listing,
                          struct buffer *text, struct error *error);

/*
 * Appends the plan of each level that `ids` names, with its author and its play, even if it is not
 * approved. Several plans make a pack, so that the keeper can play through a class's levels.
 */
bool published_write_plans(const struct host *host, const char *ids, struct buffer *text,
                           struct error *error);

/* Approves or hides the level or the range that `ids` names, and says how many have changed. */
bool published_review(const struct host *host, const char *ids, enum published_state state,
                      struct buffer *text, struct error *error);

#endif
