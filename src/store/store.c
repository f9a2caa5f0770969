/*
 * The store's thread and its queues. The calls that lock, signal and wait can fail only if they are
 * misused, so their results are not checked.
 */
#include "store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/thread.h"
#include "system/file.h"

enum { LONGEST_MESSAGE = 2 * PATH_SIZE + 512 };
enum { NANOSECONDS_A_SECOND = 1000000000, NANOSECONDS_A_MILLISECOND = 1000000 };

/* These intervals are in milliseconds. */
enum { CANCEL_CHECK_INTERVAL = 20, RETRY_INTERVAL = 3000, SLOW_RETRY_INTERVAL = 60000 };

/* After this many tries, SLOW_RETRY_INTERVAL takes the place of RETRY_INTERVAL. */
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

void store_add_message(struct store *store, const char *format, ...)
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

bool store_is_retrying(struct store *store)
{
    pthread_mutex_lock(&store->mutex);
    bool is_retrying = store->is_retrying;
    pthread_mutex_unlock(&store->mutex);
    return is_retrying;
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

/*
 * Returns a hash of the path of the folder that holds `file`. With `existing`, it is that of the
 * nearest folder or file on the way there that exists.
 */
static uint64_t folder_hash(const struct path *file, bool existing)
{
    struct path path = *file;
    for (char *slash; (slash = strrchr(path.text, '/'));) {
        *slash = '\0';
        if (!existing || access(path.text, F_OK) == 0)
            break;
    }
    return hash_bytes(HASH_START, path.text, strlen(path.text));
}

/* Remembers a failure to write `path`. Returns whether it is of a new kind. */
static bool remember_failure(struct store *store, const struct path *path, int error_number)
{
    struct store_failure failure = {folder_hash(path, false), folder_hash(path, true),
                                    error_number};
    bool is_told = false;
    bool is_listed = false;
    pthread_mutex_lock(&store->mutex);
    for (int i = 0; i < store->failure_count; i++) {
        const struct store_failure *old = &store->failures[i];
        bool is_alike = old->obstacle == failure.obstacle && old->error_number == error_number;
        is_told |= is_alike;
        is_listed |= is_alike && old->folder == failure.folder;
    }
    if (!is_listed && store->failure_count < STORE_MAX_FAILURES)
        store->failures[store->failure_count++] = failure;
    pthread_mutex_unlock(&store->mutex);
    return !is_told;
}

/* Forgets the failures in the folder that holds `path`. */
static void forget_failures(struct store *store, const struct path *path)
{
    uint64_t folder = folder_hash(path, false);
    pthread_mutex_lock(&store->mutex);
    for (int i = store->failure_count - 1; i >= 0; i--) {
        if (store->failures[i].folder == folder)
            store->failures[i] = store->failures[--store->failure_count];
    }
    pthread_mutex_unlock(&store->mutex);
}

static void report_failure(struct store *store, const struct path *path, int error_number)
{
    if (path->text[0])
        store_add_message(store, _("Cannot save %s: %s. Older files are safe, and play goes on."),
                          path_shown(path).text, file_strerror(error_number));
    else
        store_add_message(store,
                          _("Cannot save anything, since HOME names no folder. Play goes on."));
}

static void report_lack_of_memory(struct store *store, const struct path *path)
{
    if (remember_failure(store, path, ENOMEM))
        report_failure(store, path, ENOMEM);
}

static void job_free(struct store_job *job)
{
    buffer_free(&job->text);
    play_free(&job->play);
    free(job->arguments);
    free(job);
}

static bool replaces(const struct store_job *job, const struct store_job *earlier)
{
    return job->replaceable && earlier->replaceable &&
           strcmp(job->path.text, earlier->path.text) == 0;
}

/* Appends `job` to a list, or puts it in place of the last job there if it replaces that. */
static void enqueue(struct store_job **last, struct store_job *job)
{
    while (*last && ((*last)->next || !replaces(job, *last)))
        last = &(*last)->next;
    if (*last) {
        job->error_number = (*last)->error_number;
        job_free(*last);
    }
    job->next = NULL;
    *last = job;
}

/* Returns whether `job` depends on a job that is before it in the pending list. */
static bool must_wait(const struct store *store, const struct store_job *job)
{
    for (const struct store_job *earlier = store->pending; earlier != job;
         earlier = earlier->next) {
        if ((job->waits_for_game && earlier->game == job->game) ||
            strcmp(earlier->path.text, job->path.text) == 0 ||
            (job->depends_on.text[0] && strcmp(earlier->path.text, job->depends_on.text) == 0))
            return true;
    }
    return false;
}

/* Runs a job under its folder's lock, and reports a failure. Returns whether it succeeded. */
static bool try_job(struct store *store, struct store_job *job)
{
    int lock = job->path.text[0] && !job->locks_itself ? folder_lock(&job->path, NULL) : -1;
    bool done = (lock >= 0 || job->locks_itself) && job->run(store, job);
    int error_number = errno;
    folder_unlock(lock);
    if (done) {
        forget_failures(store, &job->path);
        return true;
    }
    if (job->always_reported ||
        (remember_failure(store, &job->path, error_number) && error_number != job->error_number))
        report_failure(store, &job->path, error_number);
    job->error_number = error_number;
    job->no_retry |= job->always_reported || !job->path.text[0];
    return false;
}

/* Tries each pending job that need not wait, and frees those that are done or not to be retried. */
static void run_pending(struct store *store)
{
    bool recovered = false;
    for (struct store_job **link = &store->pending, *job; (job = *link);) {
        if (must_wait(store, job) || (!try_job(store, job) && !job->no_retry)) {
            link = &job->next;
            continue;
        }
        *link = job->next;
        recovered |= job->error_number && !job->no_retry;
        job_free(job);
    }
    pthread_mutex_lock(&store->mutex);
    store->is_retrying = store->pending != NULL;
    store->has_failed = store->is_retrying || store->failure_count > 0;
    pthread_mutex_unlock(&store->mutex);
    if (recovered && !store->pending)
        store_add_message(store, _("What could not be stored before is stored now."));
}

/* Waits on `changed` for at most `timeout` milliseconds. Returns whether the time ran out. */
static bool wait_for_change(struct store *store, long timeout)
{
    struct timespec until = {0};
    (void)clock_gettime(CLOCK_REALTIME, &until);
    long nanoseconds = until.tv_nsec + timeout % 1000 * NANOSECONDS_A_MILLISECOND;
    until.tv_sec += timeout / 1000 + nanoseconds / NANOSECONDS_A_SECOND;
    until.tv_nsec = nanoseconds % NANOSECONDS_A_SECOND;
    return pthread_cond_timedwait(&store->changed, &store->mutex, &until) == ETIMEDOUT;
}

/*
 * Moves the next queued job, if any, to the pending list, and runs that list. The caller holds the
 * mutex, which is released while the jobs run.
 */
static void run_next(struct store *store)
{
    struct store_job *job = store->queue;
    if (job) {
        store->queue = job->next;
        enqueue(&store->pending, job);
    }
    store->working = true;
    pthread_mutex_unlock(&store->mutex);
    run_pending(store);
    pthread_mutex_lock(&store->mutex);
    store->working = false;
    pthread_cond_broadcast(&store->changed);
}

static void *thread_main(void *argument)
{
    struct store *store = argument;
    pthread_mutex_lock(&store->mutex);
    for (int retries = 0; store->queue || !store->closing;
         retries = store->pending ? retries + (retries < QUICK_RETRIES) : 0) {
        if (!store->queue && !store->pending)
            pthread_cond_wait(&store->changed, &store->mutex);
        else if (store->queue ||
                 wait_for_change(store,
                                 retries < QUICK_RETRIES ? RETRY_INTERVAL : SLOW_RETRY_INTERVAL))
            run_next(store);
    }
    pthread_mutex_unlock(&store->mutex);
    run_pending(store);
    return NULL;
}

struct store_job *store_job_new(struct store *store, const char *format, ...)
{
    if (!store)
        return NULL;
    struct store_job *job = calloc(1, sizeof *job);
    struct path path = store->state;
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(name, sizeof name, format, arguments);
    va_end(arguments);
    path_extend(&path, "/%s", name);
    if (job)
        job->path = path;
    else
        report_lack_of_memory(store, &path);
    return job;
}

void store_submit(struct store *store, struct store_job *job)
{
    store->thread_started =
        store->thread_started || thread_start(&store->thread, thread_main, store);
    /* If no thread can be started, run the job here: a short stall is better than a lost game. */
    if (!store->thread_started) {
        enqueue(&store->pending, job);
        run_pending(store);
        return;
    }
    pthread_mutex_lock(&store->mutex);
    enqueue(&store->queue, job);
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->mutex);
}

void store_submit_with(struct store *store, struct store_job *job, const void *arguments,
                       size_t size)
{
    job->arguments = malloc(size);
    if (!job->arguments) {
        report_lack_of_memory(store, &job->path);
        job_free(job);
        return;
    }
    memcpy(job->arguments, arguments, size);
    store_submit(store, job);
}

bool store_wait(struct store *store, const struct progress *progress)
{
    if (!store)
        return true;
    pthread_mutex_lock(&store->mutex);
    while ((store->queue || store->working) && !progress_is_cancelled(progress))
        wait_for_change(store, CANCEL_CHECK_INTERVAL);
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
    for (struct store_job *job; (job = store->pending); job_free(job)) {
        store->pending = job->next;
        if (job->error_number)
            store_add_message(store, _("Could not store %s: %s."), path_shown(&job->path).text,
                              file_strerror(job->error_number));
    }
    store_take_messages(store, messages);
    wake_pipe_close(&store->wake_pipe);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->mutex);
}
