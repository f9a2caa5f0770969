#include "host/accounts/seats.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "host/accounts/players.h"
#include "host/accounts/visit_locks.h"
#include "host/log.h"
#include "system/byte_locks.h"
#include "system/wall_clock.h"

/* How readily a visit gives way, from the most ready. */
enum rank { RANK_PRINTING, RANK_WITHOUT_KEY, RANK_WITHOUT_NAME, RANK_PLAYER };

/* How many times an arrival looks for a seat, since others may take the one that it finds. */
enum { MAX_TRIES = 100 };

static off_t record_offset(int number)
{
    return (off_t)number * (off_t)sizeof(struct seat);
}

static struct seat read_seat(int locks, int number, pid_t holder)
{
    struct seat seat;
    bool is_written = pread(locks, &seat, sizeof seat, record_offset(number)) == sizeof seat &&
                      seat.process == holder && seat.number == number &&
                      memchr(seat.id, '\0', sizeof seat.id);
    return is_written ? seat : (struct seat){number, holder};
}

bool seats_read(struct seats *seats, const struct host *host)
{
    size_t capacity = 0;
    *seats = (struct seats){0};
    for (int number = 0; byte_locks_exist(host->locks, number, SEAT_CLAIM_LOCKS); number++) {
        pid_t holder = byte_lock_holder(host->locks, number);
        if (!holder)
            continue;
        struct seat *items =
            array_reserve(seats->items, &capacity, (size_t)seats->count + 1, sizeof *items);
        if (!items) {
            free(seats->items);
            errno = ENOMEM;
            return false;
        }
        seats->items = items;
        items[seats->count++] = read_seat(host->locks, number, holder);
    }
    return true;
}

bool seat_is_claimed(const struct host *host, int number)
{
    return byte_lock_holder(host->locks, SEAT_CLAIM_LOCKS + number) != 0;
}

static enum rank rank_of_visitor(const struct host *host, const char *id)
{
    char name[NAME_SIZE];
    if (!id[0])
        return RANK_WITHOUT_KEY;
    return player_name(host, id, name) && !name[0] ? RANK_WITHOUT_NAME : RANK_PLAYER;
}

static int count_seats_of(const struct seats *seats, struct address address)
{
    struct address site = address_widen_ipv6(address, IPV6_SITE_BITS);
    int count = 0;
    for (int i = 0; i < seats->count; i++)
        count += address_is_in(seats->items[i].address, site);
    return count;
}

/* A visit that might give way, with what decides whether it does. */
struct ranked_seat {
    struct seat seat;
    enum rank rank;
    int address_seats; /* how many seats its address has */
};

static bool gives_way_sooner(const struct ranked_seat *a, const struct ranked_seat *b)
{
    if (a->rank != b->rank)
        return a->rank < b->rank;
    if (a->address_seats != b->address_seats)
        return a->address_seats > b->address_seats;
    return a->seat.arrival_time < b->seat.arrival_time;
}

/* Returns the seat of the visit that should give way to the visitor, or a zeroed one if none. */
static struct seat choose_who_gives_way(const struct host *host, enum rank own_rank,
                                        const struct seats *seats)
{
    bool has_few_seats = count_seats_of(seats, host->address) < CROWD_SEATS;
    struct ranked_seat best = {0};
    for (int i = 0; i < seats->count; i++) {
        const struct seat *seat = &seats->items[i];
        struct ranked_seat next = {
            *seat, seat->only_prints ? RANK_PRINTING : rank_of_visitor(host, seat->id),
            count_seats_of(seats, seat->address)};
        bool is_crowding = has_few_seats && next.address_seats > CROWD_SEATS;
        bool gives_way = next.rank < own_rank || (is_crowding && (host->id[0] || !seat->id[0]));
        if (gives_way && seat->arrival_time && !seat_is_claimed(host, seat->number) &&
            (!best.seat.process || gives_way_sooner(&next, &best)))
            best = next;
    }
    return best.seat;
}

/* Ends the visit in `seat`, and locks the seat. Returns false if another arrival was quicker. */
static bool take_seat_from(const struct host *host, const struct seat *seat, int signal_number)
{
    off_t claim = SEAT_CLAIM_LOCKS + seat->number;
    bool taken = byte_lock_try(host->locks, claim) &&
                 visit_lock_end_holder(host->locks, seat->number, seat->process, signal_number) &&
                 byte_lock_try(host->locks, seat->number);
    byte_lock_release(host->locks, claim);
    return taken;
}

/* Locks a seat, and returns its number, or -1 if there is none for this visitor. */
static int lock_seat(const struct host *host, enum rank rank, int signal_number)
{
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        for (int number = 0; number < (int)host->limits.connections; number++) {
            if (!seat_is_claimed(host, number) && byte_lock_try(host->locks, number))
                return number;
        }
        struct seats seats;
        if (!seats_read(&seats, host))
            return -1;
        struct seat seat = choose_who_gives_way(host, rank, &seats);
        free(seats.items);
        if (!seat.process)
            return -1;
        if (take_seat_from(host, &seat, signal_number))
            return seat.number;
    }
    return -1;
}

int seat_take(const struct host *host, bool only_prints, int signal_number)
{
    struct seat seat;
    memset(&seat, 0, sizeof seat); /* The padding is written too. */
    seat.number = lock_seat(host, only_prints ? RANK_PRINTING : rank_of_visitor(host, host->id),
                            signal_number);
    if (seat.number < 0)
        return -1;
    seat.process = getpid();
    seat.arrival_time = wall_clock_microseconds();
    seat.address = host->address;
    seat.only_prints = (char)only_prints;
    memcpy(seat.id, host->id, sizeof seat.id);
    /* A full disk must not shut players out, so the visit goes on without a record. */
    if (pwrite(host->locks, &seat, sizeof seat, record_offset(seat.number)) != sizeof seat)
        log_player(host->name, host->id, "has a seat without a record");
    return seat.number;
}

int seats_end_visits_from(const struct host *host, struct address network)
{
    struct seats seats;
    int count = 0;
    if (!seats_read(&seats, host))
        return -1;
    /* All are told before any is waited for, so that they save their games at the same time. */
    for (int i = 0; i < seats.count; i++) {
        if (address_is_in(seats.items[i].address, network)) {
            (void)kill(seats.items[i].process, SIGTERM);
            seats.items[count++] = seats.items[i];
        }
    }
    bool ended = true;
    for (int i = 0; i < count; i++)
        ended &=
            visit_lock_end_holder(host->locks, seats.items[i].number, seats.items[i].process, 0);
    free(seats.items);
    errno = EBUSY;
    return ended ? count : -1;
}
