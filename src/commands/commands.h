/* The commands. Each reports its own trouble and returns an exit status. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/arguments.h"

/* On a terminal: interactive.c */
int command_menu(const struct arguments *arguments);
int command_play(const struct arguments *arguments);
int command_watch(const struct arguments *arguments);
int command_edit(const struct arguments *arguments);
int command_keys(const struct arguments *arguments);

/* Without one: batch.c */
int command_list(const struct arguments *arguments);
int command_run(const struct arguments *arguments);

/* solving.c */
int command_solve(const struct arguments *arguments);
int command_check(const struct arguments *arguments);

/* hosting.c */
int command_host(const struct arguments *arguments);

/* admin.c */
int command_admin(const struct arguments *arguments);

struct admin_context;

/* Ends with a zeroed entry. */
extern const struct admin_action {
    const char *name, *operands;
    bool (*run)(struct admin_context *admin);
    const char *help;
} admin_actions[];

/* generating.c */
int command_generate(const struct arguments *arguments);

/* In files of their own names. */
int command_export(const struct arguments *arguments);
int command_scores(const struct arguments *arguments);

#endif
