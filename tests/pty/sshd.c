#include "pty/sshd.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef HAVE_SHADOW_H
#include <shadow.h>
#endif

#include "support/pty_test.h"

/* As with the accounts under which packages are often built. */
static bool login_is_barred(void)
{
    const struct passwd *user = getpwuid(geteuid());
    if (!user || user->pw_passwd[0] == '!' || text_ends_with(user->pw_shell, "/nologin") ||
        text_ends_with(user->pw_shell, "/false"))
        return true;
#ifdef HAVE_SHADOW_H
    const struct spwd *shadow = getspnam(user->pw_name);
    return shadow && shadow->sp_pwdp[0] == '!';
#else
    return false;
#endif
}

/* As sshd does for each session, unless the pty already has those owners. */
static bool can_give_pty_away(void)
{
    struct stat status;
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = master >= 0 && grantpt(master) == 0 ? ptsname(master) : NULL;
    const struct group *group = getgrnam("tty");
    gid_t wanted = group ? group->gr_gid : getegid();
    bool can = name && stat(name, &status) == 0 &&
               ((status.st_uid == geteuid() && status.st_gid == wanted) ||
                chown(name, geteuid(), wanted) == 0 || errno == EROFS);
    return master >= 0 && close(master) == 0 && can;
}

__attribute__((constructor)) static void need_openssh(void)
{
    if (access(SSHD, X_OK) != 0 || access("/usr/bin/ssh", X_OK) != 0)
        test_skip_all("OpenSSH's server and client are not both installed");
    else if (geteuid() == 0 && access("/run/sshd", F_OK) != 0)
        test_skip_all("as root, sshd needs the folder /run/sshd");
    else if (login_is_barred())
        test_skip_all("sshd would not let this account log in");
    else if (!can_give_pty_away())
        test_skip_all("sshd would fail: it cannot chown a pty to this account and the group tty");
}

/* Returns a connection to an sshd that serves it alone and ends with it, as under inetd. */
static int connect_to_sshd(const char *configuration)
{
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    if (fork() == 0) {
        int connection = accept(listener, NULL, NULL);
        if (connection >= 0 && dup2(connection, STDIN_FILENO) >= 0 &&
            dup2(connection, STDOUT_FILENO) >= 0)
            execl(SSHD, SSHD, "-i", "-E", test_path("sshd.log"), "-f", configuration, (char *)NULL);
        _exit(127);
    }
    int server = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(server >= 0 && connect(server, (struct sockaddr *)&address, sizeof address) == 0 &&
              close(listener) == 0);
    return server;
}

void relay_start(struct relay *relay, const char *configuration)
{
    char text[8192];
    relay_make_key("host-key");
    text_format(text, sizeof text, "HostKey \"%s\"\nUsePAM no\nStrictModes no\nPidFile none\n%s",
                test_path("host-key"), configuration);
    relay_open(relay, connect_to_sshd(test_write_file("sshd_config", text)));
}

void relay_play(struct relay *relay, const char *level)
{
    char text[4096];
    char *program = realpath(program_path(), NULL);
    relay_make_key("key");
    text_format(text, sizeof text,
                "AuthorizedKeysFile \"%s\"\nPermitUserRC no\nForceCommand exec env LANG=C.UTF-8 "
                "HOME='%s' '%s' play '%s'\n",
                test_path("key.pub"), test_folder(), program, level);
    free(program);
    relay_start(relay, text);
    relay_connect(relay, "ssh", "key", WORDS("-t", "127.0.0.1"));
}
