/* An arcade behind a real sshd, configured by the example that is installed. */
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/live/lobby.h"
#include "pty/sshd.h"
#include "support/arcade.h"
#include "support/plans.h"
#include "support/pty_test.h"

#define HOST "127.0.0.1"
#define CONNECT(client, key, ...) connect_as(client, key, WORDS(__VA_ARGS__))

static struct relay relay;

static void replace(struct buffer *text, const char *old, const char *new)
{
    struct buffer changed = {0};
    const char *found = strstr(text->bytes, old);
    ck_assert_msg(found, "the example has no '%s'", old);
    buffer_format(&changed, "%.*s%s%s", (int)(found - text->bytes), text->bytes, new,
                  found + strlen(old));
    buffer_free(text);
    *text = changed;
}

/* Only the accounts and the paths are changed. */
static struct buffer configuration(void)
{
    struct buffer text = test_read_file(test_data_path("../../share/sshd_config.in"));
    const struct passwd *user = getpwuid(geteuid());
    char *program = realpath(program_path(), NULL);
    char command[4096];
    ck_assert(user && program);
    text_format(command, sizeof command, "'%s' host '%s'", program, test_path("arcade"));
    free(program);
    replace(&text, "@bindir@/shadechase host /var/games/shadechase", command);
    replace(&text, "Match User play,guest\n", "Subsystem sftp internal-sftp\nMatch User *\n");
    replace(&text, "Match User play\n", "Match User *\n");
    replace(&text, "playkeys", user->pw_name);
    return text;
}

static void connect_from_afar(double round_trip, const char *client, const char *key,
                              const char *const *words)
{
    struct buffer text = configuration();
    relay = (struct relay){1e7, round_trip};
    relay_make_key(key);
    relay_start(&relay, text.bytes);
    buffer_free(&text);
    relay_connect(&relay, client, key, words);
}

static void connect_as(const char *client, const char *key, const char *const *words)
{
    connect_from_afar(0, client, key, words);
}

/* Calls finish, and then stops the relay. */
static const char *disconnect(int status)
{
    const char *output = finish(status);
    relay_stop(&relay);
    return output;
}

static void leave(void)
{
    pty_send(&pty, "q");
    disconnect(0);
}

TEST(two_players_share_a_leaderboard)
{
    CONNECT("ssh", "first", "-t", HOST, "play key");
    pty_wait_for(&pty, "Welcome");
    type_until("Ada\r" RIGHT LEFT WIN_FIRST_ROOM, "You won!");
    leave();

    CONNECT("ssh", "second", HOST);
    pty_wait_for(&pty, "Welcome");
    type_until("ada\r", "That name is taken, or one that looks like it.");
    type_until(EMPTY_FIELD "Bo\r", "Playing as Bo");
    type_until(DOWN DOWN DOWN "\rl", "Leaderboard:");
    pty_wait_for(&pty, "Ada");
    type_until("v" END, "Out in 9 moves");
    type_until("m", "Leaderboard:");
    type_until("\r", "Racing Ada");
    type_until(WIN_FIRST_ROOM "m", "You are number 1 of 2.");
    leave();

    CONNECT("ssh", "first", HOST, "scores");
    const char *scores = disconnect(0);
    ASSERT_HOLDS(scores, "key/01               2  #2, 9 moves            7 moves  Bo");
    CONNECT("ssh", "first", HOST, "list");
    const char *levels = disconnect(0);
    ASSERT_HOLDS(levels, "pegs/12");
}

/* Runs an action of the keeper, and returns what it prints, which lasts until the next call. */
static const char *as_keeper(const char *action, const char *first, const char *second)
{
    START("admin", test_path(ARCADE), action, first, second);
    return finish(0);
}

TEST(a_level_that_is_handed_in_is_won_in_a_contest)
{
    CONNECT("ssh", "author", HOST);
    pty_wait_for(&pty, "Welcome");
    type_until(EMPTY_FIELD "Ada\r", "Playing as Ada");
    leave();
    CONNECT("ssh", "author", HOST, "put");
    pty_send(&pty, "game: key\nname: Porch\nmap:\n@.E\nplay:\nright*2\n\004");
    const char *printed = disconnect(0);
    ASSERT_HOLDS(printed, "Handed in as published/1");
    as_keeper("approve", "1", NULL);
    as_keeper("contest", "published", "10");

    CONNECT("ssh", "pupil", "-t", HOST, "play published/1");
    pty_wait_for(&pty, "Welcome");
    type_until(EMPTY_FIELD "Bo\r" RIGHT RIGHT, "This counts in the");
    leave();
    CONNECT("ssh", "pupil", HOST, "get published/1");
    printed = disconnect(0);
    ASSERT_HOLDS(printed, "@.E");
    ASSERT_LACKS(printed, "right");
    printed = as_keeper("results", "published", "--csv");
    ASSERT_HOLDS(printed, "\"Bo\",1,1,2,gold");
}

TEST(a_folder_is_named_by_the_fingerprint_of_its_key)
{
    char name[128];
    CONNECT("ssh", "key", HOST);
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Playing as");
    leave();
    pty_start(&pty, WORDS("ssh-keygen", "-lf", test_path("key.pub")));
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    char *fingerprint = strchr(pty.output.bytes, ':') + 1;
    for (char *odd = fingerprint; (odd = strpbrk(odd, "+/"));)
        *odd = *odd == '+' ? '-' : '_';
    text_format(name, sizeof name, "arcade/players/%.43s/name", fingerprint);
    ck_assert_int_eq(test_count_files(name, NULL), 1);
    pty_free(&pty);
}

TEST(a_game_goes_on_while_its_dropped_link_still_hangs)
{
    const char *save = NULL;
    CONNECT("ssh", "key", "-t", HOST, "play shade/01");
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Enter see");
    type_until(" \r", "Time 1.");
    struct relay hung = relay;
    struct pty old = step_aside();
    ck_assert_int_eq(kill(hung.child, SIGSTOP), 0);

    CONNECT("ssh", "key", "-t", HOST, "play shade/01");
    pty_wait_for(&pty, "Paused here");
    double resumed = pty_figure(&pty, "Time ");
    ck_assert_double_ge(resumed, 1);
    pty_send(&pty, RIGHT);
    wait_in_game(1);
    type_until("p", "resume");
    leave();

    pty = old;
    relay = hung;
    ck_assert_int_eq(kill(hung.child, SIGCONT), 0);
    pty_pump_for(&pty, 0.1);
    pty_free(&pty);
    relay_stop(&relay);
    ck_assert_int_eq(test_count_files("arcade/players/*/" STATE "*/*.plan", &save), 1);
    struct buffer text = test_read_file(save);
    ASSERT_HOLDS(text.bytes, "right");
    buffer_free(&text);
}

struct client {
    struct pty pty;
    struct relay relay;
    bool is_steered;
    size_t turns; /* that it has made */
};

enum { NEAR, FAR, DOOMED, LATE, CLIENTS };

static struct client clients[CLIENTS];

/* It stops at the question for a name, so that all can then enter a race together. */
static void open_client(int index, double round_trip, const char *command)
{
    char key[16];
    text_format(key, sizeof key, "key%d", index);
    pty.kitty = true;
    connect_from_afar(round_trip, "ssh", key, WORDS("-t", HOST, command));
    pty_wait_for(&pty, "Welcome");
    clients[index] = (struct client){step_aside(), relay};
}

/* Follows the first garden's own play, by the clock on its screen. */
static void steer(struct client *client)
{
    static const struct {
        double time;
        const char *keys;
    } turns[] = {{0, "\033[1;1:1C"}, {2.6, "\033[1;1:1B"}, {3.2, "\033[1;1:3B"}};
    if (client->is_steered && client->turns < COUNT_OF(turns) &&
        pty_figure(&client->pty, "Time ") >= turns[client->turns].time)
        pty_send(&client->pty, turns[client->turns++].keys);
}

/* Every terminal goes on answering meanwhile, or its game would take the link to have stalled. */
static void wait_on(int index, const char *text)
{
    for (double end = seconds_now() + 30; !pty_shows(&clients[index].pty, text);) {
        ck_assert_msg(seconds_now() < end, "no '%s' in:\n%.3000s", text,
                      pty_screen(&clients[index].pty));
        for (int i = 0; i < CLIENTS; i++) {
            while (clients[i].pty.child && pty_pump(&clients[i].pty, 0.001))
                continue;
            steer(&clients[i]);
        }
    }
}

static void close_clients(void)
{
    for (int i = 0; i < CLIENTS; i++) {
        if (!clients[i].pty.child)
            continue;
        pty_free(&clients[i].pty);
        relay_stop(&clients[i].relay);
    }
}

static void kill_visit(const char *name)
{
    struct host host = visitor(0);
    struct lobby lobby = {&host};
    ck_assert(lobby_read(&lobby));
    const struct visit_status *status = lobby_find(&lobby, name);
    ck_assert_ptr_nonnull(status);
    pid_t process = (pid_t)visit_id_process(status->visit_id);
    ck_assert(process > 1 && kill(process, SIGKILL) == 0);
    lobby_free(&lobby);
}

static void start_race_of_three(const char *command)
{
    static const char *const names[] = {"Near\r", "Far\r", "Doomed\r"};
    for (int i = 0; i < CLIENTS; i++)
        open_client(i, i == FAR ? 0.2 : 0, command);
    for (int i = 0; i < LATE; i++)
        pty_send(&clients[i].pty, names[i]);
    wait_on(NEAR, "Far");
    for (int i = 0; i < LATE; i++)
        wait_on(i, "Go!");
}

TEST(a_board_race_survives_a_killed_racer_and_takes_a_latecomer)
{
    start_race_of_three("race key");
    pty_send(&clients[DOOMED].pty, RIGHT " ");
    wait_on(FAR, "Doomed 33%");
    kill_visit("Doomed");
    wait_on(NEAR, "Doomed out");
    pty_send(&clients[NEAR].pty, RIGHT LEFT WIN_FIRST_ROOM);
    wait_on(NEAR, "You finished in 9 moves.");
    pty_send(&clients[LATE].pty, "Late\r");
    wait_on(LATE, "You wait for the next race.");
    wait_on(FAR, "2 watching");
    pty_send(&clients[FAR].pty, WIN_FIRST_ROOM);
    for (int i = 0; i < CLIENTS; i += i == FAR ? 2 : 1) {
        wait_on(i, "+3     3");
        wait_on(i, "1 Far ");
        wait_on(i, "2 Near ");
    }
    wait_on(LATE, "Go!");
    close_clients();
}

TEST(a_far_racer_beats_a_near_one_who_lost_time_by_a_restart)
{
    start_race_of_three("race shade");
    clients[FAR].is_steered = true;
    pty_send(&clients[DOOMED].pty, "\033[1;1:1C");
    pty_send(&clients[NEAR].pty, "\033[1;1:1D");
    wait_on(DOOMED, "Time 1.");
    kill_visit("Doomed");
    wait_on(NEAR, "Doomed out");
    pty_send(&clients[NEAR].pty, "\033[1;1:3D\033[114u\033[114;1:3u");
    wait_on(NEAR, "Time 0.0");
    clients[NEAR].is_steered = true;
    for (int i = NEAR; i <= FAR; i++) {
        wait_on(i, "Results");
        wait_on(i, "1 Far   ");
        wait_on(i, "2 Near   ");
    }
    close_clients();
}

TEST(sftp_and_stray_commands_are_refused)
{
    char words[256];
    text_format(words, sizeof words, "touch %s", test_path("touched"));
    CONNECT("ssh", "key", HOST, words);
    const char *said = disconnect(2);
    ASSERT_HOLDS(said, "this arcade allows");
    ck_assert_int_eq(test_count_files("touched", NULL), 0);

    CONNECT("ssh", "key", HOST, "play key");
    said = disconnect(2);
    ASSERT_HOLDS(said, "'ssh -t'");

    CONNECT("sftp", "key", HOST);
    said = disconnect(255);
    ASSERT_HOLDS(said, "Connection closed");
}

/* The far end of each forwarding would be the test's own listener. */
TEST_EACH(forwarding_is_refused_in_both_directions, 2)
{
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    char ends[64];
    text_format(ends, sizeof ends, "%s" HOST ":%d", turn ? HOST ":0:" : "",
                ntohs(address.sin_port));
    CONNECT("ssh", "key", "-oExitOnForwardFailure=yes", "-N", turn ? "-R" : "-W", ends, HOST);
    const char *said = disconnect(255);
    ASSERT_HOLDS(said, "forwarding failed");
    ck_assert_int_eq(poll(&(struct pollfd){listener, POLLIN}, 1, 0), 0);
    ck_assert_int_eq(close(listener), 0);
}

static const char *run_in_shell(const char *script)
{
    pty_start(&pty, WORDS("sh", "-ec", script, "sh", test_folder()));
    return finish(0);
}

static void visit_with_new_certificate(void)
{
    struct buffer text = configuration();
    char line[1024];
    run_in_shell("cd \"$1\"; ssh-keygen -q -s authority -I player -n \"$(id -un)\" key.pub");
    text_format(line, sizeof line, "TrustedUserCAKeys %s", test_path("authority.pub"));
    replace(&text, "TrustedUserCAKeys none", line);
    replace(&text, "/bin/echo restrict,pty %t %k", "none");
    relay = (struct relay){1e7, 0};
    relay_start(&relay, text.bytes);
    buffer_free(&text);
    relay_connect(&relay, "ssh", "key", WORDS(HOST));
}

static const char *const key_types[] = {"ed25519", "ecdsa", "rsa -b 2048"};

TEST_EACH(a_certificate_stands_for_its_key, COUNT_OF(key_types))
{
    char script[128];
    relay_make_key("authority");
    text_format(script, sizeof script, "ssh-keygen -q -N '' -f \"$1/key\" -t %s", key_types[turn]);
    run_in_shell(script);
    CONNECT("ssh", "key", HOST);
    pty_wait_for(&pty, "Welcome");
    type_until("Ada\r", "Playing as Ada");
    leave();
    visit_with_new_certificate();
    pty_wait_for(&pty, "Playing as Ada");
    leave();
}

/* The server lets anyone in by its own settings, and wants a key of everyone. */
TEST(the_example_leaves_nothing_to_the_servers_own_settings)
{
    struct buffer example = test_read_file(test_data_path("../../share/sshd_config.in"));
    struct buffer text = {0};
    relay_make_key("host-key");
    replace(&example, "/bin/echo restrict,pty %t %k", "none");
    buffer_format(&text,
                  "AuthenticationMethods publickey\nTrustedUserCAKeys /authority\n"
                  "AuthorizedKeysCommand /bin/true\nAuthorizedKeysCommandUser root\n%s",
                  example.bytes);
    test_write_file("config", text.bytes);
    buffer_free(&text);
    buffer_free(&example);
    const char *settings =
        run_in_shell("for user in play guest; do " SSHD
                     " -T -f \"$1/config\" -h \"$1/host-key\" -C user=$user,host=h,addr=127.0.0.1 |"
                     " grep -E '^(authenticationmethods|trusteduserca|authorizedkeyscommand )' | "
                     "sed \"s/^/$user /\"; done");
    ASSERT_HOLDS(settings, "guest authenticationmethods none password");
    ASSERT_HOLDS(settings, "play authorizedkeyscommand none");
    ASSERT_HOLDS(settings, "play trustedusercakeys none");
}
