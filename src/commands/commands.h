/*
 * The program's commands, which command_table lists. Each reports its own errors on standard error,
 * and returns the exit status. A play is a list of inputs, which a level's file may hold.
 */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"
#include "levels/level_id.h"

/* Opens the menu of games in the terminal. */
int command_menu(const struct arguments *arguments);

/* Opens a level to play. For a game or a pack of levels, that is the first not yet won. */
int command_play(const struct arguments *arguments);

/* Shows a level's play in the terminal, or compares the plays of several operands. */
int command_watch(const struct arguments *arguments);

/* Opens the level editor, on a file or on a new level. */
int command_edit(const struct arguments *arguments);

/* Opens the key test, which shows what the terminal can do and which keys are held. */
int command_keys(const struct arguments *arguments);

/* Prints the id and name of each shipped level, or of each that the operand names. */
int command_list(const struct arguments *arguments);

/* Prints what `list` does for a level or a pack, or for every pack if `id` is NO_LEVEL. */
int list_print(struct level_id id);

/* Runs a level's play, and prints the resulting state as JSON, or the final screen as text. */
int command_run(const struct arguments *arguments);

/* Lets a program play a level: answers each line of standard input with a line of JSON. */
int command_drive(const struct arguments *arguments);

/* Searches for a play that wins a level, and prints the level with it. */
int command_solve(const struct arguments *arguments);

/* Prints for each level whether it is well-formed and can be won. Returns the worst status. */
int command_check(const struct arguments *arguments);

/* Generates a level, and prints it with a play that wins. */
int command_generate(const struct arguments *arguments);

/* Prints a level's play as an asciicast recording. */
int command_export(const struct arguments *arguments);

/* Prints the player's records and progress, as text or as JSON. */
int command_scores(const struct arguments *arguments);

/* Opens an arcade, by becoming an SSH server that runs `host` for each visitor. */
int command_serve(const struct arguments *arguments);

/* Takes the wins in a file of plans into the player's records, keeping the better of each. */
int command_import(const struct arguments *arguments);

/* Serves one visitor of an arcade, as the forced command of a shared SSH account. */
int command_host(const struct arguments *arguments);

/* Runs one of admin_actions on an arcade's folder. */
int command_admin(const struct arguments *arguments);

/* What an action of `admin` works on. It is private to commands/host/admin.c. */
struct admin_context;

/* One action of `admin`, such as "ban". */
struct admin_action {
    const char *name;
    const char *operands; /* as the help shows them, or ""; the last may be [OPTIONAL] */
    bool (*run)(struct admin_context *admin); /* on failure, sets the context's error */
    const char *help;                         /* its line in the help, marked with N_ */
};

/* Every action of `admin`, followed by a zeroed entry. */
extern const struct admin_action admin_actions[];

#endif
