#include "screen_parts/challenge.h"

#include "core/score.h"

struct navigation navigation_to_challenge(struct level_id id, struct replay *record, double score,
                                          const char *name)
{
    struct play rival = record->play;
    record->play = (struct play){0};
    struct navigation navigation = navigation_with_replay(TO_PLAY, id, record);
    navigation.match.mode = &modes[MODE_CHALLENGE];
    navigation.match.rival = rival;
    text_format(navigation.message, sizeof navigation.message, _("Racing %s, who won in %s."), name,
                score_text(navigation.game, score, true).text);
    return navigation;
}
