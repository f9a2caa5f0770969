#include "screens/play/win_summary.h"

#include "base/language.h"

static void write_best(const struct win_summary *summary, char *text, size_t size)
{
    char best[WIN_TEXT_SIZE];
    text_format(best, sizeof best, "%s", score_text(summary->game, summary->best, true).text);
    if (summary->marks[0])
        text_append(best, sizeof best, " (%s)", summary->marks);
    if (!summary->is_record)
        text_format(text, size, _("Your best is %s."), best);
    else if (summary->storage == WIN_STORED)
        text_format(text, size, _("New record: %s."), best);
    else if (summary->storage == WIN_NOT_KEPT)
        text_format(text, size, _("Not kept: %s."), best);
    else
        text_format(text, size, _("Not stored so far: %s."), best);
}

void win_summary_describe_record(const struct win_summary *summary, char *text, size_t size)
{
    const struct game *game = summary->game;
    text[0] = '\0';
    if (!game)
        return;
    write_best(summary, text, size);
    struct score_text par = score_text(game, summary->par, true);
    if (summary->medal != MEDAL_NONE)
        text_append(text, size, _(" Par is %s, and this earns %s."), par.text,
                    translated(medal_names[summary->medal]));
    else if (summary->par != NO_SCORE)
        text_append(text, size, _(" Par is %s."), par.text);
    if (summary->player_count > 0)
        text_append(text, size, _(" You are number %d of %d here."), summary->rank,
                    summary->player_count);
    if (summary->contest_text[0])
        text_append(text, size, "\n%s", summary->contest_text);
}

/* Writes what a win with gold lacks for platinum, which takes a score within `limit`. */
static void describe_platinum(const struct win_summary *summary, double limit, char *text,
                              size_t size)
{
    const struct game *game = summary->game;
    struct score_text most = score_text(game, limit, true);
    if (!game->real_time)
        text_format(text, size, _("For platinum, win in %s with no undo."), most.text);
    else if (!summary->is_clean)
        text_format(text, size, _("For platinum, win in %s at full speed, with %d pauses at most."),
                    most.text, FREE_PAUSES);
    else
        text_format(text, size, _("For %s, win in %s: that is %s faster."),
                    translated(medal_names[MEDAL_PLATINUM]), most.text,
                    score_text(game, score_gap(limit, summary->score), true).text);
}

static void describe_above_gold(const struct win_summary *summary, char *text, size_t size)
{
    struct solver_best best = summary->solver_best;
    double limit = platinum_limit(summary->game, best, summary->par);
    if (summary->awaits_solver)
        text_format(text, size, _("The solver is working out what platinum takes."));
    else if (summary->medal == MEDAL_GOLD && limit != NO_SCORE)
        describe_platinum(summary, limit, text, size);
    else if (best.score > 0 && !best.proven)
        text_format(text, size,
                    score_gap(summary->score, best.score) > 0 ? _("You beat the solver's best, %s.")
                                                              : _("The solver's best is %s."),
                    score_text(summary->game, best.score, true).text);
}

void win_summary_describe_next_medal(const struct win_summary *summary, char *text, size_t size)
{
    const struct game *game = summary->game;
    text[0] = '\0';
    if (!game || summary->par == NO_SCORE)
        return;
    if (summary->medal >= MEDAL_GOLD) {
        describe_above_gold(summary, text, size);
        return;
    }
    if (summary->medal == MEDAL_NONE) {
        text_format(text, size, _("A medal needs a win without a hint or a demo."));
        return;
    }
    enum medal next = summary->medal + 1;
    double limit = medal_limit(game, next, summary->par);
    text_format(text, size,
                game->real_time ? _("For %s, win in %s: that is %s faster.")
                                : _("For %s, win in %s: that is %s fewer."),
                translated(medal_names[next]), score_text(game, limit, true).text,
                score_text(game, score_gap(limit, summary->score), true).text);
}
