/* The command `put`, by which a plan comes into an arcade. */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "commands/host/answers.h"
#include "commands/operands.h"
#include "console/report.h"
#include "core/score.h"
#include "host/published/publish.h"
#include "host/published/sent_plays.h"
#include "system/wall_clock.h"

/* How long a plan may take to arrive. A visit that waits for one holds a seat. */
enum { SENDING_SECONDS = 20 };

/* Reads standard input to its end, or until it is too large. Reports a failure. */
static bool read_plan(struct buffer *text)
{
    milliseconds deadline = clock_now() + SENDING_SECONDS * (milliseconds)1000;
    char block[4096];
    for (ssize_t count = 1; count != 0 && text->length <= SUBMISSION_MAX_BYTES && !text->failed;) {
        milliseconds left = deadline - clock_now();
        int ready = left > 0 ? poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, (int)left) : 0;
        if (ready == 0) {
            report(_("no whole plan came within %d seconds; use 'ssh HOST put <FILE'"),
                   SENDING_SECONDS);
            return false;
        }
        count = ready > 0 ? read(STDIN_FILENO, block, sizeof block) : -1;
        if (count < 0 && errno != EINTR) {
            report(_("cannot read the input: %s"), strerror(errno));
            return false;
        }
        if (count > 0)
            buffer_add(text, block, (size_t)count);
    }
    return true;
}

static void describe_sent_play(struct level_id id, double score, const struct sent_result *result,
                               struct buffer *said)
{
    buffer_format(said, _("Sent in for %s: a win in %s.\n"), level_id_text(id).text,
                  score_text(id.game, score, true).text);
    if (!result->is_best)
        buffer_format(said, _("Your earlier one, in %s, stays.\n"),
                      score_text(id.game, result->best, true).text);
    buffer_format(said, _("You are number %d of %d among the plays sent in.\n"), result->rank,
                  result->player_count);
}

static bool send_play(const struct host *host, struct level_id id,
                      const struct submission *submission, struct buffer *said, struct error *error)
{
    struct replay hosted;
    struct sent_result result;
    struct store store;
    if (!level_load(host->library, id, LOAD_LEVEL_ONLY, &hosted, error, NULL))
        return false;
    bool is_entered = store_open(&store, host->library) || FAIL_MEMORY(error);
    if (is_entered) {
        store.quota = host->limits.disk_megabytes * 1e6;
        is_entered = sent_play_enter(host, &store, hosted.level, submission, &result, error);
        command_close_store(&store);
    }
    if (is_entered)
        describe_sent_play(id, submission->score, &result, said);
    replay_free(&hosted);
    return is_entered;
}

static bool send_level(const struct host *host, const struct submission *submission,
                       struct buffer *said, struct error *error)
{
    struct publication publication;
    if (!publish_level(host, submission, &publication, error, NULL))
        return false;
    buffer_format(said, "%s\n", publication_text(publication).text);
    return true;
}

/* Takes a plan in, and appends to `said` what has become of it. On failure, sets `error`. */
static bool take_plan(const struct host *host, const struct buffer *text, struct buffer *said,
                      struct error *error)
{
    struct submission submission;
    struct level_id id;
    bool taken = submission_read(&submission, host->library->games, text, error, NULL) &&
                 submission_identify(host->library, submission.replay.level, wall_clock_today(),
                                     &id, error, NULL) &&
                 (id.tag == LEVEL_UNKNOWN ? send_level(host, &submission, said, error)
                                          : send_play(host, id, &submission, said, error));
    replay_free(&submission.replay);
    return taken;
}

/* Calls take_plan, prints the answer, and returns the exit status. */
static int take_and_answer(const struct host *host, const struct buffer *text)
{
    struct buffer said = {0};
    struct error error;
    if (text->length == 0 && !text->failed)
        return report(_("nothing came; use 'ssh HOST put <FILE'"));
    if (take_plan(host, text, &said, &error))
        return output_finish(&said);
    if (!error.place.line)
        return report("%s", error.message);
    report_in_file("-", &error);
    report_excerpt(buffer_text(text), text->length, error.place);
    return EXIT_ERROR;
}

int answer_put(const struct host *host, const struct visitor_request *request)
{
    struct buffer text = {0};
    (void)request;
    if (isatty(STDIN_FILENO))
        return report(_("put reads a plan from a file, as in 'ssh HOST put <FILE', without -t"));
    int status = read_plan(&text) ? take_and_answer(host, &text) : EXIT_ERROR;
    buffer_free(&text);
    return status;
}
