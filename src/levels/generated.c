#include "levels/generated.h"

#include <string.h>

#include "base/date.h"
#include "base/geometry.h"
#include "search/generator.h"

enum { ROUNDS_A_DIFFICULTY = 2 };

bool daily_level_make(const struct catalogue *catalogue, const struct game *game, int date,
                      struct replay *replay, struct progress *progress)
{
    char name[64];
    int measure = 0;
    text_format(name, sizeof name, DAILY_NAME "%s", date_text(date).text);
    return generate(
        catalogue->games,
        (struct generate_request){
            .game = game, .seed = (uint64_t)date, .difficulty = DAILY_DIFFICULTY, .name = name},
        replay, &measure, progress);
}

struct daily_id daily_id(const struct game *game, int date)
{
    struct daily_id id;
    text_format(id.text, sizeof id.text, "%s/%s", game->id, date_text(date).text);
    return id;
}

int daily_id_read(const struct catalogue *catalogue, const char *id, int today,
                  const struct game **game)
{
    struct span rest = span_of(id);
    const struct game *named = game_find(catalogue->games, span_take_until(&rest, "/"));
    if (!named || !span_take(&rest, '/'))
        return 0;
    int date = span_is(rest, "daily") ? today : date_read(rest.start);
    *game = date ? named : *game;
    return date;
}

int daily_date_in_name(const char *name)
{
    return span_starts_with(span_of(name), DAILY_NAME) ? date_read(name + strlen(DAILY_NAME)) : 0;
}

int endless_round_in_name(const char *name)
{
    double round = 0;
    if (!span_starts_with(span_of(name), ENDLESS_NAME) ||
        !span_to_number(span_of(name + strlen(ENDLESS_NAME)), &round))
        return 0;
    return (int)clamp(round, 0, INT32_MAX);
}

bool endless_level_make(const struct catalogue *catalogue, const struct game *game, int round,
                        uint64_t seed, struct replay *replay, struct progress *progress)
{
    char name[64];
    int measure = 0;
    int difficulty = min_int(1 + (round - 1) / ROUNDS_A_DIFFICULTY, HARDEST);
    text_format(name, sizeof name, ENDLESS_NAME "%d", round);
    return generate(catalogue->games,
                    (struct generate_request){
                        .game = game, .seed = seed, .difficulty = difficulty, .name = name},
                    replay, &measure, progress);
}
