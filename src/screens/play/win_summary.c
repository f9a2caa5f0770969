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
}

void win_summary_describe_next_medal(const struct win_summary *summary, char *text, size_t size)
{
    const struct game *game = summary->game;
    text[0] = '\0';
    if (!game || summary->par == NO_SCORE || summary->medal == MEDAL_GOLD)
        return;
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
