/* All that a host takes from its visitor's SSH client, none of which is trusted. */
#ifndef APP_REQUEST_H
#define APP_REQUEST_H

#include "levels/catalogue.h"
#include "levels/level_choice.h"

enum request_kind { REQUEST_PLAY, REQUEST_LIST, REQUEST_SCORES };

struct request {
    enum request_kind kind;
    struct level_choice level; /* without a game for the menu */
};

/* Reads SSH_ORIGINAL_COMMAND. Reports what is allowed, and returns false, if this is not. */
bool request_read(struct request *request);

/* Drops a TERM that is no plain word, and the variables that would lead to other files. */
bool request_clean_environment(void);

#endif
