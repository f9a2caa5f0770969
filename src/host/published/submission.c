#include "host/published/submission.h"

#include <errno.h>
#include <time.h>

#include "core/score.h"
#include "host/published/shared_plan.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "levels/load.h"
#include "levels/published_packs.h"
#include "search/runner.h"
#include "system/file.h"
#include "system/wall_clock.h"

/* How many inputs are replayed between two looks at the clock. */
enum { INPUTS_PER_CHECK = 32 };

/* The arguments and the result of the job that submission_read runs. */
struct submission_check {
    struct submission *submission;
    const struct game *const *games;
    const struct buffer *text;
    struct error *error;
    bool has_passed;
};

/* Returns the processor time of this thread, which does not depend on how busy the host is. */
static double thread_seconds(void)
{
    struct timespec used = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return time_in_seconds(used);
}

static bool check_size(const struct buffer *text, struct error *error)
{
    if (text->failed)
        return FAIL_MEMORY(error);
    return text->length <= SUBMISSION_MAX_BYTES ||
           FAIL(error, NOWHERE, _("the plan is too large; this arcade takes at most %d KiB"),
                SUBMISSION_MAX_KIBIBYTES);
}

/* Short rows are padded when a map is read, so a small text can stand for a large one. */
static bool check_stored_size(const struct replay *replay, struct error *error)
{
    struct buffer text = {0};
    shared_plan_write(replay->level, shared_plan_words(replay->level), &replay->play, &text);
    bool fits = check_size(&text, error);
    buffer_free(&text);
    return fits;
}

static bool check_length(const struct replay *replay, struct error *error)
{
    if (replay->play.length == 0)
        return FAIL(error, replay->level->map.heading,
                    _("the plan has no play; expected a win after 'play:', which k keeps in the "
                      "editor"));
    return replay->play.length <= SUBMISSION_MAX_INPUTS ||
           FAIL(error, replay->level->plan.play.place,
                _("the play is too long; this arcade takes at most %d inputs"),
                SUBMISSION_MAX_INPUTS);
}

/* Applies the play to `session`, unless thread_seconds passes `deadline` first. */
static bool replay_by(struct session *session, const struct play *play, double deadline,
                      struct error *error, struct progress *progress)
{
    struct play_cursor cursor = {0};
    struct outcome outcome;
    long done = 0;
    for (input_bits input = 0; play_next(play, &cursor, &input); done++) {
        if (!progress_report(progress, done, play->length))
            return FAIL(error, NOWHERE, _("cancelled"));
        if (done % INPUTS_PER_CHECK == 0 && thread_seconds() > deadline)
            return FAIL(error, NOWHERE,
                        _("the play takes too long to replay; this arcade allows %d s"),
                        SUBMISSION_MAX_SECONDS);
        if (!session_apply(session, input, &outcome))
            return FAIL_MEMORY(error);
    }
    return true;
}

static bool check_win(struct submission *submission, double deadline, struct error *error,
                      struct progress *progress)
{
    const struct replay *replay = &submission->replay;
    struct session session;
    bool wins = (session_start(&session, replay->level) || FAIL_MEMORY(error)) &&
                replay_by(&session, &replay->play, deadline, error, progress) &&
                (session.state->status == STATUS_WON ||
                 FAIL(error, replay->level->plan.play.place, _("its play does not win")));
    submission->score = wins ? win_score(&session, &replay->notes) : NO_SCORE;
    session_free(&session);
    return wins;
}

static void run_check(void *work, struct progress *progress)
{
    struct submission_check *check = work;
    struct replay *replay = &check->submission->replay;
    struct error *error = check->error;
    double deadline = thread_seconds() + SUBMISSION_MAX_SECONDS;
    if (!replay_read(replay, check->games, buffer_text(check->text), check->text->length, error,
                     progress))
        return;
    buffer_free(&replay->notes.restarts);
    replay->notes = (struct notes){.assistance = replay->notes.assistance};
    check->has_passed = session_check_start(replay->level, error) && check_length(replay, error) &&
                        check_stored_size(replay, error) &&
                        check_win(check->submission, deadline, error, progress);
}

bool submission_read(struct submission *submission, const struct game *const *games,
                     const struct buffer *text, struct error *error, struct progress *progress)
{
    struct submission_check check = {
        .submission = submission, .games = games, .text = text, .error = error};
    *submission = (struct submission){.score = NO_SCORE};
    if (!check_size(text, error))
        return false;
    error_set(error, NOWHERE, _("cancelled")); /* in which case the job does not run */
    search_run((struct search_job){run_check, &check, progress});
    if (!check.has_passed)
        replay_free(&submission->replay);
    return check.has_passed;
}

static bool identify_published(const struct level_library *library, const struct level *level,
                               struct level_id *id, struct error *error)
{
    struct published_index index = {0};
    uint64_t fingerprint = level_fingerprint(level);
    bool read = published_index_read(&index, library->games, &library->contents->host_folder);
    for (int i = 0; i < index.count && !id->pack; i++) {
        if (index.levels[i].fingerprint == fingerprint)
            *id = published_level_id(library, &index.levels[i]);
    }
    published_index_free(&index);
    return read ||
           FAIL(error, NOWHERE, _("cannot read the published levels: %s"), file_strerror(errno));
}

/* Sets `*id` to `generated` if that is the same as `level`, unless `*id` is known already. */
static bool identify_generated(const struct level_library *library, const struct level *level,
                               struct level_id generated, struct level_id *id, struct error *error,
                               struct progress *progress)
{
    struct replay made;
    if (id->tag != LEVEL_UNKNOWN || generated.tag == LEVEL_UNKNOWN)
        return true;
    if (!level_load(library, generated, LOAD_LEVEL_ONLY, &made, error, progress))
        return false;
    if (level_fingerprint(made.level) == level_fingerprint(level))
        *id = generated;
    replay_free(&made);
    return true;
}

bool submission_identify(const struct level_library *library, const struct level *level, int today,
                         struct level_id *id, struct error *error, struct progress *progress)
{
    struct level_id named = level_id_to_play_again(level);
    *id = NO_LEVEL;
    for (const struct pack *pack = NULL; !id->pack && (pack = library_next_pack(library, pack));)
        *id = level_identify_in_pack(library, pack, level);
    for (const struct pack *pack = library_extra_packs(library); !id->pack && pack->name; pack++)
        *id = level_identify_in_pack(library, pack, level);
    return id->pack || (identify_published(library, level, id, error) &&
                        identify_generated(library, level, named.date < today ? named : NO_LEVEL,
                                           id, error, progress) &&
                        identify_generated(library, level, level_id_daily(level->game, today), id,
                                           error, progress));
}
