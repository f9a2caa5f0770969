#include "draft/review.h"

#include "core/notation.h"
#include "core/score.h"

struct review review_read(const struct game *const *games, const struct buffer *text,
                          struct progress *progress)
{
    struct review review = {.score = NO_SCORE};
    struct replay *replay = &review.replay;
    replay->level = level_read(games, buffer_text(text), text->length, &review.problem);
    if (!replay->level)
        return review;
    if (!play_read(&replay->play, replay->level, &review.problem, progress)) {
        play_free(&replay->play);
        review.play_check = PLAY_CHECK_ILLEGAL;
    } else if (replay->play.length > 0) {
        review.play_check = PLAY_CHECK_PENDING;
    }
    return review;
}

void review_run_play(struct review *review, struct progress *progress)
{
    if (review->play_check != PLAY_CHECK_PENDING)
        return;
    replay_score(&review->replay, &review->score, progress);
    review->play_check = review->score == NO_SCORE ? PLAY_CHECK_FAILS : PLAY_CHECK_WINS;
}
