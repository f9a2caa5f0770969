/*
 * A year of daily levels: how often each family comes, what the naive player and the simulated
 * player without key releases win, and how long generating takes.
 *
 * Usage: bench-days [GAME|all [DAYS [TRIES]]], where TRIES are the simulated player's on each day.
 */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/games.h"
#include "base/date.h"
#include "bench/probe.h"
#include "core/score.h"
#include "player/trial.h"
#include "search/daily_request.h"
#include "support/variety.h"

enum { FIRST_MONDAY = 20270104, USUAL_DAYS = 365, USUAL_TRIES = 10 };

static const struct conditions no_releases = {STYLE_HOLDING, SCHEME_AUTO, 500};

/* The sums for some of a game's days. */
struct tally {
    int days;
    int naive_wins, naive_golds;
    int tries, wins;
    int days_not_won; /* by any try of the simulated player */
    double seconds;   /* of the processor, in generating */
    double slowest;
    int slowest_date;
};

static void tally_add(struct tally *sum, const struct tally *day)
{
    sum->days += day->days;
    sum->naive_wins += day->naive_wins;
    sum->naive_golds += day->naive_golds;
    sum->tries += day->tries;
    sum->wins += day->wins;
    sum->days_not_won += day->days_not_won;
    sum->seconds += day->seconds;
    if (day->slowest > sum->slowest) {
        sum->slowest = day->slowest;
        sum->slowest_date = day->slowest_date;
    }
}

static void play_naively(const struct replay *demo, struct tally *day)
{
    const struct generator *generator = demo->level->game->generator;
    struct play play = {0};
    day->naive_wins = generator->play_naively(demo->level, &play, NULL);
    day->naive_golds = naive_player_takes_gold(demo, NULL);
    play_free(&play);
}

static void play_simulated(const struct replay *demo, int date, struct tally *day)
{
    struct keyboard keyboard = {0};
    for (int i = 0; i < day->tries; i++) {
        struct try_result result;
        if (!trial_run(demo, &no_releases, &keyboard, 1000 * (uint64_t)date + (uint64_t)i, &result))
            pty_fail("out of memory");
        day->wins += result.won;
        play_free(&result.play);
    }
    day->days_not_won = day->tries > 0 && day->wins == 0;
}

static struct tally measure_day(struct generate_request request, int date, int tries,
                                struct variety *variety)
{
    struct tally day = {
        .days = 1, .tries = request.game->real_time ? tries : 0, .slowest_date = date};
    struct replay demo;
    clock_t start = clock();
    if (!generate(library.games, request, &demo, NULL))
        pty_fail("cannot generate %s/%s", request.game->id, date_text(date).text);
    day.seconds = day.slowest = (double)(clock() - start) / CLOCKS_PER_SEC;
    variety_add(variety, demo.level);
    play_naively(&demo, &day);
    play_simulated(&demo, date, &day);
    if (day.days_not_won)
        say("the simulated player never wins %s/%s (%s)\n", request.game->id, date_text(date).text,
            request.family->id);
    replay_free(&demo);
    return day;
}

static void say_tally(const char *name, const struct tally *tally)
{
    say("  %-12s %4d", name, tally->days);
    if (tally->days > 0) {
        say(" %10d %5d", tally->naive_wins, tally->naive_golds);
        if (tally->tries > 0)
            say(" %13.0f%% %6d", 100.0 * tally->wins / tally->tries, tally->days_not_won);
        else
            say(" %14s %6s", "-", "-");
        say(" %7.2f %7.2f %s", tally->seconds / tally->days, tally->slowest,
            date_text(tally->slowest_date).text);
    }
    say("\n");
}

static void say_unused(struct variety variety, const struct game *game, int last_date)
{
    char unused[256];
    variety_describe_unused(variety, game, unused, sizeof unused);
    if (unused[0])
        say("the four weeks to %s/%s lack%s\n", game->id, date_text(last_date).text, unused);
}

static void measure_game(const struct game *game, int days, int tries)
{
    static const char *const weekday_names[DAYS_A_WEEK] = {
        "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    const struct family *families = game->generator->families;
    struct tally by_family[MOST_FAMILIES] = {{0}};
    struct tally by_weekday[DAYS_A_WEEK] = {{0}};
    struct tally all = {0};
    struct variety variety = {0};
    for (int i = 0; i < days; i++) {
        int date = date_add_days(FIRST_MONDAY, i);
        struct generate_request request = daily_request(game, date);
        struct tally day = measure_day(request, date, tries, &variety);
        tally_add(&by_family[request.family - families], &day);
        tally_add(&by_weekday[date_weekday(date)], &day);
        tally_add(&all, &day);
        if ((i + 1) % FOUR_WEEKS == 0) {
            say_unused(variety, game, date);
            variety = (struct variety){0};
        }
    }
    say("%-14s days naive wins golds simulated wins  never  mean s slowest\n", game->id);
    for (int i = 0; families[i].id; i++)
        say_tally(families[i].id, &by_family[i]);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        say_tally(weekday_names[i], &by_weekday[i]);
    say_tally("all", &all);
    say("\n");
}

int main(int count, char **arguments)
{
    const char *only = count > 1 && strcmp(arguments[1], "all") != 0 ? arguments[1] : NULL;
    int days = count > 2 ? (int)strtol(arguments[2], NULL, 10) : USUAL_DAYS;
    int tries = count > 3 ? (int)strtol(arguments[3], NULL, 10) : USUAL_TRIES;
    if (days < 1 || tries < 0 || (only && !game_find(library.games, span_of(only))))
        pty_fail("usage: bench-days [GAME|all [DAYS [TRIES]]]");
    for (const struct game *const *game = library.games; *game; game++) {
        if (!only || strcmp(only, (*game)->id) == 0)
            measure_game(*game, days, tries);
    }
    return EXIT_SUCCESS;
}
