/* What the server carries, refuses and limits. A script stands in for the visit where it must. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "pty/client.h"
#include "pty/relay.h"
#include "pty/serving.h"
#include "server/arguments.h"

static const char stand_in[] = "cd \"$1\"; case $SSH_ORIGINAL_COMMAND in\n"
                               "copy) cat; echo trouble >&2; exit 7;;\n"
                               "keep) echo ready; cat >kept && echo whole >>kept;;\n"
                               "flood) echo ready >&2; head -c 64000000 /dev/zero; : >flooded;;\n"
                               "die) kill -KILL $$;;\n"
                               "*) env;;\n"
                               "esac";

static void serve_stand_in(void)
{
    const char *words[SERVER_VISIT_COMMAND + 6] = {[0] = SERVER_PROGRAM,
                                                   [SERVER_TRANSLATIONS] = "/nonexistent",
                                                   [SERVER_LANGUAGE] = "en",
                                                   [SERVER_ADDRESS] = HOST,
                                                   [SERVER_PORT] = "0",
                                                   [SERVER_SEATS] = "10",
                                                   [SERVER_LOGIN_TIME] = "60000",
                                                   [SERVER_HOST_KEY] =
                                                       test_path(KEEPER "/host-key"),
                                                   [SERVER_ADMITTED_KEYS] = "",
                                                   [SERVER_FOLDER] = test_path(SERVED),
                                                   [SERVER_VISIT_COMMAND] = "/bin/sh",
                                                   "-c",
                                                   stand_in,
                                                   "sh",
                                                   test_path(KEEPER)};
    server_start(the_server(), words);
}

/* Dropbear's client grants little room at a time, and OpenSSH's is made to exchange keys often. */
static const char *const copiers[] = {
    "ssh -F /dev/null -oPubkeyAuthentication=no -oUserKnownHostsFile=/dev/null -oLogLevel=ERROR "
    "-oStrictHostKeyChecking=no -oRekeyLimit=512K",
    "dbclient -yy"};

TEST_EACH(a_command_has_its_input_its_errors_and_its_status, COUNT_OF(copiers))
{
    char script[1024];
    serve_stand_in();
    text_format(script, sizeof script,
                "cd \"$1\"; unset SSH_AUTH_SOCK; head -c 6000000 /dev/urandom >in;"
                "%s -p %d " HOST " copy <in >out 2>errors || echo $? >status;"
                "cmp in out; grep -x 7 status; grep -x trouble errors",
                copiers[turn], the_server()->port);
    run_script(script, test_folder());
    stop_serving();
}

TEST(a_visit_that_is_killed_has_the_status_that_a_shell_would_give)
{
    serve_stand_in();
    SSH(NULL, HOST, "die");
    finish(128 + SIGKILL);
    stop_serving();
}

TEST(a_broken_link_is_not_the_end_of_the_input)
{
    pid_t children[2];
    serve_stand_in();
    SSH(NULL, HOST, "keep");
    pty_wait_for(&pty, "ready");
    pty_free(&pty);
    while (process_children(the_server()->process, children, COUNT_OF(children)) > 0)
        (void)poll(NULL, 0, 10);
    stop_serving();
    run_script("! grep -s whole \"$1\"", test_path(KEEPER "/kept"));
}

TEST(only_the_locales_variables_are_passed_on)
{
    ck_assert_int_eq(setenv("KEEPERS_SECRET", "1", 1), 0);
    serve_stand_in();
    SSH(NULL, "-t", "-oSetEnv=LC_CTYPE=ja_JP.UTF-8 LD_PRELOAD=none SSH_USER_AUTH=none", HOST);
    const char *said = finish(0);
    ASSERT_HOLDS(said, "LC_CTYPE=ja_JP.UTF-8");
    ASSERT_HOLDS(said, "TERM=xterm-256color");
    ASSERT_LACKS(said, "=none");
    ASSERT_LACKS(said, "KEEPERS_SECRET");
    stop_serving();
}

TEST(a_stalled_client_holds_up_only_its_own_visit)
{
    serve_stand_in();
    SSH(NULL, HOST, "flood");
    pty_wait_for(&pty, "ready");
    struct pty stalled = step_aside();
    ck_assert_int_eq(kill(stalled.child, SIGSTOP), 0);
    for (int i = 0; i < 3; i++) {
        SSH(NULL, HOST, "variables");
        finish(0);
    }
    ck_assert_int_eq(test_count_files(KEEPER "/flooded", NULL), 0);
    pty_free(&stalled);
    stop_serving();
}

/* The far end of each forwarding would be the test's own listener, or lie in its own folder. */
TEST(forwarding_is_refused)
{
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    char ends[PATH_SIZE];
    SERVE(NULL);
    text_format(ends, sizeof ends, HOST ":%d", ntohs(address.sin_port));
    SSH(NULL, "-W", ends, HOST);
    assert_ends(255, "forwarding failed");
    text_format(ends, sizeof ends, HOST ":0:" HOST ":%d", ntohs(address.sin_port));
    SSH(NULL, "-oExitOnForwardFailure=yes", "-NR", ends, HOST);
    assert_ends(255, "forwarding failed");
    text_format(ends, sizeof ends, "%s:" HOST ":%d", test_path(KEEPER "/socket"),
                ntohs(address.sin_port));
    SSH(NULL, "-oExitOnForwardFailure=yes", "-NR", ends, HOST);
    assert_ends(255, "forwarding failed");
    ck_assert_int_eq(setenv("DISPLAY", test_path("display:0"), 1), 0);
    SSH(NULL, "-Y", "-oXAuthLocation=/nonexistent", HOST, "who");
    assert_ends(0, "X11 forwarding request failed");
    ck_assert_int_eq(poll(&(struct pollfd){listener, POLLIN}, 1, 0), 0);
    ck_assert_int_eq(close(listener), 0);
    stop_serving();
}

TEST(subsystems_shells_and_a_second_channel_are_refused)
{
    SERVE(NULL);
    SSH(NULL, "-s", HOST, "sftp");
    assert_ends(255, "subsystem request failed");
    SSH(NULL, "-t", HOST, "sh");
    assert_ends(2, "this arcade allows");
    SSH(NULL, "-T", HOST);
    assert_ends(2, "this arcade allows");

    SSH(NULL, "-M", "-S", test_path("shared"), HOST);
    pty_wait_for(&pty, "Playing as");
    struct pty first = step_aside();
    SSH(NULL, "-S", test_path("shared"), "-oProxyCommand=false", HOST, "who");
    assert_ends(255, "refused");
    pty = first;
    quit();
    stop_serving();
}

/* Returns whether the server greets a plain connection, rather than close it. */
static bool is_greeted(int client)
{
    char greeting[256];
    return read(client, greeting, sizeof greeting) > 0;
}

TEST(a_connection_that_does_not_log_in_is_dropped)
{
    SERVE("--idle=0.01");
    int client = connect_plainly(1);
    while (is_greeted(client))
        continue;
    ck_assert_int_eq(close(client), 0);
    server_wait_for(the_server(), "127.0.0.1: dropped: asked for no visit in time");
    stop_serving();
}

TEST(a_client_that_speaks_no_ssh_is_dropped)
{
    static const char request[] = "GET / HTTP/1.0\r\n\r\n";
    SERVE(NULL);
    int client = connect_plainly(1);
    ck_assert_int_eq(write(client, request, strlen(request)), strlen(request));
    while (is_greeted(client))
        continue;
    ck_assert_int_eq(close(client), 0);
    SSH(NULL, HOST, "who");
    finish(0);
    stop_serving();
}

static void assert_is_turned_away(int from, const char *line)
{
    int client = connect_plainly(from);
    ck_assert(!is_greeted(client) && close(client) == 0);
    server_wait_for(the_server(), line);
}

TEST(connections_are_limited_for_each_address_and_in_all)
{
    enum { FROM_ONE = 64, IN_ALL = 256 };
    int clients[IN_ALL];
    SERVE("--connections=0");
    for (int i = 0; i < IN_ALL; i++) {
        clients[i] = connect_plainly(1 + i / FROM_ONE);
        REQUIRE(is_greeted(clients[i]), "connection %d was turned away", i);
        if (i == FROM_ONE - 1)
            assert_is_turned_away(1, "127.0.0.1: refused: too many connections from this address");
    }
    assert_is_turned_away(9, "127.0.0.9: refused: too many connections\n");
    stop_serving();
    for (int i = 0; i < IN_ALL; i++)
        REQUIRE(close(clients[i]) == 0, "cannot close");
}
