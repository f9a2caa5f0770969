/* The command `generate`, which makes a level from a seed and prints it. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "core/notation.h"
#include "levels/generated.h"
#include "search/generator.h"

/* Parses the value of --seed, or leaves `*seed` alone if `text` is NULL. Reports a bad value. */
static bool read_seed(const char *text, uint64_t *seed)
{
    errno = 0;
    *seed = text ? strtoull(text, NULL, 10) : *seed;
    if (!text || (text[0] && strspn(text, "0123456789") == strlen(text) && errno == 0))
        return true;
    report(_("--seed cannot be '%s'; expected a whole number from 0 to %ju"), text,
           (uintmax_t)UINT64_MAX);
    return false;
}

int command_generate(const struct arguments *arguments)
{
    const struct game *game = NULL;
    int difficulty = USUAL_DIFFICULTY;
    if (!operand_game(arguments->operand, &game) ||
        !option_integer(arguments, OPTION_DIFFICULTY, 1, HARDEST, &difficulty))
        return EXIT_ERROR;
    struct level_id id = level_id_at_random(game, difficulty);
    struct replay replay;
    struct buffer text = {0};
    if (!read_seed(arguments->options[OPTION_SEED], &id.seed) ||
        !operand_load(id, LOAD_WITH_PLAY, &replay))
        return EXIT_ERROR;
    level_write(replay.level, &text);
    play_write(&replay.play, game, &text);
    replay_free(&replay);
    return output_finish(&text);
}
