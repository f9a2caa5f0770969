#include "draft/review.h"

#include "core/notation.h"
#include "core/score.h"
#include "core/session.h"

struct review review_read(const struct game *const *games, const struct buffer *text,
                          struct progress *progress)
{
    struct review review = {.score = NO_SCORE};
    struct replay *replay = &review.replay;
    replay->level = level_read(games, buffer_text(text), text->length, &review.problem);
    if (replay->level && !session_check_start(replay->level, &review.problem))
        replay_free(replay);
    if (!replay->level)
        return review;
    if (!play_read(&replay->play, replay->level, &review.problem, progress)) {
        play_free(&replay->play);
        /* A mistake in the play always has a place. */
        review.play_check = review.problem.place.line ? PLAY_CHECK_ILLEGAL : PLAY_CHECK_STOPPED;
    } else if (replay->play.length > 0) {
        review.play_check = PLAY_CHECK_PENDING;
    }
    return review;
}

void review_run_play(struct review *review, struct progress *progress)
{
    if (review->play_check != PLAY_CHECK_PENDING ||
        !replay_score(&review->replay, &review->score, progress))
        return;
    review->play_check = review->score == NO_SCORE ? PLAY_CHECK_FAILS : PLAY_CHECK_WINS;
}
