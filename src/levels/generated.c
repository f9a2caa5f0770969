#include "levels/generated.h"

#include "core/generator.h"

enum { ROUNDS_A_DIFFICULTY = 2 };

bool daily_level_make(const struct catalogue *catalogue, const struct game *game, int date,
                      struct replay *replay, struct progress *progress)
{
    char name[64];
    int measure = 0;
    text_format(name, sizeof name, "Daily, %04d-%02d-%02d", date / 10000, date / 100 % 100,
                date % 100);
    return generate(catalogue->games, (struct order){game, (uint64_t)date, DAILY_DIFFICULTY, name},
                    replay, &measure, progress);
}

bool endless_level_make(const struct catalogue *catalogue, const struct game *game, int round,
                        uint64_t seed, struct replay *replay, struct progress *progress)
{
    char name[64];
    int measure = 0;
    int difficulty = min_int(1 + (round - 1) / ROUNDS_A_DIFFICULTY, HARDEST);
    text_format(name, sizeof name, "Endless, round %d", round);
    return generate(catalogue->games, (struct order){game, seed, difficulty, name}, replay,
                    &measure, progress);
}
