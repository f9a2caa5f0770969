#include "search/daily_request.h"

#include <string.h>

#include "base/date.h"
#include "base/hash.h"

/* Up to this many days are added at random to each family's wait, so that no order repeats. */
enum { MOST_DAYS_ADDED = 4 };

/* The difficulty of each day of the week, from Monday. */
static const int difficulties[DAYS_A_WEEK] = {1, 2, 2, 3, 4, 5, 3};

/*
 * Returns the index of the family that comes next, given the days that each has waited. Yesterday's
 * has waited none. Neither it nor `a_week_ago` is taken if another makes the difficulty.
 */
static int next_family(const struct family *families, const int *waits,
                       const struct family *a_week_ago, int difficulty, struct rng *rng)
{
    int chosen = 0;
    int longest = -1;
    for (int i = 0; i < MOST_FAMILIES && families[i].id; i++) {
        if (!family_makes(&families[i], difficulty))
            continue;
        bool is_due = waits[i] > 0 && &families[i] != a_week_ago;
        int wait = is_due ? waits[i] + rng_between(rng, 0, MOST_DAYS_ADDED) : 0;
        if (wait > longest) {
            chosen = i;
            longest = wait;
        }
    }
    return chosen;
}

/* Each day's family rests on those before it, so this goes through them from the first date. */
struct generate_request daily_request(const struct game *game, int date)
{
    const struct family *families = game->generator->families;
    struct rng rng = {hash_bytes(HASH_START, game->id, strlen(game->id))};
    int first_weekday = date_weekday(FIRST_DATE);
    int last_day = date_day_number(date);
    int waits[MOST_FAMILIES] = {0};
    unsigned turns[MOST_FAMILIES] = {0};
    const struct family *last_week[DAYS_A_WEEK] = {0};
    int chosen = 0;
    for (int day = 0; day <= last_day; day++) {
        int weekday = (first_weekday + day) % DAYS_A_WEEK;
        chosen = next_family(families, waits, last_week[weekday], difficulties[weekday], &rng);
        last_week[weekday] = &families[chosen];
        for (int i = 0; i < MOST_FAMILIES; i++)
            waits[i]++;
        waits[chosen] = 0;
        turns[chosen]++;
    }
    return (struct generate_request){.game = game,
                                     .seed = (uint64_t)date,
                                     .difficulty = difficulties[date_weekday(date)],
                                     .family = &families[chosen],
                                     .turn = turns[chosen]};
}
