/* Who is let in to a host: the limits on newcomers, on seats and on searches, and the bars. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/accounts/bars.h"
#include "host/accounts/players.h"
#include "host/accounts/seats.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/search_queue.h"
#include "search/runner.h"
#include "support/club.h"
#include "support/performer.h"
#include "system/byte_locks.h"
#include "system/wall_clock.h"
#include "tasks/search_task.h"

static struct error error;

static struct address address_of(const char *text)
{
    struct address address;
    ck_assert_msg(address_read(text, &address), "%s", text);
    return address;
}

/* Returns a visitor with the host's locks open. Number 0 has no key. */
static struct host visitor_from(int number, const char *address)
{
    static int locks = -1;
    struct host host = visitor(number);
    if (locks < 0)
        locks = visit_locks_open(&host);
    ck_assert_int_ge(locks, 0);
    host.locks = locks;
    host.address = address_of(address);
    if (number == 0)
        host.id[0] = '\0';
    return host;
}

static bool joins(struct host host)
{
    char name[NAME_SIZE];
    bool has_room = player_suggest_name(&host, name, &error);
    ck_assert_int_eq(player_accept_suggestion(&host, name, &error, NULL), has_room);
    return has_room;
}

static struct path file_of(int number, const char *name)
{
    struct path path = {""};
    text_format(path.text, sizeof path.text, ARCADE "/players/%s/%s", visitor(number).id, name);
    return path;
}

/* The other processes of a test. Each ends when the test's own does. */
static int lifeline[2] = {-1, -1};

/* Starts a process that calls `act`, which must succeed, and then stays. */
static pid_t start_other(bool (*act)(const struct host *host), struct host host)
{
    int ready[2];
    bool done = false;
    ck_assert((lifeline[0] >= 0 || pipe(lifeline) == 0) && pipe(ready) == 0);
    pid_t child = fork();
    if (child == 0) {
        done = signal(SIGTERM, SIG_DFL) != SIG_ERR && close(lifeline[1]) == 0 && act(&host);
        _exit(write(ready[1], &done, sizeof done) < 0 || read(lifeline[0], &done, 1) < 0);
    }
    ck_assert(child > 0 && read(ready[0], &done, sizeof done) == sizeof done && done);
    ck_assert(close(ready[0]) == 0 && close(ready[1]) == 0);
    return child;
}

static void stop_other(pid_t process)
{
    ck_assert(kill(process, SIGKILL) == 0 && waitpid(process, NULL, 0) == process);
}

static const char *const addresses[][2] = {
    {"192.0.2.7", "192.0.2.7"},
    {"192.0.2.7/24", "192.0.2.0/24"},
    {"192.0.2.255/25", "192.0.2.128/25"},
    {"::ffff:192.0.2.7", "192.0.2.7"},
    {"::ffff:192.0.2.7/120", "192.0.2.0/24"},
    {"2001:DB8:0:0::1", "2001:db8::1"},
    {"2001:db8:1:2ff::1/56", "2001:db8:1:200::/56"},
    {"fe80::1%eth0", "fe80::1"},
    {"", ""},
    {"guest", ""},
    {"192.0.2", ""},
    {"192.0.2.7/33", ""},
    {"192.0.2.7/", ""},
    {"192.0.2.7/-1", ""},
    {"192.0.2.7/8/../x", ""},
    {"::1/99999999999999999999", ""},
};

TEST_EACH(an_address_has_one_spelling, COUNT_OF(addresses))
{
    struct address address;
    ck_assert_int_eq(address_read(addresses[turn][0], &address), addresses[turn][1][0] != '\0');
    struct address_text words = address_text(address);
    ck_assert_str_eq(words.text, addresses[turn][1]);
}

TEST(a_bar_covers_its_network_and_no_other_kind_of_address)
{
    struct host host = visitor(1);
    ck_assert(bar_add(&host, address_of("::/64")) && bar_add(&host, address_of("192.0.2.0/25")));
    ck_assert_int_eq(bar_covering(&host, address_of("::1")).bits, 64);
    ck_assert_int_eq(bar_covering(&host, address_of("::ffff:192.0.2.127")).bits, 25);
    ck_assert(!bar_covering(&host, address_of("192.0.2.128")).size);
    ck_assert(!bar_covering(&host, (struct address){0}).size);
    ck_assert(!bar_remove(&host, address_of("192.0.2.1")));
    ck_assert(bar_remove(&host, address_of("192.0.2.0/25")));
    ck_assert(!bar_covering(&host, address_of("192.0.2.1")).size);
}

TEST(an_address_registers_only_so_many_players_a_day)
{
    static const struct {
        const char *address;
        bool joins;
    } arrivals[] = {
        {"192.0.2.1", true},        {"::ffff:192.0.2.1", true}, {"192.0.2.1", false},
        {"192.0.2.2", true},        {"2001:db8:1:1::1", true},  {"2001:db8:1:1::2", true},
        {"2001:db8:1:1::3", false}, {"2001:db8:1:2::1", true},  {"2001:db8:1:3::1", true},
        {"2001:db8:1:4::1", false}, {"2001:db8:2:1::1", true},
    };
    char old[128];
    long long yesterday = (long long)time(NULL) - 24L * 60 * 60;
    text_format(old, sizeof old, "%lld 192.0.2.1\nnonsense\n%lld 192.0.2.1\n", yesterday,
                yesterday);
    test_write_file(ARCADE "/players/.newcomers", old);
    for (int i = 0; i < (int)COUNT_OF(arrivals); i++) {
        struct host host = visitor_from(i + 1, arrivals[i].address);
        host.limits.newcomers = 2;
        ck_assert_msg(joins(host) == arrivals[i].joins, "arrival %d", i);
    }
    ASSERT_HOLDS(error.message, "from your address");
    struct host known = visitor_from(1, "192.0.2.1");
    known.limits.newcomers = 0;
    ck_assert(player_register(&known, "Renamed", &error, NULL));
}

static bool connect_as_player(const struct host *host)
{
    return visit_lock_take_over(host->locks, host->id, SIGUSR1);
}

TEST(only_absent_players_without_results_make_way_and_the_oldest_first)
{
    enum { SAVED = 1, WON, HERE, LINKED, RECENT, OLD, NEW };
    for (int i = SAVED; i <= OLD; i++)
        test_write_file(file_of(i, "name").text, (char[]){(char)('A' + i), '\0'});
    struct host host = visitor_from(HERE, "192.0.2.1");
    test_write_file(file_of(SAVED, STATE "saves/key.plan").text, "");
    test_write_file(file_of(WON, STATE "records/key.plan").text, "");
    test_write_file(file_of(OLD, STATE "repeat-delay").text, "");
    ck_assert(ssh_key_link(&host, visitor(LINKED).id, visitor(99).id));
    start_other(connect_as_player, host);
    for (int i = SAVED; i <= OLD; i++)
        test_set_time(test_path(file_of(i, "").text), i == RECENT ? 100 : i);
    for (int i = 0; i < 3; i++) {
        host = visitor_from(NEW + i, "192.0.2.1");
        host.limits.players = OLD;
        ck_assert_int_eq(joins(host), i < 2);
        if (i < 2)
            start_other(connect_as_player, host);
        ck_assert(!visitor(OLD).name[0]);
        ck_assert_int_eq(visitor(RECENT).name[0] != '\0', i == 0);
    }
    ck_assert_int_eq(test_count_files(ARCADE "/players/*", NULL), OLD);
    ck_assert_int_eq(test_count_files(ARCADE "/removed/*/name", NULL), 2);
}

TEST(the_author_of_a_published_level_does_not_make_way)
{
    club_publish(1);
    struct host newcomer = visitor_from(2, "192.0.2.1");
    newcomer.limits.players = 1;
    ck_assert(!joins(newcomer));
}

TEST(a_newcomer_whose_suggested_name_has_just_been_taken_gets_another)
{
    struct host first = visitor(1);
    char offer[NAME_SIZE];
    struct host second = visitor(2);
    ck_assert(player_suggest_name(&second, offer, &error));
    fixture_visit(second, NULL);
    ASSERT_SCREEN(offer);
    ck_assert(player_register(&first, offer, &error, NULL));
    fixture_type("\r");
    ASSERT_SAYS("Someone has just taken that name");
    second = visitor(2);
    ck_assert(second.name[0] && strcmp(second.name, offer) != 0);
    ASSERT_SCREEN(second.name);
}

static bool sit(const struct host *host)
{
    return seat_take(host, false, SIGTERM) >= 0;
}

static bool sit_to_print(const struct host *host)
{
    return seat_take(host, true, SIGTERM) >= 0;
}

enum { GUEST, PLAYER, NAMELESS };

static struct host seeker(int who, const char *address, int seats)
{
    if (!visitor(PLAYER).name[0])
        test_write_file(file_of(PLAYER, "name").text, "Ada\n");
    struct host host = visitor_from(who, address);
    host.limits.connections = seats;
    return host;
}

static void assert_ended(pid_t process)
{
    int status = 0;
    ck_assert_int_eq(waitpid(process, &status, 0), process);
    ck_assert_int_eq(WTERMSIG(status), SIGTERM);
}

TEST(visits_give_way_by_rank_then_by_address_and_then_by_age)
{
    enum { SEATS = 6 };
    start_other(sit, seeker(PLAYER, "192.0.2.1", SEATS));
    pid_t nameless = start_other(sit, seeker(NAMELESS, "192.0.2.2", SEATS));
    pid_t alone = start_other(sit, seeker(GUEST, "192.0.2.3", SEATS));
    pid_t older = start_other(sit, seeker(GUEST, "2001:db8:1:1::1", SEATS));
    pid_t newer = start_other(sit, seeker(GUEST, "2001:db8:1:2::1", SEATS));
    pid_t printing = start_other(sit_to_print, seeker(PLAYER, "192.0.2.4", SEATS));
    const pid_t order[] = {printing, older, alone, newer, nameless};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        start_other(sit, seeker(PLAYER, "192.0.2.9", SEATS));
        assert_ended(order[i]);
        struct host guest = seeker(GUEST, "192.0.2.8", SEATS);
        struct host reader = seeker(PLAYER, "192.0.2.8", SEATS);
        ck_assert(!sit(&guest) && !sit_to_print(&reader));
    }
    struct host player = seeker(PLAYER, "192.0.2.8", SEATS);
    ck_assert(!sit(&player));
}

TEST(a_crowd_from_one_address_gives_way_to_keys_from_elsewhere)
{
    enum { SEATS = CROWD_SEATS + 1 };
    pid_t first = start_other(sit, seeker(PLAYER, "192.0.2.1", SEATS));
    for (int i = 1; i < SEATS; i++)
        start_other(sit, seeker(PLAYER, "192.0.2.1", SEATS));
    struct host of_crowd = seeker(PLAYER, "192.0.2.1", SEATS);
    struct host guest = seeker(GUEST, "192.0.2.2", SEATS);
    struct host newcomer = seeker(NAMELESS, "192.0.2.2", SEATS);
    ck_assert(!sit(&of_crowd) && !sit(&guest));
    start_other(sit, newcomer);
    assert_ended(first);
    ck_assert(!sit(&newcomer));
}

TEST(the_visits_of_one_network_can_be_ended)
{
    pid_t guest = start_other(sit, seeker(GUEST, "192.0.2.1", 3));
    pid_t other = start_other(sit, seeker(GUEST, "198.51.100.1", 3));
    pid_t player = start_other(sit, seeker(PLAYER, "192.0.2.2", 3));
    struct host keeper = seeker(GUEST, "::1", 3);
    struct seats seats;
    ck_assert_int_eq(seats_end_visits_from(&keeper, address_of("192.0.2.0/24")), 2);
    assert_ended(guest);
    assert_ended(player);
    ck_assert(seats_read(&seats, &keeper) && seats.count == 1 && seats.items[0].process == other);
    free(seats.items);
}

static bool hold_only_slot(const struct host *host)
{
    return byte_lock_try(host->locks, SEARCH_SLOT_LOCKS);
}

static bool stand_in_queue(const struct host *host)
{
    return byte_lock_try_shared(host->locks, SEARCH_QUEUE_LOCKS + wall_clock_microseconds());
}

static struct host searcher;
static struct search_queue queue = {&searcher};

static void join_queue(void)
{
    searcher = visitor_from(1, "192.0.2.1");
    searcher.limits.searches = 1;
    search_queue_join(&queue);
}

static struct task *start_search(struct tasks *tasks, const char *level)
{
    struct session *whole = played("%s", shipped_text(level));
    struct search_work work = {.level = level_share((struct level *)whole->level),
                               .finds_undos = true};
    ck_assert(session_start(&work.session, work.level) && tasks_open(tasks));
    return task_start(tasks, &search_task, &work);
}

static struct search_work *result_of(struct tasks *tasks, const struct task *task)
{
    while (!task_result(task)) {
        byte_lock_pause();
        tasks_collect(tasks);
    }
    return task_result(task);
}

static void wait_until_queued(const struct task *task)
{
    while (!task_status(task).is_waiting)
        byte_lock_pause();
}

TEST_EACH(a_search_waits_for_a_slot_and_for_those_who_asked_first, 2)
{
    struct tasks tasks;
    join_queue();
    pid_t other = start_other(turn ? stand_in_queue : hold_only_slot, searcher);
    struct task *task = start_search(&tasks, "key/01");
    wait_until_queued(task);
    stop_other(other);
    ck_assert_int_eq(result_of(&tasks, task)->search_result.verdict, VERDICT_WON);
    start_other(hold_only_slot, searcher);
    tasks_close(&tasks);
}

TEST(a_search_that_is_cancelled_while_it_waits_has_no_verdict)
{
    struct tasks tasks;
    join_queue();
    start_other(hold_only_slot, searcher);
    struct task *task = start_search(&tasks, "key/01");
    wait_until_queued(task);
    task_cancel(task);
    ck_assert_int_eq(result_of(&tasks, task)->search_result.verdict, VERDICT_UNKNOWN);
    tasks_close(&tasks);
}

TEST_EACH(only_a_host_drops_the_losses_of_a_search, 2)
{
    struct tasks tasks;
    struct session *whole = played("game: key\nmap:\n@.#E\n");
    struct search_work work = {.level = level_share((struct level *)whole->level),
                               .finds_undos = true};
    if (turn)
        join_queue();
    ck_assert(session_start(&work.session, work.level) && tasks_open(&tasks));
    struct task *task = task_start(&tasks, &search_task, &work);
    ck_assert_int_eq(result_of(&tasks, task)->cache.losses.count == 0, turn);
    tasks_close(&tasks);
}

#ifdef __linux__
static void read_niceness(void *niceness, struct progress *progress)
{
    (void)progress;
    *(int *)niceness = getpriority(PRIO_PROCESS, 0);
}

TEST(a_search_has_a_low_priority_and_its_visit_does_not)
{
    int before = getpriority(PRIO_PROCESS, 0);
    int niceness = 0;
    join_queue();
    search_run((struct search_job){read_niceness, &niceness});
    ck_assert_int_ge(niceness, 10);
    ck_assert_int_eq(getpriority(PRIO_PROCESS, 0), before);
}
#endif

TEST(pasted_text_counts_against_the_idle_limit_as_a_key_does)
{
    visit_as(1, "key/01");
    fixture_settle();
    fixture.now += 14 * 60000L;
    fixture_type("\033[200~text\033[201~");
    fixture.now += 13 * 60000L;
    fixture_settle();
    ck_assert(!fixture_has_ended());
    fixture.now += 2 * 60000L;
    fixture_settle();
    ck_assert(fixture_has_ended());
}
