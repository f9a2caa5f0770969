/*
 * How long the menu, the lists and the keeper's actions take in a large arcade, and how long they
 * make another visitor wait. Each argument is a number of players. FIGURES gives the method.
 */
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/games.h"
#include "base/array.h"
#include "base/date.h"
#include "base/geometry.h"
#include "bench/crowd.h"
#include "core/notation.h"
#include "core/score.h"
#include "host/contests/contest_levels.h"
#include "host/scores/leaderboard_file.h"
#include "host/scores/place_changes.h"
#include "levels/load.h"
#include "levels/published_index.h"
#include "store/records.h"
#include "support/levels.h"
#include "system/wall_clock.h"

enum { RUNS = 3, MAX_LEVELS = 256, FEWEST_PLAYERS = 100, MOST_PLAYERS = 100000 };
enum { PLAYERS_FOR_A_SECOND_KEY = 10, PAUSE_MILLISECONDS = 5 };

/* How many levels are published, how many of those wait, and the steps in each one's corridor. */
enum { PUBLISHED_LEVELS = 10000, WAITING_LEVELS = 25, CORRIDOR_STEPS = 16 };

/* The longest that the menu may take to open, in seconds. */
#define MENU_TARGET 0.1

/* What the benchmark does to a player. In run R, role N belongs to player N * RUNS + R. */
enum role { NOBODY, VISITOR, RENAMED, BANNED, REMOVED, KEPT, MERGED, MOVED, NEWCOMER, ROLES };

/* One thing that is timed. It is a visitor's `command`, a keeper's `action`, or else a screen. */
static const struct task {
    const char *label, *command, *action;
    enum role first, second;  /* the players who are named */
    const char *level;        /* the number of a published level, but for its last digit */
    const char *keys, *shows; /* what opens a screen from the menu, and a text that it shows */
    const char *pack;         /* the operand of an action on a pack */
    bool has_news; /* the visitor has been passed on every level, and that is what `shows` */
} tasks[] = {
    {.label = "the menu"},
    {.label = "newest levels", .keys = DOWN DOWN DOWN DOWN DOWN "\r", .shows = "published/9975"},
    {.label = "list published", .command = "list published"},
    {.label = "published", .command = "published"},
    {.label = "get", .command = "get published/5000"},
    {.label = "put", .command = "put"},
    {.label = "records", .command = "records"},
    {.label = "scores published", .command = "scores published"},
    {.label = "scores", .command = "scores"},
    {.label = "scores --json", .command = "scores --json"},
    {.label = "scores key/01", .command = "scores key/01"},
    {.label = "the standings", .keys = "l", .shows = "You are number 1 of"},
    {.label = "a contest", .keys = "x", .shows = "You are number"},
    {.label = "past contests", .keys = "xm", .shows = "Won by"},
    {.label = "a month's table", .keys = "xm" END "\r", .shows = "find yourself"},
    {.label = "the news", .shows = "took your place", .has_news = true},
    {.label = "admin results", .action = "results", .pack = "records"},
    {.label = "  of a contest", .action = "results", .pack = "key"},
    {.label = "admin waiting", .action = "waiting"},
    {.label = "admin published", .action = "published"},
    {.label = "admin approve", .action = "approve", .level = "999"},
    {.label = "admin who", .action = "who"},
    {.label = "admin players", .action = "players"},
    {.label = "admin rename", .action = "rename", .first = RENAMED},
    {.label = "admin ban", .action = "ban", .first = BANNED},
    {.label = "admin unban", .action = "unban", .first = BANNED},
    {.label = "admin remove", .action = "remove", .first = REMOVED},
    {.label = "admin link", .action = "link", .first = KEPT, .second = MERGED},
    {.label = "  to a newcomer", .action = "link", .first = NEWCOMER, .second = MOVED},
};

/* What was measured of a task, in seconds. */
struct timing {
    double time, longest_wait;
};

/* Each shipped level with its own play, which is every player's record. */
static struct replay levels[MAX_LEVELS];
static int level_count;

static void load_levels(void)
{
    struct error error;
    for (struct level_id id = NO_LEVEL; (id = library_next_level(&library, id)).pack;) {
        if (level_count == MAX_LEVELS ||
            !level_load(&library, id, LOAD_WITH_PLAY, &levels[level_count++], &error, NULL))
            pty_fail("cannot load %s", level_id_entry(id)->name);
    }
}

static void write_records(const struct path *state)
{
    for (int i = 0; i < level_count; i++) {
        struct buffer text = {0};
        level_write(levels[i].level, &text);
        play_write(&levels[i].play, levels[i].level->game, &text);
        put_file(record_path(state, record_name(levels[i].level, RECORD_FAIR).text), "",
                 buffer_text(&text));
        buffer_free(&text);
    }
}

/* Players without a role share the records of player 0, since copying them would take minutes. */
static void give_records(const struct host *player, int number, const char *first_id)
{
    struct path state = host_state(player, player->id);
    if (number < ROLES * RUNS) {
        write_records(&state);
        return;
    }
    make_parents(state);
    if (symlink(host_state(player, first_id).text, state.text) != 0)
        pty_fail("cannot make %s", state.text);
}

/* Writes a win of each of the levels for a player, with scores that differ between players. */
static void write_wins(const struct host *player, int number, const struct contest *contest,
                       const struct contest_levels *won)
{
    struct buffer text = {0};
    for (int i = 0; i < won->count; i++)
        buffer_format(&text, "%016" PRIx64 " %.17g 3 1800000000\n", won->items[i].key,
                      5 + (number * 31 + i * 17) % 500 / 30.0);
    put_file(contest_path(player, contest, "wins/"), player->id, buffer_text(&text));
    buffer_free(&text);
}

/* The player wins every daily level of this month and the last, and all of the first contest. */
static void give_contest_wins(const struct host *player, int number)
{
    const struct contest contests[] = {contest_of_month(wall_clock_today()),
                                       contest_of_month(date_add_months(wall_clock_today(), -1)),
                                       {"1"}};
    for (size_t i = 0; i < COUNT_OF(contests); i++) {
        struct contest_levels won = {0};
        bool good = contest_levels_read(&won, player, &contests[i], INT_MAX);
        for (struct level_id id = find_level("key/01"); !contests[i].first_day && id.pack;
             id = level_id_next(id))
            good = good && contest_levels_add_from_pack(&won, player, id);
        if (!good)
            pty_fail("out of memory");
        write_wins(player, number, &contests[i], &won);
        contest_levels_free(&won);
    }
}

static void give_second_key(const struct host *player)
{
    char name[2 * ID_SIZE];
    text_format(name, sizeof name, "/links/second%s", player->id + strlen("second"));
    put_file(player->folder, name, player->id);
}

static void write_leaderboards(const struct host *host, struct leaderboard *leaderboard)
{
    for (int i = 0; i < level_count; i++) {
        struct path path = leaderboard_file_path(host, levels[i].level);
        double score = NO_SCORE;
        bool scored = replay_score(&levels[i], &score, NULL);
        for (int j = 0; j < leaderboard->count; j++)
            leaderboard->entries[j].score = score;
        int lock = leaderboard_file_lock(&path, LONG_MAX, NULL);
        if (!scored || lock < 0 || !leaderboard_file_write(leaderboard, &path))
            pty_fail("cannot write %s", path.text);
        folder_unlock(lock);
    }
}

/* Appends a plan that is won by walking along a corridor. The wall below spells `number`. */
static void write_corridor(int number, struct buffer *text)
{
    buffer_format(text, "game: key\nformat: 1\nname: Corridor number %d\n\nmap:\n@", number);
    for (int i = 1; i < CORRIDOR_STEPS; i++)
        buffer_add_text(text, ".");
    buffer_add_text(text, "E\n");
    for (int i = 0; i <= CORRIDOR_STEPS; i++)
        buffer_add_text(text, number >> i & 1 ? "#" : ".");
    buffer_format(text, "\n\nplay:\nright*%d\n", CORRIDOR_STEPS);
}

/* Publishes a corridor under the name of `author`, with the empty leaderboard that it would get. */
static void publish_corridor(const struct host *host, const struct leaderboard_entry *author,
                             struct published_index *index)
{
    struct buffer text = {0};
    struct error error;
    int number = index->count + 1;
    write_corridor(number, &text);
    struct level *level = level_read(library.games, buffer_text(&text), text.length, &error);
    if (!level)
        pty_fail("cannot make a corridor: %s", error.message);
    struct published_level published = {.number = number,
                                        .state = number > PUBLISHED_LEVELS - WAITING_LEVELS
                                                     ? PUBLISHED_WAITING
                                                     : PUBLISHED_APPROVED,
                                        .game = level->game,
                                        .fingerprint = level_fingerprint(level),
                                        .file_hash = buffer_hash(&text),
                                        .size = text.length,
                                        .author_id = author->id,
                                        .author = author->name,
                                        .title = "A corridor with a name"};
    struct path leaderboard = leaderboard_file_path(host, level);
    put_file(published_path(&host->folder, number, published.state), "", text.bytes);
    if (!published_index_add(index, &published) ||
        !leaderboard_file_write(&(struct leaderboard){0}, &leaderboard))
        pty_fail("cannot publish a corridor");
    level_free(level);
    buffer_free(&text);
}

/* The players in `authors` take turns. */
static void publish_corridors(const struct host *host, const struct leaderboard *authors)
{
    struct published_index index = {0};
    if (!authors->entries)
        pty_fail("there are no authors");
    for (int i = 0; index.count < PUBLISHED_LEVELS; i = i + 1 < authors->count ? i + 1 : 0)
        publish_corridor(host, &authors->entries[i], &index);
    if (!published_index_write(&index, &host->folder))
        pty_fail("cannot write the index");
    published_index_free(&index);
}

/* Makes the arcade in `folder`, and returns it as the visitor who is player 0 sees it. */
static struct host build_arcade(const char *folder, int players)
{
    struct host first = enrol(folder, 0);
    struct leaderboard leaderboard = {0};
    struct {
        char id[ID_SIZE], name[NAME_SIZE];
    } *all = calloc((size_t)players, sizeof *all);
    if (!all)
        pty_fail("out of memory");
    for (int i = 0; i < players; i++) {
        struct host player = enrol(folder, i);
        if (i / RUNS == NEWCOMER)
            continue;
        give_records(&player, i, first.id);
        if (i % PLAYERS_FOR_A_SECOND_KEY == 0)
            give_second_key(&player);
        memcpy(all[i].id, player.id, ID_SIZE);
        memcpy(all[i].name, player.name, NAME_SIZE);
        if (!leaderboard_insert(&leaderboard, leaderboard.count,
                                (struct leaderboard_entry){0, all[i].id, all[i].name}))
            pty_fail("out of memory");
    }
    write_leaderboards(&first, &leaderboard);
    publish_corridors(&first, &leaderboard);
    put_file(first.folder, "/seats", "");
    leaderboard_free(&leaderboard);
    free(all);
    return first;
}

/*
 * Does once, on the next level, all that another visitor might have to wait for: takes the locks
 * for choosing a name and for entering a score, and reads the leaderboard. Returns the seconds.
 */
static double time_other_visitor(const struct host *host)
{
    static int turn;
    const struct level *level = levels[turn++ % level_count].level;
    struct path home = host_home(host, host->id);
    struct path path = leaderboard_file_path(host, level);
    struct leaderboard leaderboard = {0};
    double start = seconds_now();
    folder_unlock(folder_lock(&home, NULL));
    folder_unlock(leaderboard_file_lock(&path, LONG_MAX, NULL));
    if (!leaderboard_load(&leaderboard, host, level, NULL) ||
        leaderboard_find(&leaderboard, host->id) < 0)
        pty_fail("the other visitor has lost a place");
    leaderboard_free(&leaderboard);
    return seconds_now() - start;
}

/* Starts a process that calls time_other_visitor again and again, until stop_other_visitor. */
static pid_t start_other_visitor(const struct host *host, int *channel)
{
    int ends[2];
    pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (child < 0)
        pty_fail("cannot start the other visitor");
    if (child == 0) {
        double longest = 0;
        do
            longest = max_double(longest, time_other_visitor(host));
        while (poll(&(struct pollfd){ends[1], POLLIN}, 1, PAUSE_MILLISECONDS) == 0);
        _exit(write(ends[1], &longest, sizeof longest) != sizeof longest);
    }
    (void)close(ends[1]);
    *channel = ends[0];
    return child;
}

/* Ends the other visitor, and returns the longest time that it took. */
static double stop_other_visitor(pid_t child, int channel)
{
    double longest = 0;
    if (shutdown(channel, SHUT_WR) != 0 ||
        read(channel, &longest, sizeof longest) != sizeof longest || close(channel) != 0 ||
        waitpid(child, NULL, 0) < 0)
        pty_fail("the other visitor has failed");
    return longest;
}

/* Runs a command, with its output thrown away, and returns the seconds that it took to succeed. */
static double time_command(const char *const *words)
{
    int status = 0;
    double start = seconds_now();
    pid_t child = fork();
    if (child == 0) {
        if (dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0)
            execvp(words[0], (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        pty_fail("%s %s has failed", words[0], words[1]);
    return seconds_now() - start;
}

/* Times the command of a player, with a level on standard input that nobody has published. */
static double time_request(const struct host *host, const char *command, int run)
{
    struct path plan = host->folder;
    struct buffer text = {0};
    write_corridor(PUBLISHED_LEVELS + 1 + run, &text);
    put_file(plan, "/plan", buffer_text(&text));
    buffer_free(&text);
    if (!path_extend(&plan, "/plan") || !freopen(plan.text, "r", stdin))
        pty_fail("cannot read %s", plan.text);
    pose_as_visitor(host, VISITOR * RUNS + run, command);
    return time_command(WORDS(program_path(), "host", host->folder.text));
}

static double time_action(const struct host *host, const struct task *task, int run)
{
    char first[NAME_SIZE];
    char second[NAME_SIZE] = "";
    if (task->level)
        text_format(first, sizeof first, "%s%d", task->level, run);
    else
        text_format(first, sizeof first, "Player %d", (int)task->first * RUNS + run);
    if (task->second)
        text_format(second, sizeof second, "Player %d", (int)task->second * RUNS + run);
    else if (task->first == RENAMED)
        text_format(second, sizeof second, "Renamed %d", run);
    return time_command(WORDS(program_path(), "admin", host->folder.text, task->action,
                              task->first || task->level ? first : task->pack,
                              second[0] ? second : NULL));
}

/* Notes that a player has been told all news, and then has player 0 pass them if the task asks. */
static void prepare_news(const struct host *host, const struct task *task, int number)
{
    char now[32];
    text_format(now, sizeof now, "%.6f", wall_clock_seconds());
    put_file(host_home(host, enrol(host->folder.text, number).id), "/told", now);
    for (int i = 0; task->has_news && i < level_count; i++) {
        if (!place_changes_add(host, levels[i].level, NO_SCORE, 0))
            pty_fail("cannot write the news");
    }
}

/* The menu and the news are timed from the start of the visit, and another screen from its keys. */
static double time_screen(const struct host *host, const struct task *task, int run)
{
    struct pty pty = {0};
    int number = VISITOR * RUNS + run;
    prepare_news(host, task, number);
    double start = seconds_now();
    if (task->has_news) {
        pose_as_visitor(host, number, "");
        pty_start(&pty, WORDS(program_path(), "host", host->folder.text));
    } else {
        arrive(&pty, host, number, "");
    }
    if (task->keys) {
        start = seconds_now();
        pty_send(&pty, task->keys);
    }
    if (task->shows)
        pty_wait_for(&pty, task->shows);
    double time = seconds_now() - start;
    pty_free(&pty);
    return time;
}

static struct timing measure_task(const struct host *host, const struct task *task)
{
    double times[RUNS];
    int channel = -1;
    pid_t other = start_other_visitor(host, &channel);
    for (int run = 0; run < RUNS; run++) {
        if (task->command)
            times[run] = time_request(host, task->command, run);
        else
            times[run] = task->action ? time_action(host, task, run) : time_screen(host, task, run);
    }
    return (struct timing){median(times, RUNS), stop_other_visitor(other, channel)};
}

/* Rebuilds a leaderboard from the records. That shows that the actions left the right lines. */
static void measure_rebuilding(const struct host *host)
{
    struct leaderboard edited = {0};
    struct leaderboard rebuilt = {0};
    const struct level *level = levels[0].level;
    bool good = leaderboard_load(&edited, host, level, NULL) &&
                leaderboard_mark_stale(host, level, LEADERBOARD_LIVE);
    double start = seconds_now();
    good = good && leaderboard_load(&rebuilt, host, level, NULL) && edited.count == rebuilt.count;
    double time = seconds_now() - start;
    for (int i = 0; good && i < edited.count; i++) {
        int index = leaderboard_find(&rebuilt, edited.entries[i].id);
        good = index >= 0 && strcmp(rebuilt.entries[index].name, edited.entries[i].name) == 0;
    }
    if (!good)
        pty_fail("the edited leaderboard differs from the records");
    say("rebuilding one leaderboard from its records takes %.0f ms\n\n", 1000 * time);
    leaderboard_free(&edited);
    leaderboard_free(&rebuilt);
}

/*
 * Measures an arcade into `timings`. Unless `base_players` is 0, `base` has the timings of that
 * many players, to which these are compared.
 */
static void measure_arcade(int players, struct timing *timings, int base_players,
                           const struct timing *base)
{
    struct path folder;
    double start = seconds_now();
    if (!path_resolve(&folder, "~/arcade-XXXXXX") || !mkdtemp(folder.text))
        pty_fail("cannot make a folder in HOME");
    struct host host = build_arcade(folder.text, players);
    time_command(WORDS(program_path(), "admin", folder.text, "contest", "key", "600"));
    for (int i = 0; i < players; i++) {
        struct host player = enrol(folder.text, i);
        give_contest_wins(&player, i);
    }
    say("%d players with %d records each, and %d published levels, made in %.0f s\n", players,
        level_count, PUBLISHED_LEVELS, seconds_now() - start);
    say("the day's first scores, which makes the daily levels, takes %.0f ms\n",
        1000 * time_request(&host, "scores", 0));
    say("%-16s %8s %13s\n", "", "ms", "another waits");
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        timings[i] = measure_task(&host, &tasks[i]);
        say("%-16s %8.0f %13.0f", tasks[i].label, 1000 * timings[i].time,
            1000 * timings[i].longest_wait);
        double scale = max_double(1, players / 1000.0);
        bool is_menu = !tasks[i].command && !tasks[i].action && !tasks[i].shows;
        bool met = timings[i].time < (is_menu ? MENU_TARGET : 1) * scale &&
                   timings[i].longest_wait < scale;
        if (base_players) {
            double growth = timings[i].time / base[i].time;
            say("   %4.1f times as long", growth);
            met &= growth <= max_double(1, (double)players / base_players);
        }
        say("   %s\n", met ? "met" : "MISSED");
    }
    measure_rebuilding(&host);
    time_command(WORDS("rm", "-rf", folder.text));
}

int main(int count, char **arguments)
{
    const char *const *sizes =
        count > 1 ? (const char *const *)arguments + 1 : WORDS("1000", "10000");
    struct timing base[COUNT_OF(tasks)];
    struct timing timings[COUNT_OF(tasks)];
    int base_players = 0;
    load_levels();
    for (; *sizes; sizes++) {
        double players = 0;
        if (!span_to_number(span_of(*sizes), &players) || players < FEWEST_PLAYERS ||
            players > MOST_PLAYERS)
            pty_fail("expected a number of players from %d to %d", FEWEST_PLAYERS, MOST_PLAYERS);
        measure_arcade((int)players, base_players ? timings : base, base_players, base);
        base_players = base_players ? base_players : (int)players;
    }
    return EXIT_SUCCESS;
}
