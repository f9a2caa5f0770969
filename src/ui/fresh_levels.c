#include "ui/fresh_levels.h"

#include "core/generator.h"
#include "core/score.h"
#include "host/daily.h"
#include "store/calendar.h"

enum { ROUNDS_A_DIFFICULTY = 2 };

/* Takes the replay over, which is empty if it could not be made. */
static bool open_generated(struct ui *ui, struct replay *replay, int round)
{
    double par = NO_SCORE;
    if (!replay->level || !replay_score(replay, &par)) {
        replay_free(replay);
        ui_warn(ui, "Cannot make a level: out of memory.");
        return false;
    }
    play_free(&replay->play);
    replay->notes.round = round;
    if (!match_open(ui, replay))
        return false;
    text_format(ui->match.news, sizeof ui->match.news, "The solver won it in %s.",
                score_text(ui->match.level->game, par, true).text);
    return true;
}

bool match_open_endless(struct ui *ui, const struct game *game, int round)
{
    char name[64];
    struct order order = {game, calendar_fresh_seed(),
                          min_int(1 + (round - 1) / ROUNDS_A_DIFFICULTY, HARDEST), name};
    struct replay replay;
    int measure = 0;
    text_format(name, sizeof name, "Endless, round %d", round);
    generate(ui->catalogue, order, &replay, &measure);
    return open_generated(ui, &replay, round);
}

bool match_open_daily(struct ui *ui, const struct game *game, int date)
{
    struct replay replay;
    daily_level(ui->catalogue, ui->host, game, date, &replay);
    return open_generated(ui, &replay, 0);
}
