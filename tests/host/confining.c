/* What a confined visit can and cannot do. Each deed is done in a child, which stays confined. */
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/confine.h"
#include "support/test.h"
#include "system/confinement.h"
#include "system/file.h"

/* Ends the child, with the line's number as its status, unless the call does as it should. */
#define ALLOWED(call) expect((call) >= 0, __LINE__)
#define REFUSED(call) expect((call) < 0 && (errno == EACCES || errno == EXDEV), __LINE__)

static void expect(bool holds, int line)
{
    if (!holds)
        _exit(line);
}

static void in_child(void (*deeds)(void))
{
    int status = 0;
    test_write_file("secret", "secret");
    test_write_file("arcade/own", "own");
    pid_t child = fork();
    if (child == 0) {
        ALLOWED(chdir(test_folder()));
        deeds();
        _exit(0);
    }
    ck_assert(child > 0 && waitpid(child, &status, 0) == child);
    ck_assert_msg(status == 0, "status %#x, from line %d", status, WEXITSTATUS(status));
}

static void confine_to_arcade(void)
{
    struct path folder;
    expect(path_resolve(&folder, "arcade") && host_confine(&folder, "locale"), __LINE__);
}

static void use_arcade(void)
{
    confine_to_arcade();
    ALLOWED(mkdir("arcade/new", 0700));
    ALLOWED(open("arcade/own", O_WRONLY | O_TRUNC));
    ALLOWED(link("arcade/own", "arcade/new/linked"));
    ALLOWED(rename("arcade/own", "arcade/new/moved"));
    ALLOWED(mkfifo("arcade/new/pipe", 0600));
    ALLOWED(unlink("arcade/new/moved"));
    ALLOWED(kill(getppid(), 0));
    expect(setlocale(LC_MESSAGES, "C.UTF-8") || setlocale(LC_MESSAGES, "en_US.UTF-8"), __LINE__);
    expect((intptr_t)iconv_open("UTF-8", "UTF-16BE") != -1, __LINE__);
}

TEST_EACH(a_visit_can_use_the_arcade_and_the_systems_data, confinement_is_available())
{
    in_child(use_arcade);
}

static void leave_arcade(void)
{
    confine_to_arcade();
    REFUSED(open("secret", O_RDONLY));
    REFUSED(open("arcade/../secret", O_WRONLY));
    REFUSED(open(".", O_RDONLY));
    REFUSED(open("new", O_WRONLY | O_CREAT, 0600));
    REFUSED(truncate("secret", 0));
    REFUSED(chmod("secret", 0666));
    REFUSED(unlink("secret"));
    REFUSED(link("secret", "arcade/taken"));
    REFUSED(rename("secret", "arcade/taken"));
    REFUSED(symlink("../secret", "arcade/motd"));
    REFUSED(socket(AF_INET, SOCK_STREAM, 0));
    REFUSED(socket(AF_INET6, SOCK_DGRAM, 0));
    REFUSED(socket(AF_UNIX, SOCK_STREAM, 0));
    REFUSED(execl("/bin/false", "false", (char *)NULL));
}

TEST_EACH(a_visit_has_no_other_file_no_socket_and_no_program, confinement_is_available())
{
    in_child(leave_arcade);
}

static void follow_links(void)
{
    ALLOWED(symlink("../../packs/club", "arcade/levels/club"));
    ALLOWED(symlink("../../../loose.plan", "packs/club/deep/2.plan"));
    ALLOWED(symlink("../..", "arcade/levels/upward"));
    ALLOWED(symlink("../message", "arcade/motd"));
    ALLOWED(symlink("../disk", "arcade/players"));
    ALLOWED(symlink("../second", "arcade/published"));
    ALLOWED(symlink("../third", "arcade/contests"));
    ALLOWED(symlink("../secret", "arcade/stray"));
    confine_to_arcade();
    ALLOWED(open("arcade/levels/club/deep", O_RDONLY));
    ALLOWED(open("arcade/levels/club/deep/1.plan", O_RDONLY));
    ALLOWED(open("arcade/levels/club/deep/2.plan", O_RDONLY));
    ALLOWED(open("arcade/motd", O_RDONLY));
    ALLOWED(mkdir("arcade/players/new", 0700));
    ALLOWED(mkdir("arcade/published/new", 0700));
    ALLOWED(mkdir("arcade/contests/new", 0700));
    REFUSED(open("arcade/levels/club/deep/1.plan", O_WRONLY));
    REFUSED(open("arcade/motd", O_WRONLY));
    REFUSED(open("arcade/levels/upward/secret", O_RDONLY));
    REFUSED(open("arcade/stray", O_RDONLY));
    REFUSED(rename("arcade/stray", "arcade/levels/stray"));
}

TEST_EACH(a_visit_follows_the_keepers_links, confinement_is_available())
{
    static const char *const files[] = {
        "packs/club/deep/1.plan", "loose.plan", "message", "disk/file", "second/file", "third/file",
        "arcade/levels/own.plan"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        test_write_file(files[i], "");
    in_child(follow_links);
}

static void open_anything(void)
{
    struct confinement confinement = confinement_prepare(SIGNALS_REFUSED);
    expect(confinement_enter(&confinement), __LINE__);
    REFUSED(open("arcade/own", O_RDONLY));
    REFUSED(open("/", O_RDONLY));
    REFUSED(open("/dev/null", O_WRONLY));
}

TEST_EACH(a_confinement_that_allows_no_path_leaves_none, confinement_is_available())
{
    in_child(open_anything);
}
