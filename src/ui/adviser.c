#include "ui/adviser.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/thread.h"
#include "core/advice.h"

/* Several times what the hardest position of the standard peg board needs. */
enum { MOST_POSITIONS = 6000000 };

struct adviser {
    pthread_t thread;
    bool running; /* not yet joined; until then the members below the flags are the thread's */
    atomic_bool cancelled;
    atomic_bool finished;
    struct session session;
    struct lore lore;
    struct advice advice;
};

static bool is_wanted(void *context, long spent)
{
    (void)spent;
    return !atomic_load(&((struct adviser *)context)->cancelled);
}

static void *think(void *context)
{
    struct adviser *adviser = context;
    struct budget budget = {MOST_POSITIONS, is_wanted, adviser};
    adviser->advice = advise(&adviser->session, &adviser->lore, &budget);
    atomic_store(&adviser->finished, true);
    return NULL;
}

void adviser_cancel(struct adviser *adviser)
{
    if (adviser)
        atomic_store(&adviser->cancelled, true);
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

void adviser_ask(struct adviser **adviser, const struct session *session, struct scene *scene)
{
    struct adviser *own = *adviser = *adviser ? *adviser : calloc(1, sizeof *own);
    if (own) {
        forget_question(own);
        atomic_store(&own->cancelled, false);
        atomic_store(&own->finished, false);
        own->running = session_start(&own->session, session->level) &&
                       session_replay(&own->session, &session->play) &&
                       thread_start(&own->thread, think, own);
    }
    if (own && own->running)
        scene_say(scene, &colour_note, "Thinking. Any key stops that.");
    else
        scene_say(scene, &colour_bad, "No hint: out of memory.");
}

bool adviser_is_thinking(const struct adviser *adviser)
{
    return adviser && adviser->running && !atomic_load(&adviser->cancelled);
}

static void tell_of_dead_end(const struct advice *advice, struct scene *scene)
{
    long undos = (long)advice->undos;
    if (advice->earlier == VERDICT_WON)
        scene_say(scene, &colour_bad, "This can no longer be won. Undo %ld time%s to get back.",
                  undos, text_plural(undos));
    else if (advice->earlier == VERDICT_UNKNOWN)
        scene_say(scene, &colour_bad, "This can no longer be won. Undo at least %ld time%s.", undos,
                  text_plural(undos));
    else
        scene_say(scene, &colour_bad, "This level cannot be won, even from its start.");
}

bool adviser_collect(struct adviser *adviser, struct scene *scene, bool *helped)
{
    if (!adviser_is_thinking(adviser) || !atomic_load(&adviser->finished))
        return false;
    stop(adviser);
    *helped = adviser->advice.verdict != VERDICT_UNKNOWN;
    if (adviser->advice.verdict == VERDICT_WON)
        scene->level->game->view->advise(scene, &adviser->advice.way);
    else if (adviser->advice.verdict == VERDICT_UNWINNABLE)
        tell_of_dead_end(&adviser->advice, scene);
    else
        scene_say(scene, &colour_note, "I don't know: there are too many ways to try.");
    return true;
}

void adviser_free(struct adviser *adviser)
{
    if (!adviser)
        return;
    forget_question(adviser);
    lore_free(&adviser->lore);
    free(adviser);
}
