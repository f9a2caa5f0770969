/* The command `drive`, which lets a program play through standard input and standard output. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "drive/driver.h"

/*
 * Reads a line without its line feed, and returns false if there is none. Of a line that is too
 * long it keeps one byte more than is allowed, where getline would take memory without limit.
 */
static bool read_line(char line[DRIVER_LINE_BYTES + 1], size_t *length)
{
    int byte = 0;
    for (*length = 0; (byte = getchar()) != EOF && byte != '\n';) {
        if (*length <= DRIVER_LINE_BYTES)
            line[(*length)++] = (char)byte;
    }
    return byte != EOF || (*length > 0 && !ferror(stdin));
}

/* Answers each line of standard input until its end, and returns the exit status. */
static int answer_lines(const struct level *level)
{
    char line[DRIVER_LINE_BYTES + 1];
    struct driver driver;
    struct buffer json = {0};
    driver_start(&driver, level, &json);
    bool written = output_flush(&json);
    for (size_t length = 0; written && read_line(line, &length);) {
        driver_answer(&driver, line, length, &json);
        written = output_flush(&json);
    }
    int status = written ? EXIT_SUCCESS : EXIT_ERROR;
    if (ferror(stdin))
        status = report(_("cannot read the input: %s"), strerror(errno));
    buffer_free(&json);
    driver_free(&driver);
    return status;
}

int command_drive(const struct arguments *arguments)
{
    struct level_id id;
    struct replay replay;
    if (strcmp(arguments->operand, "-") == 0)
        return report(_("drive reads inputs from standard input; expected a level's id or file"));
    if (!operand_find_level(arguments->operand, &id) || !operand_load(id, LOAD_LEVEL_ONLY, &replay))
        return EXIT_ERROR;
    int status = answer_lines(replay.level);
    replay_free(&replay);
    return status;
}
