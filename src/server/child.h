/* Starts the server's other processes with nothing of its own but what they are meant to have. */
#ifndef SERVER_CHILD_H
#define SERVER_CHILD_H

#include <sys/types.h>

/* The most descriptors that a child can be given. */
enum { CHILD_MAX_DESCRIPTORS = 5 };

/*
 * Works as fork does. The child has only the `count` given descriptors, numbered from 0 in that
 * order, with /dev/null for each -1. It has none of the server's signal handlers, and is in a
 * session of its own, out of reach of the keeper's terminal.
 */
pid_t child_start(const int *descriptors, int count);

/* Closes the descriptor unless it is -1, and sets it to -1. It is for sockets, pipes and ptys. */
void descriptor_close(int *descriptor);

#endif
