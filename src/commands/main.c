/*
 * The program's entry point: it sets the language, parses the command line, and runs the command.
 */
#include <signal.h>

#include "app/localization.h"
#include "commands/arguments.h"
#include "console/report.h"

int main(int argc, char **argv)
{
    struct arguments arguments;
    /* A write beyond the limit on a file's size then fails like any other. */
    (void)signal(SIGXFSZ, SIG_IGN);
    if (!localization_start() || !localization_follow_settings(false))
        return report(_("out of memory"));
    if (argc < 1 || !arguments_read(&arguments, argc, argv))
        return EXIT_ERROR;

    struct buffer text = {0};
    if (arguments.options[OPTION_HELP])
        arguments_write_help(arguments.command, &text);
    else if (arguments.options[OPTION_VERSION])
        buffer_add_text(&text, PACKAGE_STRING "\n");
    else
        return arguments.command->run(&arguments);
    return output_finish(&text);
}
