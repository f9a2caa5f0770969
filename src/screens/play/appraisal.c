#include "screens/play/appraisal.h"

#include "base/language.h"

static void write_best(const struct appraisal *appraisal, char *text, size_t size)
{
    char best[APPRAISAL_TEXT_SIZE];
    text_format(best, sizeof best, "%s", score_text(appraisal->game, appraisal->best, true).text);
    if (appraisal->marks[0])
        text_append(best, sizeof best, " (%s)", appraisal->marks);
    if (!appraisal->is_record)
        text_format(text, size, _("Your best is %s."), best);
    else if (appraisal->keeping == KEPT)
        text_format(text, size, _("New record: %s."), best);
    else if (appraisal->keeping == NOT_KEPT)
        text_format(text, size, _("Not kept: %s."), best);
    else
        text_format(text, size, _("Not stored so far: %s."), best);
}

void appraisal_write_record(const struct appraisal *appraisal, char *text, size_t size)
{
    const struct game *game = appraisal->game;
    text[0] = '\0';
    if (!game)
        return;
    write_best(appraisal, text, size);
    struct score_text par = score_text(game, appraisal->par, true);
    if (appraisal->medal != MEDAL_NONE)
        text_append(text, size, _(" Par is %s, and this earns %s."), par.text,
                    translated(medal_names[appraisal->medal]));
    else if (appraisal->par != NO_SCORE)
        text_append(text, size, _(" Par is %s."), par.text);
    if (appraisal->count > 0)
        text_append(text, size, _(" You are number %d of %d here."), appraisal->rank,
                    appraisal->count);
}

void appraisal_write_next_medal(const struct appraisal *appraisal, char *text, size_t size)
{
    const struct game *game = appraisal->game;
    text[0] = '\0';
    if (!game || appraisal->par == NO_SCORE || appraisal->medal == MEDAL_GOLD)
        return;
    if (appraisal->medal == MEDAL_NONE) {
        text_format(text, size, _("A medal needs a win without a hint or a demo."));
        return;
    }
    enum medal next = appraisal->medal + 1;
    double limit = medal_limit(game, next, appraisal->par);
    text_format(text, size,
                game->real_time ? _("For %s, win in %s: that is %s faster.")
                                : _("For %s, win in %s: that is %s fewer."),
                translated(medal_names[next]), score_text(game, limit, true).text,
                score_text(game, score_gap(limit, appraisal->score), true).text);
}
