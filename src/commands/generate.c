/* The command `generate`, which makes a level from a seed and prints it. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "core/notation.h"
#include "levels/level_name.h"
#include "search/generator.h"
#include "system/wall_clock.h"

/* Parses the value of --seed, or picks a fresh seed if `text` is NULL. Reports a bad value. */
static bool read_seed(const char *text, uint64_t *seed)
{
    errno = 0;
    *seed = text ? strtoull(text, NULL, 10) : wall_clock_seed();
    if (!text || (text[0] && strspn(text, "0123456789") == strlen(text) && errno == 0))
        return true;
    report(_("--seed cannot be '%s'; expected a whole number from 0 to %ju"), text,
           (uintmax_t)UINT64_MAX);
    return false;
}

/* Parses the value of --difficulty, or takes the default if `text` is NULL. Reports a bad value. */
static bool read_difficulty(const char *text, int *difficulty)
{
    *difficulty = text ? text[0] - '0' : DAILY_DIFFICULTY;
    if (!text || (*difficulty >= 1 && *difficulty <= HARDEST && !text[1]))
        return true;
    report(_("--difficulty cannot be '%s'; expected a whole number from 1 to %d"), text, HARDEST);
    return false;
}

int command_generate(const struct arguments *arguments)
{
    struct generate_request request = {0};
    if (!operand_game(arguments->operand, &request.game) ||
        !read_seed(arguments->options[OPTION_SEED], &request.seed) ||
        !read_difficulty(arguments->options[OPTION_DIFFICULTY], &request.difficulty))
        return EXIT_ERROR;
    struct generated_name name = generated_name_of_seed(request.seed, request.difficulty);
    request.name = name.text;

    struct replay replay;
    struct buffer text = {0};
    int measure = 0;
    if (!generate(library.games, request, &replay, &measure, NULL))
        return report(_("out of memory"));
    buffer_format(&text, "; Its difficulty measures %d.\n", measure);
    level_write(replay.level, &text);
    play_write(&replay.play, request.game, &text);
    replay_free(&replay);
    return output_finish(&text);
}
