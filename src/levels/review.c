#include "levels/review.h"

#include "core/notation.h"
#include "core/score.h"

struct review review_text(const struct catalogue *catalogue, const struct buffer *text)
{
    struct review review = {.score = NO_SCORE};
    struct replay *replay = &review.replay;
    replay->level = level_read(catalogue->games, buffer_text(text), text->length, &review.problem);
    if (!replay->level)
        return review;
    if (!play_read(&replay->play, replay->level, &review.problem, NULL)) {
        play_free(&replay->play);
        review.proof = PROOF_ILLEGAL;
    } else if (replay->play.length > 0) {
        replay_score(replay, &review.score, NULL);
        review.proof = review.score == NO_SCORE ? PROOF_FAILS : PROOF_WINS;
    }
    return review;
}
