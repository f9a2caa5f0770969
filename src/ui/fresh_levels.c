#include "ui/fresh_levels.h"

#include "core/generator.h"
#include "core/score.h"
#include "store/calendar.h"

enum { ROUNDS_A_DIFFICULTY = 2 };

static bool open_generated(struct ui *ui, struct order order, int round)
{
    struct replay replay;
    int measure = 0;
    double par = NO_SCORE;
    if (!generate(ui->catalogue, order, &replay, &measure) || !replay_score(&replay, &par)) {
        replay_free(&replay);
        ui_warn(ui, "Cannot make a level: out of memory.");
        return false;
    }
    play_free(&replay.play);
    replay.notes.round = round;
    if (!match_open(ui, &replay))
        return false;
    text_format(ui->match.news, sizeof ui->match.news, "The solver won it in %s.",
                score_text(order.game, par, true).text);
    return true;
}

bool match_open_endless(struct ui *ui, const struct game *game, int round)
{
    char name[64];
    struct order order = {game, calendar_fresh_seed(),
                          min_int(1 + (round - 1) / ROUNDS_A_DIFFICULTY, HARDEST), name};
    text_format(name, sizeof name, "Endless, round %d", round);
    return open_generated(ui, order, round);
}

bool match_open_daily(struct ui *ui, const struct game *game, int date)
{
    char name[64];
    text_format(name, sizeof name, "Daily, %04d-%02d-%02d", date / 10000, date / 100 % 100,
                date % 100);
    return open_generated(ui, (struct order){game, (uint64_t)date, DAILY_DIFFICULTY, name}, 0);
}
