/* One visit through `serve`, beside one through OpenSSH. FIGURES gives the method. */
#include <stdlib.h>

#include "base/array.h"
#include "bench/crowd.h"
#include "bench/servers.h"

enum { ARRIVALS = 21, KEYS = 201, PLAYS = 3 };

/* What is measured. Each has its samples for each server, and their medians are compared. */
enum measure { FIRST_SCREEN, KEY_TO_FRAME, CPU, MEMORY, MEASURES };

static const struct {
    const char *name;
    int count;
} measures[MEASURES] = {[FIRST_SCREEN] = {"ms to the first screen", ARRIVALS},
                        [KEY_TO_FRAME] = {"ms from a key to its frame", KEYS},
                        [CPU] = {"ms of CPU for a visit that wins a level", PLAYS},
                        [MEMORY] = {"kB of memory for that visit", PLAYS}};

static double samples[MEASURES][SERVER_KINDS][KEYS];

static void leave(struct pty *pty)
{
    pty_send(pty, "q");
    if (pty_wait_for_exit(pty) != 0)
        pty_fail("a visit ended badly:\n%s", pty_screen(pty));
    pty_free(pty);
}

static double time_arrival(const struct server *server)
{
    struct pty pty = {0};
    double start = seconds_now();
    servers_connect(server, &pty, 0, "");
    double time = seconds_now() - start;
    leave(&pty);
    return 1000 * time;
}

/* The pause lets the last frame be answered, so that the next is not held back for it. */
static double time_key(struct pty *pty, int number)
{
    char moves[32];
    text_format(moves, sizeof moves, "Moves %d", number + 1);
    pty_pump_for(pty, 0.03);
    double start = seconds_now();
    pty_send(pty, number % 2 ? LEFT : RIGHT);
    pty_wait_for(pty, moves);
    return 1000 * (seconds_now() - start);
}

static void measure_keys(const struct server servers[SERVER_KINDS])
{
    struct pty ptys[SERVER_KINDS] = {0};
    for (int kind = 0; kind < SERVER_KINDS; kind++) {
        servers_connect(&servers[kind], &ptys[kind], 0, "play key/01");
        pty_send(&ptys[kind], "\r");
    }
    for (int i = 0; i < KEYS; i++) {
        for (int kind = 0; kind < SERVER_KINDS; kind++)
            samples[KEY_TO_FRAME][kind][i] = time_key(&ptys[kind], i);
    }
    for (int kind = 0; kind < SERVER_KINDS; kind++)
        leave(&ptys[kind]);
}

/* Adds what all the processes below `parent` have used. Each counts its share of shared memory. */
static void add_costs(pid_t parent, double *cpu, double *memory) // NOLINT(misc-no-recursion)
{
    pid_t children[8];
    int count = process_children(parent, children, COUNT_OF(children));
    for (int i = 0; i < count; i++) {
        struct pty process = {.child = children[i]};
        *cpu += 1000 * usage_now(&process).cpu_seconds;
        *memory += shared_out_kilobytes(&process);
        add_costs(children[i], cpu, memory);
    }
}

/* The listener's own time counts too. Each play is by a player who has no record yet. */
static void measure_play(const struct server *server, int number, double *cpu, double *memory)
{
    static struct visitor visitor;
    struct pty listener = {.child = server->process};
    *cpu = -1000 * usage_now(&listener).cpu_seconds;
    visitor = (struct visitor){.pty.kitty = true, .replay = shipped_replay("lava/01")};
    servers_connect(server, &visitor.pty, number, "play lava/01");
    visitor_lift_card(&visitor);
    crowd_begin(&visitor, 1);
    crowd_play(&visitor, 1);
    *cpu += 1000 * usage_now(&listener).cpu_seconds;
    add_costs(server->process, cpu, memory);
    visitor_leave(&visitor);
    replay_free(&visitor.replay);
}

static void print_measure(enum measure measure)
{
    double ours = median(samples[measure][SERVE], measures[measure].count);
    double theirs = median(samples[measure][OPENSSH], measures[measure].count);
    say("%-40s %8.2f %8.2f %6.2f  %s\n", measures[measure].name, ours, theirs, ours / theirs,
        ours <= theirs ? "met" : "MISSED");
}

/* The servers take turns, so that a change in the machine's load falls on both. */
int main(void)
{
    struct server servers[SERVER_KINDS];
    if (!servers_can_run())
        return EXIT_SUCCESS;
    for (enum server_kind kind = 0; kind < SERVER_KINDS; kind++) {
        servers[kind] = servers_prepare(1 + PLAYS);
        servers_start(&servers[kind], kind);
    }
    for (int i = 0; i < ARRIVALS; i++) {
        for (int kind = 0; kind < SERVER_KINDS; kind++)
            samples[FIRST_SCREEN][kind][i] = time_arrival(&servers[kind]);
    }
    measure_keys(servers);
    for (int i = 0; i < PLAYS; i++) {
        for (int kind = 0; kind < SERVER_KINDS; kind++)
            measure_play(&servers[kind], 1 + i, &samples[CPU][kind][i], &samples[MEMORY][kind][i]);
    }
    say("%-40s %8s %8s %6s  (target 1)\n", "the medians of", server_names[SERVE],
        server_names[OPENSSH], "ratio");
    for (enum measure measure = 0; measure < MEASURES; measure++)
        print_measure(measure);
    say("\n");
    for (int kind = 0; kind < SERVER_KINDS; kind++)
        servers_stop(&servers[kind]);
    return EXIT_SUCCESS;
}
