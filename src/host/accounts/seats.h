/*
 * Limits the number of visits (SSH connections) to a host. Each visit has a seat: it locks byte N
 * of the file "seats" (host/accounts/visit_locks.h), and writes who it is as record N of that file.
 * A record counts only while its writer holds the lock.
 *
 * If every seat is taken, an arrival may take that of a visit with a lower rank. From the lowest,
 * the ranks are: a visit that only prints, a visitor without a key, one with a key but no name, and
 * a player. Anyone can make many SSH keys, so a visit of any rank also gives way if its address has
 * more than CROWD_SEATS seats and the arrival's address has fewer. Even then, a visitor with an SSH
 * key does not give way to a visitor without one. Of the visits that could give way, the one of the
 * lowest rank does; then the one whose address has the most seats; and then the one that came
 * first. An IPv6 site counts as one address. A seat that has no record is never taken.
 *
 * The arrival first locks a second byte, which claims the seat. So no other arrival chooses the
 * same visit or takes the seat once it is free, and the visit that leaves can tell why.
 */
#ifndef HOST_ACCOUNTS_SEATS_H
#define HOST_ACCOUNTS_SEATS_H

#include <sys/types.h>

#include "host/host.h"

/* An address with more seats than this gives way to others. A class of 40 stays below it. */
enum { CROWD_SEATS = 50 };

/* The record of one visit. It is written as it lies in memory, since it ends with the visit. */
struct seat {
    int number;
    pid_t process;
    int64_t arrival_time;   /* wall-clock microseconds; this and all below are 0 without a record */
    struct address address; /* zeroed if the visit did not come over a network */
    char id[ID_SIZE];       /* the id of the visitor's key, or "" */
    char only_prints;       /* nonzero for a request such as `scores`, which opens no screen */
};

/*
 * Takes a seat for the visitor of `host`, and returns its number. A visit that gives way is sent
 * `signal_number`, and is killed after five seconds, so this can block for several times that. The
 * seat is held until the process ends. Returns -1 if no seat can be had.
 */
int seat_take(const struct host *host, bool only_prints, int signal_number);

/* Returns whether an arrival is waiting to take the seat `number` from its visit. */
bool seat_is_claimed(const struct host *host, int number);

/* The seats of other processes, in the order of their numbers. */
struct seats {
    struct seat *items; /* the caller frees it */
    int count;
};

/* Reads the seats that are taken. Returns false, with nothing to free, if memory runs out. */
bool seats_read(struct seats *seats, const struct host *host);

/*
 * Sends SIGTERM to every visit from `network`, an address with a prefix length, and waits until
 * they have ended. One that does not end is killed. Returns how many there were, or -1 with errno
 * set on failure.
 */
int seats_end_visits_from(const struct host *host, struct address network);

#endif
