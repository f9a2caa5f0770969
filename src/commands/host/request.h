/* All that a host takes from its visitor's SSH client, none of which is trusted. */
#ifndef COMMANDS_HOST_REQUEST_H
#define COMMANDS_HOST_REQUEST_H

#include "levels/level_id.h"
#include "levels/library.h"

enum request_kind {
    REQUEST_PLAY,
    REQUEST_WATCH,
    REQUEST_RACE,
    REQUEST_LIST,
    REQUEST_SCORES,
    REQUEST_WHO
};

enum { REQUEST_WORD_SIZE = 256 };

struct request {
    enum request_kind kind;
    const char *verb;      /* our own copy of it; "" for the menu */
    struct level_id level; /* or the pack, or the game of a race; NO_LEVEL if none was named */
    bool as_json;
    char name[REQUEST_WORD_SIZE]; /* of the player to watch */
};

static inline bool request_needs_terminal(const struct request *request)
{
    return request->kind < REQUEST_LIST;
}

/* Reads SSH_ORIGINAL_COMMAND. Reports what is allowed, and returns false, if this is not. */
bool request_read(struct request *request);

/* Drops a TERM that is no plain word, and the variables that would lead to other files. */
bool request_clean_environment(void);

#endif
