/* Sends lines to `drive`. The first byte chooses the game. */
#include <string.h>

#include "app/games.h"
#include "drive/driver.h"
#include "fuzz/fuzz.h"
#include "levels/load.h"

/* A count with more digits than this is valid, and only slow. */
enum { MOST_DIGITS = 3, LEVEL_INDEX = 9 };

static bool has_long_number(const uint8_t *data, size_t size)
{
    int digits = 0;
    for (size_t i = 0; i < size && digits <= MOST_DIGITS; i++)
        digits = ascii_is_digit((char)data[i]) ? digits + 1 : 0;
    return digits > MOST_DIGITS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || has_long_number(data, size))
        return 0;
    const struct game *game = library.games[data[0] % game_count(library.games)];
    struct replay replay;
    struct error error;
    struct driver driver;
    struct buffer json = {0};
    INSIST(level_load(&library, level_id_in_pack(library_pack_of_game(&library, game), LEVEL_INDEX),
                      LOAD_LEVEL_ONLY, &replay, &error, NULL));
    driver_start(&driver, replay.level, &json);
    for (size_t start = 1, end = 1; end < size; start = ++end) {
        while (end < size && data[end] != '\n')
            end++;
        long steps = driver.session.play.length;
        buffer_truncate(&json, 0);
        driver_answer(&driver, (const char *)data + start, end - start, &json);
        INSIST(!json.failed && strchr(json.bytes, '\n') == json.bytes + json.length - 1);
        INSIST(!strstr(json.bytes, "],\"error\":") || driver.session.play.length == steps);
    }
    buffer_free(&json);
    driver_free(&driver);
    replay_free(&replay);
    return 0;
}
