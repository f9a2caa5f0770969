#include "ui/match_store.h"

/* Half of the five seconds that we promise, which leaves the other half to a slow disk. */
enum { SAVE_INTERVAL = 2500 };

/* A loss that can be taken back is not the end, nor is a level of a run that goes on. */
static bool is_over(const struct match *match)
{
    const struct game *game = match->level->game;
    const struct notes *notes = &match->notes;
    switch (match->session.state->status) {
    case STATUS_WON:
        return !((notes->arcade || notes->round > 0) && match_has_next(match));
    case STATUS_LOST:
        return !game->take_back && !game_action(game, ACTION_REWIND) && notes->lives == 0 &&
               notes->round <= 1;
    default:
        return false;
    }
}

void match_save(struct ui *ui)
{
    struct match *match = &ui->match;
    bool wanted = match->unsaved && !ui->editor.open;
    match->unsaved = false;
    if (!wanted)
        return;
    if (is_over(match))
        save_remove(ui->store, match->level->game, &match->origin);
    else
        save_write(ui->store, &match->session, &match->notes, &match->origin);
}

void match_save_when_due(struct ui *ui, milliseconds now)
{
    struct match *match = &ui->match;
    if (!match->unsaved || (ui_in_action(ui) && now - match->saved_time < SAVE_INTERVAL))
        return;
    match->saved_time = now;
    match_save(ui);
}

/* On a board it would give the way away, so there only a race that was asked for has a ghost. */
static bool races_own_best(const struct ui *ui)
{
    return ui->match.level->game->real_time && !ui->match.racing && !ui->editor.open;
}

void match_find_ghost(struct ui *ui)
{
    struct match *match = &ui->match;
    struct record best;
    match->ghost_class = RECORD_CLASSES;
    if (!races_own_best(ui) || !record_load_best(ui->store, match->level, &best))
        return;
    ghost_trace(&match->ghost, &best.replay, NULL);
    match->ghost_class = record_class_of(&best.replay.notes);
    replay_free(&best.replay);
}

void match_race(struct ui *ui, const struct play *play, const char *name, double score)
{
    struct match *match = &ui->match;
    ghost_trace(&match->ghost, &(struct replay){match->level, *play}, NULL);
    match->racing = true;
    text_format(match->news, sizeof match->news, "Racing %s, who won in %s.", name,
                score_text(match->level->game, score, true).text);
}

/* The place is worked out here, since the store may take a moment to enter it. */
static void enter_leaderboard(struct ui *ui, double score)
{
    struct match *match = &ui->match;
    struct leaderboard ranking = {0};
    bool loaded = leaderboard_load(&ranking, ui->host, match->level);
    int others = ranking.count - (leaderboard_find(&ranking, ui->host->id) >= 0);
    if (loaded)
        text_append(match->verdict, sizeof match->verdict, " You are number %d of %d here.",
                    leaderboard_rank(&ranking, score), others + 1);
    leaderboard_free(&ranking);
    leaderboard_enter(ui->host, ui->store, match->level);
}

static void pass_verdict(struct ui *ui, double score, double best)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    double par = shipped_par(ui->catalogue, match->shipped);
    enum medal medal = medal_for(score, par, &match->notes);
    char *verdict = match->verdict;
    size_t size = sizeof match->verdict;
    char marks[48];
    notes_describe(&match->notes, marks, sizeof marks);

    if (best == NO_SCORE || score < best)
        text_format(verdict, size, ui->store ? "New record: %s" : "Not kept: %s",
                    score_text(game, score, true).text);
    else
        text_format(verdict, size, "Your best is %s", score_text(game, best, true).text);
    if (marks[0])
        text_append(verdict, size, " (%s)", marks);
    if (par != NO_SCORE)
        text_append(verdict, size, ". Par is %s", score_text(game, par, true).text);
    if (medal != MEDAL_NONE)
        text_append(verdict, size, ", and this earns %s", medal_names[medal]);
    text_append(verdict, size, ".");
}

void match_record_win(struct ui *ui)
{
    struct match *match = &ui->match;
    if (ui->editor.open) {
        editor_take_win(&ui->editor, &match->session.play, "You");
        text_format(match->verdict, sizeof match->verdict,
                    "The editor can keep this as the level's play.");
        return;
    }
    enum record_class class = record_class_of(&match->notes);
    double score = match->level->game->score(match->session.state);
    struct record best;
    bool beaten = !record_load(ui->store, match->level, class, &best) || score < best.score;
    replay_free(&best.replay);
    record_offer(ui->store, &match->session, &match->notes);
    pass_verdict(ui, score, best.score);
    /* On a host, all levels but those of endless play are shared. */
    if (ui->host && ui->store && class == RECORD_FAIR && match->notes.round == 0)
        enter_leaderboard(ui, beaten ? score : best.score);
    if (beaten && class <= match->ghost_class && races_own_best(ui)) {
        ghost_trace(&match->ghost, &(struct replay){match->level, match->session.play}, NULL);
        match->ghost_class = class;
    }
}
