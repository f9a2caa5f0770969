/*
 * Parses the command line by a table of commands and a table of options, and writes the help from
 * the same tables.
 */
#ifndef COMMANDS_ARGUMENTS_H
#define COMMANDS_ARGUMENTS_H

#include "base/buffer.h"

/* The long options, in the order of the help. Each is an index into option_table. */
enum option_id {
    OPTION_TRACE,
    OPTION_EVENTS,
    OPTION_STEPS,
    OPTION_SCREEN,
    OPTION_CONTINUE,
    OPTION_CALM,
    OPTION_SHORTEST,
    OPTION_TIMEOUT,
    OPTION_SEED,
    OPTION_DIFFICULTY,
    OPTION_SIZE,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_KEYS,
    OPTION_LOOK,
    OPTION_COLOURS,
    OPTION_ASCII,
    OPTION_LISTEN,
    OPTION_PORT,
    OPTION_ADMIT,
    OPTION_IDLE,
    OPTION_DISK,
    OPTION_PLAYERS,
    OPTION_NEWCOMERS,
    OPTION_CONNECTIONS,
    OPTION_SEARCHES,
    OPTION_PUBLISHING,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

/* The options of `host`, which `serve` passes on to it. It has the bit 1 << id for each. */
enum {
    HOST_OPTIONS = 1 << OPTION_IDLE | 1 << OPTION_TIMEOUT | 1 << OPTION_DISK | 1 << OPTION_PLAYERS |
                   1 << OPTION_NEWCOMERS | 1 << OPTION_CONNECTIONS | 1 << OPTION_SEARCHES |
                   1 << OPTION_PUBLISHING,
};

/* The description of one long option. */
struct option_entry {
    const char *name;  /* without the dashes */
    const char *value; /* as the help shows it: "=N", or "[=N]" if optional; NULL for a flag */
    const char *help;  /* its line in the help, marked with N_ */
};

struct arguments;

/* The description of one command, such as "play". */
struct command_entry {
    const char *name; /* "" for the menu, which runs if no command is named */
    /*
     * Its operands as the help shows them, or NULL if it takes none. The parser reads this too:
     * brackets make the operand optional, and "..." allows several.
     */
    const char *operand;
    unsigned options; /* has the bit 1 << id for each option_id that it takes */
    int (*run)(const struct arguments *arguments); /* returns the exit status */
    const char *help;    /* its line in the list of commands, marked with N_ */
    const char *purpose; /* the sentence that opens its own help, marked with N_ */
    const char *page;    /* the manual page that its own help refers to */
};

/* A parsed command line. Its strings belong to main's argv. */
struct arguments {
    const struct command_entry *command;
    const char *operand; /* the first of `operands`, or NULL if there is none */
    char **operands;     /* the words after the command that are not options */
    int operand_count;
    const char *options[OPTION_COUNT]; /* each value; NULL if absent, "" if it has none */
};

/* Every option, indexed by its option_id. */
extern const struct option_entry option_table[OPTION_COUNT];

/* Every command, in the order of the help: the menu first, and a zeroed entry last. */
extern const struct command_entry command_table[];

/*
 * Parses main's argc and argv, given as `count` and `words`. It overwrites the start of `words`,
 * after the program's name, with the operands. The values of options are not checked. On bad usage,
 * reports it and returns false.
 */
bool arguments_read(struct arguments *arguments, int count, char **words);

/* Appends the help for `command` to `text`. The menu's help is that of the whole program. */
void arguments_write_help(const struct command_entry *command, struct buffer *text);

#endif
