/*
 * Turns a command's operands and options into levels, games and numbers, and opens the player's
 * files for it. A pack is a series of levels, and a play is a list of inputs stored with a level. A
 * function that fails reports why on standard error, and returns false.
 */
#ifndef COMMANDS_OPERANDS_H
#define COMMANDS_OPERANDS_H

#include "commands/arguments.h"
#include "levels/load.h"
#include "store/store.h"

/* Finds the level or the whole pack that a name stands for. levels/find.h lists the names. */
bool operand_find(const char *name, struct level_id *id);

/* Works as operand_find does, but never takes the name for an id. It calls report_left_out. */
bool operand_find_in_files(const char *name, struct level_id *id);

/* If `id` is a whole pack, reports each file that it leaves out, with the reason. */
void report_left_out(struct level_id id);

/*
 * Finds a level or a pack of files, and calls report_left_out. A game's id is refused, unless a
 * file has that name.
 */
bool operand_find_levels(const char *name, struct level_id *id);

/* Finds a single level. A pack is refused, unless it has only one. */
bool operand_find_level(const char *name, struct level_id *id);

/* Reports why level_load failed, with the line of the level's file that is at fault. */
void report_bad_level(struct level_id id, const struct error *error);

/* Calls level_load. A failure leaves nothing to free, even if only the play is bad. */
bool operand_load(struct level_id id, enum load_parts parts, struct replay *replay);

/* Finds and loads a level that has a play to show. A failure leaves nothing to free. */
bool operand_load_play(const char *name, struct replay *replay);

/*
 * Finds which of the five games has an `id` such as "shade". If `id` is NULL, `*game` becomes NULL,
 * and that is no failure.
 */
bool operand_game(const char *id, const struct game **game);

/*
 * Reads an option such as --size=80x24. The size is 80x24 if the option is absent or has no value.
 */
bool option_size(const struct arguments *arguments, enum option_id option, int *columns, int *rows);

/*
 * Reads an option's number, from `low` to `high`. An absent option leaves `*number` as it is, and
 * is no failure. The number need not be whole.
 */
bool option_number(const struct arguments *arguments, enum option_id option, double low,
                   double high, double *number);

/* Works as option_number does, but refuses a number that is not whole. */
bool option_integer(const struct arguments *arguments, enum option_id option, int low, int high,
                    int *integer);

/* Opens the store, through which the player's files are read and written. */
bool command_open_store(struct store *store);

/* Finishes the store's writes, closes it, and reports any message that the player has not seen. */
void command_close_store(struct store *store);

#endif
