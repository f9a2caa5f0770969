/* The command line, read by two tables: commands and options. Its help is made from them too. */
#ifndef COMMANDS_ARGUMENTS_H
#define COMMANDS_ARGUMENTS_H

#include "base/buffer.h"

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
    OPTION_KEYS,
    OPTION_LOOK,
    OPTION_COLOURS,
    OPTION_ASCII,
    OPTION_IDLE,
    OPTION_DISK,
    OPTION_PLAYERS,
    OPTION_CONNECTIONS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

struct option_entry {
    const char *name;
    const char *value; /* its placeholder, in brackets if it may be left out; NULL for a flag */
    const char *help;
};

struct arguments;

struct command_entry {
    const char *name;    /* "" for the command that has none */
    const char *operand; /* as for an option's value */
    unsigned options;    /* a bit for each that it takes */
    int (*run)(const struct arguments *arguments);
    const char *help;    /* in the list of commands */
    const char *purpose; /* a sentence, for its own help */
};

struct arguments {
    const struct command_entry *command;
    const char *operand; /* the first, or NULL */
    char **operands;
    int operand_count;
    const char *options[OPTION_COUNT]; /* NULL if absent, "" if given without a value */
};

extern const struct option_entry option_table[OPTION_COUNT];
extern const struct command_entry command_table[]; /* ends with a zeroed entry */

/* Takes main's arguments, and gathers the operands among them. Reports bad usage, and returns
 * false. */
bool arguments_read(struct arguments *arguments, int count, char **words);

void arguments_write_help(const struct command_entry *command, struct buffer *text);

#endif
