#include "ui/adviser.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/thread.h"

/* Several times what the hardest position of the standard peg board needs. */
enum { MOST_POSITIONS = 6000000 };

struct adviser {
    pthread_t thread;
    bool running; /* not yet joined; until then the members below the flags are the thread's */
    struct progress progress;
    atomic_bool finished;
    struct session session;
    struct solver_cache cache;
    struct advice advice;
};

static void *think(void *context)
{
    struct adviser *adviser = context;
    struct budget budget = {MOST_POSITIONS, &adviser->progress};
    adviser->advice = advise(&adviser->session, &adviser->cache, &budget);
    atomic_store(&adviser->finished, true);
    return NULL;
}

void adviser_cancel(struct adviser *adviser)
{
    if (adviser)
        atomic_store(&adviser->progress.cancelled, true);
}

static void stop(struct adviser *adviser)
{
    adviser_cancel(adviser);
    if (adviser->running)
        pthread_join(adviser->thread, NULL);
    adviser->running = false;
}

static void forget_question(struct adviser *adviser)
{
    stop(adviser);
    session_free(&adviser->session);
    play_free(&adviser->advice.way);
}

bool adviser_ask(struct adviser **adviser, const struct session *session)
{
    struct adviser *own = *adviser = *adviser ? *adviser : calloc(1, sizeof *own);
    if (own) {
        forget_question(own);
        atomic_store(&own->progress.cancelled, false);
        atomic_store(&own->finished, false);
        own->running = session_start(&own->session, session->level) &&
                       session_replay(&own->session, &session->play, NULL) &&
                       thread_start(&own->thread, think, own);
    }
    return own && own->running;
}

bool adviser_is_thinking(const struct adviser *adviser)
{
    return adviser && adviser->running && !atomic_load(&adviser->progress.cancelled);
}

const struct advice *adviser_collect(struct adviser *adviser)
{
    if (!adviser_is_thinking(adviser) || !atomic_load(&adviser->finished))
        return NULL;
    stop(adviser);
    return &adviser->advice;
}

void adviser_free(struct adviser *adviser)
{
    if (!adviser)
        return;
    forget_question(adviser);
    solver_cache_free(&adviser->cache);
    free(adviser);
}
