#include "pty/client.h"

#include <unistd.h>

#include "system/paths.h"

void run_script(const char *script, const char *argument)
{
    struct pty shell = {0};
    pty_start(&shell, WORDS("sh", "-ec", script, "sh", argument));
    if (pty_wait_for_exit(&shell) != 0)
        pty_fail("%.500s failed:\n%.2000s", script, buffer_text(&shell.output));
    pty_free(&shell);
}

void client_make_key(const char *path)
{
    if (access(path, F_OK) != 0)
        run_script("exec ssh-keygen -q -t ed25519 -N '' -f \"$1\"", path);
}

void client_start(struct pty *pty, const char *client, int port, const char *key,
                  const char *const *more)
{
    enum { MOST_WORDS = 24 };
    char port_option[32];
    char key_option[PATH_SIZE];
    text_format(port_option, sizeof port_option, "-oPort=%d", port);
    text_format(key_option, sizeof key_option, "-oIdentityFile=\"%s\"", key);
    const char *words[MOST_WORDS] = {client,
                                     "-F",
                                     "/dev/null",
                                     key_option,
                                     port_option,
                                     "-oPasswordAuthentication=no",
                                     "-oIdentitiesOnly=yes",
                                     "-oIdentityAgent=none",
                                     "-oStrictHostKeyChecking=no",
                                     "-oUserKnownHostsFile=/dev/null",
                                     "-oLogLevel=ERROR"};
    for (int i = 0; i + 1 < MOST_WORDS && *more; i++)
        words[i] = words[i] ? words[i] : *more++;
    pty_start(pty, words);
}
