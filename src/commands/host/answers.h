/*
 * The commands of an arcade's visitor that only read and print text. The table in request.c lists
 * them. Each reports its own errors on standard error, and returns the exit status.
 */
#ifndef COMMANDS_HOST_ANSWERS_H
#define COMMANDS_HOST_ANSWERS_H

#include "commands/host/request.h"

/* Prints who is connected and what they are doing, and then the latest records. */
int answer_who(const struct host *host, const struct visitor_request *request);

/*
 * Prints the whole leaderboard if `request` names one level. Otherwise prints a summary for each
 * level of the pack named, or of all packs, and then the standings. Levels that nobody has won are
 * left out. The output is text or JSON, as requested.
 */
int answer_scores(const struct host *host, const struct visitor_request *request);

/* Prints one level with its play; or without that and its hint, while the host withholds them. */
int answer_get(const struct host *host, const struct visitor_request *request);

/* Prints the visitor's records as plans, one after another, as `import` reads them. */
int answer_records(const struct host *host, const struct visitor_request *request);

/*
 * Reads one plan from standard input. If the host has its level, its play is entered as sent in;
 * otherwise the level is published. Prints which of the two was done.
 */
int answer_put(const struct host *host, const struct visitor_request *request);

/* Prints the levels that the visitor has handed in. */
int answer_published(const struct host *host, const struct visitor_request *request);

/* Withdraws a level that the visitor has handed in. */
int answer_withdraw(const struct host *host, const struct visitor_request *request);

#endif
