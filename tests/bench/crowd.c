#include "bench/crowd.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/games.h"
#include "host/accounts/identity.h"
#include "support/levels.h"

#define QUESTION "\033[5n"

void make_parents(struct path path)
{
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, 0700) != 0 && errno != EEXIST)
            pty_fail("cannot make %s", path.text);
        *slash = '/';
    }
}

void put_file(struct path path, const char *name, const char *text)
{
    path_extend(&path, "%s", name);
    make_parents(path);
    FILE *file = fopen(path.text, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        pty_fail("cannot write %s", path.text);
}

static void key_of(int number, char *line, size_t size)
{
    text_format(line, size, "publickey ssh-ed25519 AAAA%08d\n", number);
}

struct host enrol(const char *arcade, int number)
{
    struct host host = {&library};
    struct identity identity;
    char line[64];
    key_of(number, line, sizeof line);
    if (!path_resolve(&host.folder, arcade) || !identity_read(line, &identity))
        pty_fail("cannot make a player");
    text_format(host.id, sizeof host.id, "%s", identity.id);
    text_format(host.name, sizeof host.name, "Player %d", number);
    put_file(host_home(&host, host.id), "/name", host.name);
    return host;
}

void pose_as_visitor(const struct host *host, int number, const char *command)
{
    struct path auth = host->folder;
    char key[64];
    key_of(number, key, sizeof key);
    put_file(auth, "/auth", key);
    if (!path_extend(&auth, "/auth") || setenv("SSH_USER_AUTH", auth.text, 1) != 0 ||
        setenv("SSH_ORIGINAL_COMMAND", command, 1) != 0)
        pty_fail("out of memory");
}

void arrive(struct pty *pty, const struct host *host, int number, const char *command)
{
    pose_as_visitor(host, number, command);
    pty_start(pty, WORDS(program_path(), "host", "--connections=1000", host->folder.text));
    /* Every first screen has the key for the help, and by then the file has been read. */
    pty_wait_for(pty, " ? ");
}

struct replay shipped_replay(const char *id)
{
    struct replay replay;
    struct error error;
    if (!level_load(&library, find_level(id), LOAD_WITH_PLAY, &replay, &error, NULL))
        pty_fail("%s: %s", id, error.message);
    return replay;
}

void visitor_lift_card(struct visitor *visitor)
{
    pty_wait_for(&visitor->pty, "Tab held");
    pty_send(&visitor->pty, "\033[13u\033[13;1:3u");
    pty_wait_for(&visitor->pty, "Ready");
}

/* Keys change half way between ticks. The last are held on, in case any came late. */
static void press_keys(struct visitor *visitor, double now)
{
    const struct play *play = &visitor->replay.play;
    if (visitor->run == play->run_count ||
        now < visitor->start + ((double)visitor->ticks - 0.5) * TICK)
        return;
    if (visitor->run == 0)
        visitor->start = seconds_now();
    change_keys(&visitor->pty, visitor->replay.level->game,
                visitor->run ? play->runs[visitor->run - 1].input : 0,
                play->runs[visitor->run].input);
    visitor->ticks += play->runs[visitor->run++].count;
}

static void take_output(struct visitor *visitor)
{
    struct buffer *output = &visitor->pty.output;
    char block[16384];
    size_t unanswered = output->length - (strlen(QUESTION) - 1);
    ssize_t count = read(visitor->pty.master, block, sizeof block);
    buffer_add(output, block, count > 0 ? (size_t)count : 0);
    if (count <= 0 || output->failed || visitor->read_count == MAX_READS)
        pty_fail("cannot follow a visitor");
    visitor->reads[visitor->read_count].time = seconds_now();
    visitor->reads[visitor->read_count++].length = output->length;
    for (const char *asked = output->bytes + unanswered; (asked = strstr(asked, QUESTION)); asked++)
        pty_send(&visitor->pty, "\033[0n");
}

void crowd_begin(struct visitor *crowd, int count)
{
    for (int i = 0; i < count; i++) {
        crowd[i].seen = crowd[i].pty.output.length;
        crowd[i].start = HUGE_VAL;
    }
}

void crowd_wait(struct visitor *crowd, int count, double seconds)
{
    struct pollfd watched[LARGEST_CROWD];
    for (int i = 0; i < count; i++)
        watched[i] = (struct pollfd){crowd[i].pty.master, POLLIN, 0};
    for (double end = seconds_now() + seconds; seconds_now() < end;) {
        if (poll(watched, (nfds_t)count, 1) < 0)
            pty_fail("cannot wait");
        for (int i = 0; i < count; i++) {
            press_keys(&crowd[i], seconds_now());
            if (watched[i].revents)
                take_output(&crowd[i]);
        }
    }
}

void crowd_play(struct visitor *crowd, int count)
{
    double longest = 0;
    for (int i = 0; i < count; i++) {
        crowd[i].start = seconds_now() + 10 * TICK * i / count + TICK + crowd[i].wait;
        longest = max_double(longest, crowd[i].wait + (double)crowd[i].replay.play.length * TICK);
    }
    crowd_wait(crowd, count, 11 * TICK + longest + 2);
}

double visitor_show_next_read(struct visitor *visitor)
{
    if (visitor->reads_seen == visitor->read_count)
        return 0;
    size_t length = visitor->reads[visitor->reads_seen].length;
    vterm_input_write(visitor->pty.terminal, visitor->pty.output.bytes + visitor->seen,
                      length - visitor->seen);
    visitor->seen = length;
    return visitor->reads[visitor->reads_seen++].time;
}

void visitor_leave(struct visitor *visitor)
{
    pty_hang_up(&visitor->pty);
    pty_wait_for_exit(&visitor->pty);
    pty_free(&visitor->pty);
}
