#include "commands/host/options.h"

#include <string.h>

#include "base/array.h"
#include "commands/operands.h"
#include "console/report.h"

static bool read_publishing(const char *value, enum publishing *publishing)
{
    static const char *const names[] = {
        [PUBLISHING_REVIEWED] = "review", [PUBLISHING_OPEN] = "open", [PUBLISHING_OFF] = "off"};
    for (size_t i = 0; value && i < COUNT_OF(names); i++) {
        if (strcmp(value, names[i]) == 0) {
            *publishing = (enum publishing)i;
            return true;
        }
    }
    if (value)
        report(_("--publishing cannot be '%s'; expected review, open or off"), value);
    return !value;
}

bool host_limits_read(const struct arguments *arguments, struct host_limits *limits)
{
    *limits = (struct host_limits){.idle_minutes = 15,
                                   .solver_seconds = 5,
                                   .disk_megabytes = 10,
                                   .players = 1000,
                                   .newcomers = 100,
                                   .connections = 100,
                                   .searches = 2,
                                   .publishing = PUBLISHING_REVIEWED};
    return option_number(arguments, OPTION_IDLE, 0.01, 1e6, &limits->idle_minutes) &&
           option_number(arguments, OPTION_TIMEOUT, 0, 1e6, &limits->solver_seconds) &&
           option_number(arguments, OPTION_DISK, 0.01, 1e6, &limits->disk_megabytes) &&
           option_number(arguments, OPTION_PLAYERS, 0, 1e5, &limits->players) &&
           option_number(arguments, OPTION_CONNECTIONS, 0, 1e5, &limits->connections) &&
           option_number(arguments, OPTION_NEWCOMERS, 0, 1e5, &limits->newcomers) &&
           option_number(arguments, OPTION_SEARCHES, 1, 1e3, &limits->searches) &&
           read_publishing(arguments->options[OPTION_PUBLISHING], &limits->publishing);
}

bool serve_file_find(struct path *path, const char *name)
{
    *path = path_of_state();
    return path_extend(path, "-serve/%s", name);
}

bool host_folder_find(struct path *folder, const char *operand)
{
    return operand ? path_resolve(folder, operand) : serve_file_find(folder, "arcade");
}
