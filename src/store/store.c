/*
 * Locking, signalling and waiting can fail only if they are misused, so their results go unchecked.
 */
#include "store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/thread.h"
#include "system/file.h"

enum { LONGEST_MESSAGE = 2 * PATH_SIZE + 512 };
enum { NANOSECONDS_A_SECOND = 1000000000, NANOSECONDS_A_MILLISECOND = 1000000 };
enum { MOMENT = 20, RETRY_INTERVAL = 3000, SLOW_RETRY_INTERVAL = 60000 }; /* in milliseconds */
enum { QUICK_RETRIES = 100 };

bool store_open(struct store *store, const struct level_library *library)
{
    *store = (struct store){.library = library,
                            .state = path_of_state(),
                            .config = path_of_config(),
                            .data = path_of_data()};
    return pthread_mutex_init(&store->mutex, NULL) == 0 &&
           pthread_cond_init(&store->changed, NULL) == 0 && wake_pipe_open(&store->wake_pipe);
}

void store_tell(struct store *store, const char *format, ...)
{
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&store->mutex);
    buffer_add_printable(&store->messages, text);
    buffer_add_text(&store->messages, "\n");
    pthread_mutex_unlock(&store->mutex);
    wake_pipe_signal(&store->wake_pipe);
}

bool store_is_behind(struct store *store)
{
    pthread_mutex_lock(&store->mutex);
    bool is_behind = store->has_failed;
    pthread_mutex_unlock(&store->mutex);
    return is_behind;
}

void store_take_messages(struct store *store, struct buffer *messages)
{
    if (!store)
        return;
    pthread_mutex_lock(&store->mutex);
    if (store->messages.length > 0)
        buffer_add(messages, store->messages.bytes, store->messages.length);
    buffer_free(&store->messages);
    pthread_mutex_unlock(&store->mutex);
}

static void tell_of_failure(struct store *store, const struct path *path, int reason, bool always)
{
    pthread_mutex_lock(&store->mutex);
    bool first = !store->has_failed;
    store->has_failed = true;
    pthread_mutex_unlock(&store->mutex);
    if (!first && !always)
        return;
    if (path->text[0])
        store_tell(store, _("Cannot save %s: %s. Older files are safe, and play goes on."),
                   path_shown(path).text, file_trouble(reason));
    else
        store_tell(store, _("Cannot save anything, since HOME names no folder. Play goes on."));
}

static void job_free(struct job *job)
{
    buffer_free(&job->text);
    play_free(&job->play);
    free(job);
}

static bool replaces(const struct job *job, const struct job *earlier)
{
    return job->replaceable && earlier->replaceable &&
           strcmp(job->path.text, earlier->path.text) == 0;
}

static void enqueue(struct job **last, struct job *job)
{
    while (*last && ((*last)->next || !replaces(job, *last)))
        last = &(*last)->next;
    if (*last)
        job_free(*last);
    job->next = NULL;
    *last = job;
}

static bool must_wait(const struct store *store, const struct job *job)
{
    for (const struct job *earlier = store->held; earlier != job; earlier = earlier->next) {
        if ((job->follows_game && earlier->game == job->game) ||
            strcmp(earlier->path.text, job->path.text) == 0 ||
            (job->needs.text[0] && strcmp(earlier->path.text, job->needs.text) == 0))
            return true;
    }
    return false;
}

static bool attempt(struct store *store, struct job *job)
{
    int lock = job->path.text[0] && !job->locks_itself ? folder_lock(&job->path, NULL) : -1;
    bool done = (lock >= 0 || job->locks_itself) && job->run(store, job);
    if (!done) {
        job->failure = errno;
        job->hopeless |= job->always_reported || !job->path.text[0];
        tell_of_failure(store, &job->path, errno, job->always_reported);
    }
    folder_unlock(lock);
    return done;
}

static void tell_of_recovery(struct store *store)
{
    pthread_mutex_lock(&store->mutex);
    store->has_failed = false;
    pthread_mutex_unlock(&store->mutex);
    store_tell(store, _("What could not be stored before is stored now."));
}

static void run_held(struct store *store)
{
    bool recovered = false;
    for (struct job **place = &store->held, *job; (job = *place);) {
        if (must_wait(store, job) || (!attempt(store, job) && !job->hopeless)) {
            place = &job->next;
            continue;
        }
        *place = job->next;
        recovered |= job->failure && !job->hopeless;
        job_free(job);
    }
    if (recovered && !store->held)
        tell_of_recovery(store);
}

/* Returns whether the time ran out. */
static bool wait_for_change(struct store *store, long patience)
{
    struct timespec until = {0};
    (void)clock_gettime(CLOCK_REALTIME, &until);
    long nanoseconds = until.tv_nsec + patience % 1000 * NANOSECONDS_A_MILLISECOND;
    until.tv_sec += patience / 1000 + nanoseconds / NANOSECONDS_A_SECOND;
    until.tv_nsec = nanoseconds % NANOSECONDS_A_SECOND;
    return pthread_cond_timedwait(&store->changed, &store->mutex, &until) == ETIMEDOUT;
}

/* Runs the next job, if there is one, after those that are held. The mutex is let go meanwhile. */
static void take_turn(struct store *store)
{
    struct job *job = store->waiting;
    if (job) {
        store->waiting = job->next;
        enqueue(&store->held, job);
    }
    store->working = true;
    pthread_mutex_unlock(&store->mutex);
    run_held(store);
    pthread_mutex_lock(&store->mutex);
    store->working = false;
    pthread_cond_broadcast(&store->changed);
}

static void *work(void *argument)
{
    struct store *store = argument;
    pthread_mutex_lock(&store->mutex);
    for (int retries = 0; store->waiting || !store->closing;
         retries = store->held ? retries + (retries < QUICK_RETRIES) : 0) {
        if (!store->waiting && !store->held)
            pthread_cond_wait(&store->changed, &store->mutex);
        else if (store->waiting ||
                 wait_for_change(store,
                                 retries < QUICK_RETRIES ? RETRY_INTERVAL : SLOW_RETRY_INTERVAL))
            take_turn(store);
    }
    pthread_mutex_unlock(&store->mutex);
    run_held(store);
    return NULL;
}

struct job *job_new(struct store *store, const char *format, ...)
{
    if (!store)
        return NULL;
    struct job *job = calloc(1, sizeof *job);
    if (!job) {
        tell_of_failure(store, &store->state, ENOMEM, false);
        return NULL;
    }
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(name, sizeof name, format, arguments);
    va_end(arguments);
    job->path = store->state;
    path_extend(&job->path, "/%s", name);
    return job;
}

void store_submit(struct store *store, struct job *job)
{
    store->thread_started = store->thread_started || thread_start(&store->thread, work, store);
    /* Without a thread, a moment's stutter is better than a lost game. */
    if (!store->thread_started) {
        enqueue(&store->held, job);
        run_held(store);
        return;
    }
    pthread_mutex_lock(&store->mutex);
    enqueue(&store->waiting, job);
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

bool store_wait(struct store *store, const struct progress *progress)
{
    if (!store)
        return true;
    pthread_mutex_lock(&store->mutex);
    while ((store->waiting || store->working) && !progress_is_cancelled(progress))
        wait_for_change(store, MOMENT);
    pthread_mutex_unlock(&store->mutex);
    return !progress_is_cancelled(progress);
}

void store_close(struct store *store, struct buffer *messages)
{
    pthread_mutex_lock(&store->mutex);
    store->closing = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
    if (store->thread_started)
        pthread_join(store->thread, NULL);
    for (struct job *job; (job = store->held); job_free(job)) {
        store->held = job->next;
        if (job->failure)
            store_tell(store, _("Could not store %s: %s."), path_shown(&job->path).text,
                       file_trouble(job->failure));
    }
    store_take_messages(store, messages);
    wake_pipe_close(&store->wake_pipe);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->mutex);
}
