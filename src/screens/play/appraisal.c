#include "screens/play/appraisal.h"

void appraisal_write_record(const struct appraisal *appraisal, char *text, size_t size)
{
    static const char *const openings[] = {
        [KEPT] = "New record:", [NOT_KEPT] = "Not kept:", [NOT_STORED_YET] = "Not stored so far:"};
    const struct game *game = appraisal->game;
    text[0] = '\0';
    if (!game)
        return;
    text_format(text, size, "%s %s",
                appraisal->is_record ? openings[appraisal->keeping] : "Your best is",
                score_text(game, appraisal->best, true).text);
    if (appraisal->marks[0])
        text_append(text, size, " (%s)", appraisal->marks);
    if (appraisal->par != NO_SCORE)
        text_append(text, size, ". Par is %s", score_text(game, appraisal->par, true).text);
    if (appraisal->medal != MEDAL_NONE)
        text_append(text, size, ", and this earns %s", medal_names[appraisal->medal]);
    text_append(text, size, ".");
    if (appraisal->count > 0)
        text_append(text, size, " You are number %d of %d here.", appraisal->rank,
                    appraisal->count);
}

void appraisal_write_next_medal(const struct appraisal *appraisal, char *text, size_t size)
{
    const struct game *game = appraisal->game;
    text[0] = '\0';
    if (!game || appraisal->par == NO_SCORE || appraisal->medal == MEDAL_GOLD)
        return;
    if (appraisal->medal == MEDAL_NONE) {
        text_format(text, size, "A medal needs a win without a hint or a demo.");
        return;
    }
    enum medal next = appraisal->medal + 1;
    double limit = medal_limit(game, next, appraisal->par);
    text_format(text, size, "For %s, win in %s: that is %s %s.", medal_names[next],
                score_text(game, limit, true).text,
                score_text(game, score_gap(limit, appraisal->score), true).text,
                game->real_time ? "faster" : "fewer");
}
