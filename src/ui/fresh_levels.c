#include "ui/fresh_levels.h"

#include "core/generator.h"
#include "core/score.h"
#include "host/daily.h"
#include "store/calendar.h"

enum { ROUNDS_A_DIFFICULTY = 2 };

static void open_generated(struct ui *ui, struct errand *errand)
{
    struct replay *replay = &errand->replay;
    double par = NO_SCORE;
    bool made = replay->level && replay_score(replay, &par, NULL);
    play_free(&replay->play);
    if (!made)
        ui_warn(ui, "Cannot make a level: out of memory.");
    else if (!errand->news[0])
        text_format(errand->news, sizeof errand->news, "The solver won it in %s.",
                    score_text(errand->game, par, true).text);
    if (!made || !match_open_next(ui, replay, errand->news))
        menu_open(ui, errand->game);
}

static void make_endless(const struct ui *ui, struct errand *errand)
{
    char name[64];
    int round = errand->number;
    struct order order = {errand->game, calendar_fresh_seed(),
                          min_int(1 + (round - 1) / ROUNDS_A_DIFFICULTY, HARDEST), name};
    int measure = 0;
    text_format(name, sizeof name, "Endless, round %d", round);
    generate(ui->catalogue, order, &errand->replay, &measure, NULL);
    errand->replay.notes.round = round;
}

void match_open_endless(struct ui *ui, const struct game *game, int round, const char *news)
{
    struct errand errand = {"Making a level that can be won...", make_endless, open_generated, game,
                            round};
    text_format(errand.news, sizeof errand.news, "%s", news);
    errand_start(ui, errand);
}

static void make_daily(const struct ui *ui, struct errand *errand)
{
    daily_level(ui->catalogue, ui->host, errand->game, errand->number, &errand->replay);
}

void fetch_daily(struct ui *ui, const struct game *game, int date, errand_ending *finish)
{
    errand_start(ui, (struct errand){"Making today's level...", make_daily, finish, game, date});
}

void match_open_daily(struct ui *ui, const struct game *game, int date)
{
    fetch_daily(ui, game, date, open_generated);
}
