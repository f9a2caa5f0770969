/* Picks the levels out of a program or a Markdown text, and reads each. */
#include "app/games.h"
#include "core/replay.h"
#include "fuzz/fuzz.h"
#include "levels/split.h"

static void read_piece(const struct found_level *found_level, void *count)
{
    struct replay replay;
    struct error error;
    ++*(int *)count;
    if (replay_read(&replay, library.games, found_level->text, found_level->size, &error, NULL))
        replay_free(&replay);
    else
        INSIST(error.place.line > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int count = 0;
    INSIST(split_levels(library.games, (const char *)data, size, read_piece, &count));
    INSIST(count > 0);
    return 0;
}
