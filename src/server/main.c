/*
 * The SSH server that `shadechase serve` becomes. This file does all that comes before the first
 * connection: it takes the port and the key, gives up root, and tells the keeper how to join.
 * server/listener.h shows what follows.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "console/report.h"
#include "console/user_locale.h"
#include "host/accounts/visit_locks.h"
#include "host/confine.h"
#include "server/arguments.h"
#include "server/child.h"
#include "server/keys.h"
#include "server/listener.h"
#include "system/confinement.h"
#include "system/file.h"
#include "system/owner.h"

/* Reports a failure, and evaluates to false. */
#define REFUSE(...) (report(__VA_ARGS__), false)

/* The server while it starts. */
struct startup {
    char **words; /* main's argv, indexed by enum server_argument */
    struct listener_setup setup;
    struct path folder; /* the arcade's */
    char fingerprint[64];
    int admitted_count; /* of the keys in the file of admitted keys, if there is one */
};

static struct path path_of(const char *text)
{
    struct path path;
    text_format(path.text, sizeof path.text, "%s", text);
    return path;
}

static bool open_port(struct startup *startup)
{
    struct error error;
    return port_open(&startup->setup.port, startup->words[SERVER_ADDRESS],
                     startup->words[SERVER_PORT], &error) ||
           REFUSE("%s", error.message);
}

/* The machine's own configuration of libssh is for other servers, and is not read. */
static bool load_key(struct startup *startup)
{
    struct error error;
    struct path path = path_of(startup->words[SERVER_HOST_KEY]);
    ssh_key key = server_key_load(&path, &error);
    if (!key)
        return REFUSE(_("cannot use the server's key, %s: %s"), path.text, error.message);
    ssh_bind keys = startup->setup.keys = ssh_bind_new();
    /* The last step hands the key over. */
    if (keys && key_fingerprint(key, startup->fingerprint, sizeof startup->fingerprint) &&
        ssh_bind_options_set(keys, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) == SSH_OK &&
        ssh_bind_options_set(keys, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK)
        return true;
    ssh_key_free(key);
    return REFUSE(_("cannot use the server's key, %s: %s"), path.text,
                  keys ? ssh_get_error(keys) : _("out of memory"));
}

/* The file of the seats is made now, so that `admin` knows the folder before the first visit. */
static bool enter_folder(const struct startup *startup)
{
    const char *program = startup->words[SERVER_VISIT_COMMAND];
    bool is_owner = geteuid() != 0 || (become_owner(&startup->folder) && geteuid() != 0);
    int locks = is_owner ? visit_locks_open(&(struct host){.folder = startup->folder}) : -1;
    if (locks < 0 || close(locks) != 0 || chdir("/") != 0)
        return REFUSE(_("the arcade cannot use its folder, %s: %s"), startup->folder.text,
                      file_strerror(errno));
    return access(program, X_OK) == 0 ||
           REFUSE(_("the owner of the arcade's folder cannot run %s: %s"), program,
                  strerror(errno));
}

static bool count_admitted_keys(struct startup *startup)
{
    const char *path = startup->setup.admitted_keys;
    struct buffer list = {0};
    bool read =
        !path[0] || key_list_read(path, &list) || REFUSE("%s: %s", path, file_strerror(errno));
    startup->admitted_count = key_list_count(buffer_text(&list), NULL);
    int mistake = key_list_first_mistake(buffer_text(&list));
    if (read && mistake)
        report(_("%s:%d: this line admits nobody; expected a public key, as in a .pub file"), path,
               mistake);
    buffer_free(&list);
    return read;
}

/* Returns whether this process can open the file, or its folder, in which to replace it. */
static bool can_reach(const char *file)
{
    struct path folder = path_of(file);
    path_to_parent(&folder);
    return open(file, O_RDONLY) >= 0 || open(folder.text, O_RDONLY) >= 0;
}

/* Links and mounts could mislead any comparison of paths, so a confined child really tries. */
static bool is_out_of_reach(const struct startup *startup, const char *file)
{
    int status = 0;
    if (!file[0] || !confinement_is_available())
        return true;
    pid_t child = child_start(NULL, 0);
    if (child == 0) {
        if (!host_confine(&startup->folder, startup->words[SERVER_TRANSLATIONS]))
            _exit(errno);
        _exit(can_reach(file) ? EXIT_SUCCESS : EACCES);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0)
        return REFUSE(_("cannot confine the visit: %s"), strerror(errno));
    if (status == 0)
        return REFUSE(_("visits could reach %s; keep it apart from the arcade's folder, %s, and "
                        "from all that is linked there"),
                      file, startup->folder.text);
    return WEXITSTATUS(status) == EACCES ||
           REFUSE(_("cannot confine the visit: %s"), strerror(WEXITSTATUS(status)));
}

static bool announce(const struct startup *startup)
{
    const struct port *port = &startup->setup.port;
    struct buffer text = {0};
    buffer_format(&text, _("The arcade is open. Join it with:  ssh -p %d %s\n"), port->number,
                  port->name.text);
    buffer_format(&text, _("Its key is %s\n"), startup->fingerprint);
    buffer_format(&text, _("It is kept in %s\n"), path_shown(&startup->folder).text);
    if (port->is_loopback)
        buffer_add_text(&text,
                        _("Only this machine can join. To let others in, add --listen=0.0.0.0\n"));
    if (startup->setup.admitted_keys[0])
        buffer_format(&text,
                      ngettext("It admits only the %d key in %s\n",
                               "It admits only the %d keys in %s\n",
                               (unsigned long)startup->admitted_count),
                      startup->admitted_count, startup->setup.admitted_keys);
    else if (!port->is_loopback)
        buffer_add_text(&text, _("Anyone who can reach it may join. To choose who, add "
                                 "--admit=FILE\n"));
    if (!confinement_is_available())
        buffer_add_text(&text, _("This system cannot confine visits, so a bug could expose your "
                                 "files.\nThat takes Landlock, of Linux 5.19 or later.\n"));
    buffer_add_text(&text, _("Ctrl-C saves every game and closes the arcade.\n"));
    return output_finish(&text) == EXIT_SUCCESS;
}

/* Root reads its own key, which the owner of the folder then cannot. */
static bool serve(struct startup *startup)
{
    if (!listener_catch_signals())
        return REFUSE(_("cannot start: %s"), strerror(errno));
    if (!open_port(startup) || !load_key(startup) || !enter_folder(startup) ||
        !count_admitted_keys(startup) ||
        !is_out_of_reach(startup, startup->words[SERVER_HOST_KEY]) ||
        !is_out_of_reach(startup, startup->setup.admitted_keys))
        return false;
    return announce(startup) &&
           (listener_run(&startup->setup) || REFUSE(_("cannot go on: %s"), strerror(errno)));
}

int main(int argc, char **argv)
{
    if (argc <= SERVER_VISIT_COMMAND)
        return report("%s is started by 'shadechase serve'", SERVER_PROGRAM);
    if (!user_locale_start(argv[SERVER_TRANSLATIONS]) || !language_use(argv[SERVER_LANGUAGE]))
        return report(_("out of memory"));
    struct startup startup = {.words = argv,
                              .setup = {.port.socket = -1,
                                        .admitted_keys = argv[SERVER_ADMITTED_KEYS],
                                        .visit_command = argv + SERVER_VISIT_COMMAND,
                                        .seats = (int)strtol(argv[SERVER_SEATS], NULL, 10),
                                        .login_time = strtol(argv[SERVER_LOGIN_TIME], NULL, 10)},
                              .folder = path_of(argv[SERVER_FOLDER])};
    bool served = serve(&startup);
    descriptor_close(&startup.setup.port.socket);
    ssh_bind_free(startup.setup.keys);
    return served ? EXIT_SUCCESS : EXIT_ERROR;
}
