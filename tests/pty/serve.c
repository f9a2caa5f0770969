/* `shadechase serve` as its keeper and its visitors meet it. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pty/client.h"
#include "pty/relay.h"
#include "pty/serving.h"
#include "system/confinement.h"

#define HOST_KEY KEEPER STATE_IN_HOME "/shadechase-serve/host-key"

/* Runs a command of the keeper's to its end, and returns what it printed. */
static const char *keeper_runs(int status, const char *const *words)
{
    static struct server other;
    other.home = the_server()->home;
    other.stays_root = the_server()->stays_root;
    server_run(&other, words);
    int ending = server_end(&other, 0);
    ck_assert_msg(WIFEXITED(ending) && WEXITSTATUS(ending) == status, "%s", server_log(&other));
    return server_log(&other);
}

static void assert_refuses(const char *word, const char *message)
{
    const char *said = keeper_runs(2, WORDS("shadechase", "serve", "--port=0", word));
    ASSERT_HOLDS(said, message);
}

static void enrol(const char *key, const char *user)
{
    SSH(key, "-l", user, HOST);
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Playing as");
    quit();
}

TEST(it_says_how_to_join_and_keeps_its_key)
{
    struct stat status;
    char fingerprint[64];
    SERVE(NULL);
    const char *said = server_log(the_server());
    ASSERT_HOLDS(said, " localhost\nIts key is SHA256:");
    ASSERT_HOLDS(said, "~/.local/state/shadechase-serve/arcade\nOnly this machine can join.");
    ck_assert((strstr(said, "cannot confine") == NULL) == confinement_is_available());
    text_format(fingerprint, sizeof fingerprint, "%.50s", strstr(said, "SHA256:"));
    ck_assert(stat(test_path(HOST_KEY), &status) == 0 && (status.st_mode & 077) == 0);
    stop_serving();

    /* plink goes on only if the server has the key of that fingerprint. */
    char port[16];
    SERVE(NULL);
    text_format(port, sizeof port, "%d", the_server()->port);
    pty_start(&pty, WORDS("plink", "-batch", "-noagent", "-hostkey", fingerprint, "-P", port, "-l",
                          "ada", HOST, "who"));
    assert_ends(0, "Nobody is here");
    stop_serving();
}

TEST(a_mistake_of_the_keepers_gets_a_plain_message)
{
    char option[32];
    SERVE(NULL);
    text_format(option, sizeof option, "--port=%d", the_server()->port);
    assert_refuses(option, "is taken");
    stop_serving();
    assert_refuses("--port=65536", "--port cannot be");
    assert_refuses("--port=0.5", "expected a whole number");
    assert_refuses("--listen=everywhere", "--listen cannot be");
    assert_refuses("--idle=never", "--idle cannot be");
    assert_refuses("--admit=missing", "missing: No such file");
    assert_refuses("log", "cannot use its folder");
    test_write_file(HOST_KEY, "torn");
    assert_refuses(NULL, "expected a private key");
}

TEST_EACH(it_does_not_start_if_visits_could_reach_its_keys, confinement_is_available())
{
    assert_refuses(".", "host-key; keep it apart");
    test_write_file(SERVED "/keys", "");
    assert_refuses("--admit=." DEFAULT_ARCADE "/keys", "keys; keep it apart");
    ck_assert_int_eq(symlink("../host-key", test_path(SERVED "/motd")), 0);
    assert_refuses(NULL, "host-key; keep it apart");
}

static struct buffer process_status(pid_t process)
{
    char path[64];
    text_format(path, sizeof path, "/proc/%d/status", (int)process);
    return test_read_file(path);
}

TEST_EACH(root_becomes_the_folders_owner, geteuid() == 0)
{
    the_server()->stays_root = true;
    assert_refuses(NULL, "root does not serve");
    assert_refuses("/", "root does not serve");
    test_write_file(KEEPER "/owned/motd", "");
    SERVE("owned");
    struct buffer status = process_status(the_server()->process);
    ASSERT_HOLDS(status.bytes, "Uid:\t65534\t65534\t65534\t65534\nGid:\t65534\t65534\t65534\t");
    buffer_free(&status);
    enrol("key", "ada");
    stop_serving();
}

TEST(a_key_is_a_player_who_is_offered_the_name_of_the_login)
{
    SERVE("--players=2");
    enrol("first", "ada");
    server_wait_for(the_server(), "arrived from 127.0.0.1 for the menu");
    server_wait_for(the_server(), " ada (");
    SSH("first", "-l", "someone", HOST);
    pty_wait_for(&pty, "Playing as ada");
    quit();
    enrol("second", "Ada");
    /* The option has reached the visit: to make room, it sets a player without a game aside. */
    enrol("third", "cy");
    ck_assert_int_eq(test_count_files(SERVED "/removed/*", NULL), 1);
    stop_serving();
    const char *players = keeper_runs(0, WORDS("shadechase", "admin", "players"));
    ASSERT_HOLDS(players, "cy ");
    ASSERT_LACKS(players, "Ada ");
}

static const char *const key_types[] = {"ed25519", "ecdsa", "rsa -b 2048"};

TEST_EACH(a_key_has_the_id_that_it_has_under_sshd, COUNT_OF(key_types))
{
    char script[256];
    text_format(script, sizeof script,
                "cd \"$1\"; ssh-keygen -q -N '' -f key -t %s; ssh-keygen -q -s key -I ada key.pub",
                key_types[turn]);
    run_script(script, test_folder());
    SERVE(NULL);
    enrol("key", "ada");
    stop_serving();
    run_script("cd \"$1\"; id=$(ssh-keygen -lf key.pub | sed 's/[^:]*://; s/ .*//' | tr +/ -_);"
               "grep -qx ada " SERVED "/players/$id/name",
               test_folder());
}

/* Starts Dropbear's client or PuTTY's, with a key of its own kind or with none. */
static void start_other_client(bool is_putty, bool has_key)
{
    char port[16];
    char fingerprint[64];
    const char *key = has_key ? "-i" : NULL;
    text_format(port, sizeof port, "%d", the_server()->port);
    text_format(fingerprint, sizeof fingerprint, "%.50s",
                strstr(server_log(the_server()), "SHA256:"));
    ck_assert_int_eq(unsetenv("SSH_AUTH_SOCK"), 0);
    if (has_key)
        run_script(is_putty ? "puttygen -t ed25519 --new-passphrase /dev/null -o \"$1\""
                            : "dropbearkey -t ed25519 -f \"$1\"",
                   test_path("key"));
    if (is_putty)
        pty_start(&pty, WORDS("plink", "-batch", "-noagent", "-hostkey", fingerprint, "-P", port,
                              "-l", "ada", HOST, key, test_path("key")));
    else if (has_key)
        pty_start(&pty, WORDS("dbclient", "-yy", "-p", port, "-lada", key, test_path("key"), HOST));
    else
        pty_start(&pty, WORDS("dbclient", "-yy", "-p", port, "-lada", HOST));
}

TEST_EACH(each_client_plays_with_a_key_and_without, 6)
{
    bool has_key = turn % 2;
    SERVE(NULL);
    if (turn < 2)
        SSH(has_key ? "key" : NULL, "-lada", HOST);
    else
        start_other_client(turn >= 4, has_key);
    pty_wait_for(&pty, has_key ? "Welcome" : "ssh-keygen");
    if (has_key)
        type_until("\r", "Playing as ada");
    type_until(DOWN DOWN DOWN "\r\r" WIN_FIRST_ROOM, "You won!");
    quit();
    stop_serving();
    ck_assert_int_eq(test_count_files(SERVED "/players/*", NULL), has_key);
}

TEST(a_key_that_is_offered_but_not_held_makes_a_guest)
{
    SERVE(NULL);
    enrol("key", "ada");
    ck_assert_int_eq(unlink(test_path("key")), 0);
    client_start(&pty, "ssh", the_server()->port, test_path("key.pub"), WORDS("-v", HOST));
    pty_wait_for(&pty, "Playing as a guest");
    ASSERT_HOLDS(buffer_text(&pty.output), "Server accepts key");
    quit();
    stop_serving();
}

static void assert_is_denied(const char *key)
{
    client_start(&pty, "ssh", the_server()->port, test_path(key), WORDS(HOST, "who"));
    assert_ends(255, "Permission denied (publickey)");
}

TEST(only_the_keys_of_a_file_are_admitted)
{
    client_make_key(test_path("first"));
    client_make_key(test_path("second"));
    run_script("cd \"$1\"; mkdir " KEEPER "; { sed 's/^/# /' second.pub; cat first.pub;"
               "sed 's/^/from=\"192.0.2.1\" /' second.pub; } >" KEEPER "/keys",
               test_folder());
    SERVE("--admit=keys");
    server_wait_for(the_server(), "keys:3: this line admits nobody");
    server_wait_for(the_server(), "admits only the 1 key in");
    enrol("first", "ada");
    assert_is_denied("second");
    assert_is_denied("no-key");
    ck_assert_int_eq(unlink(test_path("first")), 0);
    assert_is_denied("first.pub");
    server_wait_for(the_server(), "127.0.0.1: refused: no admitted key");
    /* This is how PowerShell would save the file. */
    run_script("cd \"$1\"; sed 's/$/\\r/' second.pub | iconv -t UTF-16 >" KEEPER "/keys",
               test_folder());
    enrol("second", "bo");
    ck_assert_int_eq(unlink(test_path(KEEPER "/keys")), 0);
    SSH("second", HOST, "who");
    finish(255);
    server_wait_for(the_server(), "cannot read the admitted keys");
    stop_serving();
}

TEST(a_level_goes_in_and_comes_out_by_commands)
{
    char script[1024];
    SERVE("--publishing=open");
    enrol("key", "ada");
    test_write_file("level.plan", "game: key\nname: Short\nmap:\n@.E\nplay: right right\n");
    text_format(script, sizeof script,
                "cd \"$1\"; arcade() { ssh -F /dev/null -i key -oIdentityAgent=none -p %d "
                "-oUserKnownHostsFile=/dev/null -oStrictHostKeyChecking=no " HOST " \"$@\"; };"
                "arcade put <level.plan; arcade get published/1 | grep -x @.E",
                the_server()->port);
    run_script(script, test_folder());
    stop_serving();
}

TEST(a_visitor_has_their_language_and_the_size_of_their_window)
{
    SERVE(NULL);
    SSH(NULL, "-oSetEnv=LANG=ja_JP.UTF-8", HOST);
    pty_wait_for(&pty, "ゲスト");
    pty_resize(&pty, 30, 10);
    pty_wait_for(&pty, "40x16");
    pty_free(&pty);
    server_wait_for(the_server(), "left");
    stop_serving();
}

static const int endings[] = {SIGINT, SIGTERM, SIGKILL};

TEST_EACH(a_game_goes_on_after_the_server_has_ended, COUNT_OF(endings))
{
    char port[32];
    SERVE(NULL);
    SSH("key", "-t", HOST, "play key/01");
    pty_wait_for(&pty, "Welcome");
    type_until("\r" RIGHT " " RIGHT, "Moves 3");
    ck_assert_int_eq(kill(the_server()->process, endings[turn]), 0);
    const char *said = finish(endings[turn] == SIGKILL ? 255 : 0);
    ASSERT_HOLDS(said, "The host has ended this visit. Your game is kept.");
    ck_assert_int_eq(server_end(the_server(), 0), endings[turn] == SIGKILL ? SIGKILL : 0);

    text_format(port, sizeof port, "--port=%d", the_server()->port);
    SERVE(port);
    SSH("key", HOST);
    pty_wait_for(&pty, "Moves 3");
    quit();
    stop_serving();
}

/* Both terminals go on answering meanwhile, or a game would take its link to have stalled. */
static void wait_beside(struct pty *shown, struct pty *other, const char *text)
{
    for (double end = seconds_now() + 30; !pty_shows(shown, text); pty_pump(shown, 0.01)) {
        REQUIRE(seconds_now() < end, "no '%s' in:\n%.3000s", text, pty_screen(shown));
        while (pty_pump(other, 0))
            continue;
    }
}

TEST(a_far_racer_and_a_near_one_share_a_race)
{
    struct relay relay = {.rate = 7000, .round_trip = 0.15};
    SERVE(NULL);
    relay_open(&relay, connect_plainly(1));
    relay_make_key("far");
    relay_connect(&relay, "ssh", "far", WORDS("-t", "-lFar", HOST, "race key"));
    pty_wait_for(&pty, "Welcome");
    struct pty far = step_aside();
    SSH("near", "-t", "-lNear", HOST, "race key");
    wait_beside(&pty, &far, "Welcome");
    pty_send(&far, "\r");
    pty_send(&pty, "\r");
    wait_beside(&far, &pty, "Go!");
    wait_beside(&pty, &far, "Go!");
    pty_send(&pty, RIGHT LEFT WIN_FIRST_ROOM);
    pty_send(&far, WIN_FIRST_ROOM);
    wait_beside(&far, &pty, "2 Near ");
    wait_beside(&pty, &far, "1 Far ");
    pty_free(&far);
    pty_free(&pty);
    relay_stop(&relay);
    stop_serving();
}

TEST_EACH(the_worker_and_the_visit_are_confined, confinement_is_available())
{
    const char *name = NULL;
    pid_t children[3];
    SERVE(NULL);
    SSH("key", HOST);
    pty_wait_for(&pty, "Welcome");
    ck_assert_int_eq(process_children(the_server()->process, children, COUNT_OF(children)), 2);
    for (int i = 0; i < 2; i++) {
        struct buffer status = process_status(children[i]);
        ASSERT_HOLDS(status.bytes, "NoNewPrivs:\t1\nSeccomp:\t2");
        buffer_free(&status);
    }
    type_until("\r", "Playing as");
    quit();

    ck_assert_int_eq(test_count_files(SERVED "/players/*/name", &name), 1);
    ck_assert(unlink(name) == 0 && symlink("../../../host-key", name) == 0);
    SSH("key", HOST, "who");
    assert_ends(2, "Permission denied");
    stop_serving();
}

TEST(it_serves_an_arcade_of_release_1_1_with_a_linked_pack)
{
    test_copy_data("release-1.1/arcade", SERVED);
    run_script("cd \"$1\"; mv " SERVED "/levels/club " KEEPER "; ln -s \"$1\"/" KEEPER
               "/club " SERVED "/levels",
               test_folder());
    SERVE(NULL);
    SSH(NULL, HOST, "list club");
    assert_ends(0, "club/2");
    SSH(NULL, HOST, "scores key/01");
    assert_ends(0, " moves");
    stop_serving();
}
