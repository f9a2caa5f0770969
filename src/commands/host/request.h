/*
 * Checks what a visitor's SSH client sends to an arcade: the command after "ssh HOST", and the
 * environment. None of it is trusted.
 */
#ifndef COMMANDS_HOST_REQUEST_H
#define COMMANDS_HOST_REQUEST_H

#include "levels/level_id.h"
#include "levels/library.h"

/* What a visitor can ask for. The kinds that need a terminal come before REQUEST_LIST. */
enum request_kind {
    REQUEST_PLAY,      /* play a level, or open the menu */
    REQUEST_WATCH,     /* watch another visitor play */
    REQUEST_RACE,      /* race other visitors */
    REQUEST_LIST,      /* print the levels */
    REQUEST_SCORES,    /* print the leaderboards */
    REQUEST_WHO,       /* print who is connected */
    REQUEST_GET,       /* print a level */
    REQUEST_RECORDS,   /* print the visitor's records */
    REQUEST_PUT,       /* take a level or a play from standard input */
    REQUEST_PUBLISHED, /* print the levels that the visitor has handed in */
    REQUEST_WITHDRAW,  /* withdraw one of those */
};

/* The size of a buffer for one word of a request, or for a name. Longer ones are cut. */
enum { REQUEST_WORD_SIZE = 256 };

/* A visitor's command, parsed. */
struct visitor_request {
    enum request_kind kind;
    const char *verb;      /* its first word, as a constant that is safe to log; "" for the menu */
    struct level_id level; /* the level named, or a whole pack for a game; NO_LEVEL if none */
    bool names_no_level;   /* what stands in the place of an id is none */
    bool as_json;          /* `scores` was given --json */
    char name[REQUEST_WORD_SIZE]; /* of the player to watch */
    int number;                   /* of the published level to withdraw */
};

/* Returns true if the request opens screens, and false if it only reads and prints text. */
static inline bool request_needs_terminal(const struct visitor_request *request)
{
    return request->kind < REQUEST_LIST;
}

/*
 * Parses SSH_ORIGINAL_COMMAND into `request`. If the command is not allowed, or needs a terminal
 * and has none, reports which commands are allowed and returns false.
 */
bool request_read(struct visitor_request *request);

/*
 * Unsets the variables that could make the program open other files: XDG's folders, the paths of
 * terminfo and termcap, and TERM unless it is a plain word. Returns false if that fails.
 */
bool request_clean_environment(void);

#endif
