/* Many visits to a host at once, each on a pty, with their keys sent on time. */
#ifndef BENCH_CROWD_H
#define BENCH_CROWD_H

#include "bench/probe.h"
#include "host/host.h"

#define TICK (1.0 / TICKS_PER_SECOND)

enum { LARGEST_CROWD = 200, MAX_READS = 1024 };

/* Emulating a hundred terminals would take the time that is being measured, so that comes after. */
struct visitor {
    struct pty pty;
    struct host host;
    struct replay replay; /* whose play it performs; zeroed for one who only looks on */
    double wait;          /* the seconds by which crowd_play puts off its start */
    double start;
    size_t run;  /* the next of its play */
    long ticks;  /* before that run */
    size_t seen; /* of its output, by the emulator */
    struct {
        double time;
        size_t length;
    } reads[MAX_READS];
    int read_count, reads_seen;
};

/* Makes the folders above `path`. Unlike folder_make_parents, it does not wait for the disk. */
void make_parents(struct path path);
/* `name` starts with a slash, and follows the path. */
void put_file(struct path path, const char *name, const char *text);
/* Makes "Player NUMBER". */
struct host enrol(const char *arcade, int number);
/* Sets the environment in which `host` serves that player's command. */
void pose_as_visitor(const struct host *host, int number, const char *command);
void arrive(struct pty *pty, const struct host *host, int number, const char *command);
struct replay shipped_replay(const char *id);

/* Removes the title card of an action level, and waits until the game is ready for a key. */
void visitor_lift_card(struct visitor *visitor);

/* From here on the emulators see nothing until visitor_show_next_read. */
void crowd_begin(struct visitor *crowd, int count);
void crowd_wait(struct visitor *crowd, int count, double seconds);
/* All start within a third of a second, and it returns two seconds after the last has finished. */
void crowd_play(struct visitor *crowd, int count);

/* Returns when that read was made, or 0 if there are no more. */
double visitor_show_next_read(struct visitor *visitor);
void visitor_leave(struct visitor *visitor);

#endif
