/*
 * Checks what a visitor's SSH client sends to an arcade: the command after "ssh HOST", and the
 * environment. None of it is trusted.
 */
#ifndef COMMANDS_HOST_REQUEST_H
#define COMMANDS_HOST_REQUEST_H

#include "host/host.h"
#include "ui/navigation.h"

/* The size of a buffer for one word of a request, or for a name. Longer ones are cut. */
enum { REQUEST_WORD_SIZE = 256 };

struct visitor_request;

/* The description of one command that a visitor may give. */
struct visitor_command {
    const char *name; /* "" for the menu */
    /* Parses what follows the name, and returns false if that is bad. */
    bool (*read_rest)(struct visitor_request *request, const char *rest);
    /* Carries the command out, and returns the exit status. NULL if it opens screens instead. */
    int (*answer)(const struct host *host, const struct visitor_request *request);
    bool needs_player;              /* the visitor must have a key and a name */
    enum destination after_welcome; /* its screen; STAY leads to the level named, or the menu */
};

/* What a visitor has asked for, parsed. */
struct visitor_request {
    const struct visitor_command *command;
    struct level_id level;        /* the level or the whole pack that is named; NO_LEVEL if none */
    bool names_no_level;          /* an id was given, but no level or pack has it */
    bool as_json;                 /* `scores` was given --json */
    char name[REQUEST_WORD_SIZE]; /* of the player to watch */
    int number;                   /* of the published level to withdraw */
};

/* Returns true if the request opens screens, and false if it only reads and prints text. */
static inline bool request_needs_terminal(const struct visitor_request *request)
{
    return !request->command->answer;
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
