/*
 * The command `serve`, which opens an arcade without OpenSSH. It checks the command line, and then
 * becomes the server (src/server), which runs `host` with the same options for each visitor.
 */
#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/localization.h"
#include "base/array.h"
#include "commands/commands.h"
#include "commands/host/options.h"
#include "commands/operands.h"
#include "console/report.h"
#include "server/arguments.h"
#include "system/file.h"

/* A login may have to wait for someone to read a fingerprint and type a passphrase. */
enum { DEFAULT_PORT = 2222, LOGIN_SECONDS = 60 };

/* The server's command line. `host` takes three words besides its options. */
struct command_line {
    struct buffer words[SERVER_VISIT_COMMAND + 3 + OPTION_COUNT];
    int count;
};

/* A program that is run where it was built has the server beside it. */
static struct path find_server(const struct path *program)
{
    struct path path = *program;
    path_to_parent(&path);
    if (!path_extend(&path, "/" SERVER_PROGRAM) || access(path.text, F_OK) != 0)
        return (struct path){PKGLIBEXECDIR "/" SERVER_PROGRAM};
    return path;
}

/* Returns false for root, unless there is another user to become. */
static bool has_other_user(const struct path *folder)
{
    struct stat status;
    return geteuid() != 0 || (stat(folder->text, &status) == 0 && status.st_uid != 0);
}

/* Fills in the words about the port and the limits. Reports a bad value, and returns false. */
static bool add_numbers(struct command_line *line, const struct arguments *arguments)
{
    const char *address = arguments->options[OPTION_LISTEN];
    struct host_limits limits;
    int port = DEFAULT_PORT;
    if (!host_limits_read(arguments, &limits) ||
        !option_integer(arguments, OPTION_PORT, 0, UINT16_MAX, &port))
        return false;
    buffer_add_text(&line->words[SERVER_ADDRESS], address ? address : "127.0.0.1");
    buffer_format(&line->words[SERVER_PORT], "%d", port);
    buffer_format(&line->words[SERVER_SEATS], "%d", (int)limits.connections);
    buffer_format(&line->words[SERVER_LOGIN_TIME], "%.0f",
                  1000 * fmin(LOGIN_SECONDS, 60 * limits.idle_minutes));
    return true;
}

/* Fills in the words that name files. Reports a failure, and returns false. */
static bool add_paths(struct command_line *line, const struct arguments *arguments)
{
    const char *admit = arguments->options[OPTION_ADMIT];
    struct path key;
    struct path admitted = {""};
    struct path folder;
    if (!serve_file_find(&key, "host-key")) {
        report(_("there is nowhere to keep the server's key; set HOME or XDG_STATE_HOME"));
        return false;
    }
    if (!host_folder_find(&folder, arguments->operand) ||
        (admit && !path_resolve(&admitted, admit))) {
        report(_("cannot start: %s"), file_strerror(errno));
        return false;
    }
    if (!has_other_user(&folder)) {
        report(_("root does not serve; run this as another user, or name a folder that one owns:"));
        report("install -d -o nobody /var/games/arcade && shadechase serve /var/games/arcade");
        return false;
    }
    buffer_add_text(&line->words[SERVER_HOST_KEY], key.text);
    buffer_add_text(&line->words[SERVER_ADMITTED_KEYS], admitted.text);
    buffer_add_text(&line->words[SERVER_FOLDER], folder.text);
    return true;
}

static void add_visit_command(struct command_line *line, const struct arguments *arguments,
                              const struct path *program)
{
    buffer_add_text(&line->words[line->count++], program->text);
    buffer_add_text(&line->words[line->count++], "host");
    for (enum option_id option = 0; option < OPTION_COUNT; option++) {
        if (arguments->options[option] && (HOST_OPTIONS >> option & 1))
            buffer_format(&line->words[line->count++], "--%s=%s", option_table[option].name,
                          arguments->options[option]);
    }
    buffer_add_text(&line->words[line->count++], buffer_text(&line->words[SERVER_FOLDER]));
}

/* Returns only if the server cannot be run, after reporting why. */
static void become_server(struct command_line *line, const struct arguments *arguments)
{
    const char *words[COUNT_OF(line->words) + 1] = {0};
    struct path program = path_of_program();
    if (!program.text[0])
        program = (struct path){BINDIR "/" PACKAGE};
    buffer_add_text(&line->words[0], find_server(&program).text);
    buffer_add_text(&line->words[SERVER_TRANSLATIONS], localization_folder().text);
    buffer_add_text(&line->words[SERVER_LANGUAGE], language_in_use());
    add_visit_command(line, arguments, &program);
    bool is_whole = true;
    for (int i = 0; i < line->count; i++) {
        words[i] = buffer_text(&line->words[i]);
        is_whole &= !line->words[i].failed;
    }
    errno = ENOMEM;
    if (is_whole)
        execv(buffer_text(&line->words[0]), (char *const *)words);
    if (errno == ENOENT)
        report(_("the server was not built; install libssh-dev (Debian) or libssh-devel, then "
                 "configure and make again"));
    else
        report(_("cannot start: %s"), strerror(errno));
}

int command_serve(const struct arguments *arguments)
{
    struct command_line line = {.count = SERVER_VISIT_COMMAND};
    if (add_numbers(&line, arguments) && add_paths(&line, arguments))
        become_server(&line, arguments);
    for (int i = 0; i < line.count; i++)
        buffer_free(&line.words[i]);
    return EXIT_ERROR;
}
