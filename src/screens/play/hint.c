#include "screens/play/hint.h"

#include <string.h>

#include "base/language.h"
#include "input/key_names.h"
#include "tasks/search_task.h"

/* Makes the undos that the message on show offers. Returns false if it is not such an offer. */
static bool take_offer(struct hint *hint, struct match *match, const struct scene *scene)
{
    if (hint->undos == 0 || !scene_has_message(scene) || strcmp(scene->message, hint->offer) != 0)
        return false;
    for (; hint->undos > 0; hint->undos--)
        match_undo(match);
    return true;
}

void hint_ask(struct hint *hint, struct match *match, struct scene *scene, struct tasks *tasks,
              const struct stroke *stroke)
{
    if (take_offer(hint, match, scene))
        return;
    struct search_work work = {.most_positions = HINT_POSITIONS, .finds_undos = true};
    task_drop(&hint->search);
    match_prepare_for_hint(match);
    if (session_copy(&work.session, &match->session)) {
        work.level = level_share(match->level);
        work.cache = hint->cache;
        *hint =
            (struct hint){task_start(tasks, &search_task, &work), stroke->time, .key = stroke->key};
    }
    if (hint->search)
        scene_show_message(scene, &colour_note, _("Thinking. Any key stops that."));
    else
        scene_show_message(scene, &colour_bad, _("No hint: out of memory."));
}

void hint_stop(struct hint *hint, struct scene *scene)
{
    if (hint->search)
        scene_clear_message(scene);
    task_drop(&hint->search);
}

/* Says that the position cannot be won, and offers the undos that lead back from it. */
static void show_dead_end(struct hint *hint, const struct search_result *result,
                          struct scene *scene)
{
    if (result->earlier_verdict == VERDICT_UNWINNABLE) {
        scene_show_message(scene, &colour_bad, _("This level cannot be won, even from its start."));
        return;
    }
    hint->undos = result->undos;
    /* Translators: %s is the hint key. */
    text_format(
        hint->offer, sizeof hint->offer,
        result->earlier_verdict == VERDICT_WON
            ? ngettext("This can no longer be won. Press %s for the %lu undo that leads back.",
                       "This can no longer be won. Press %s for the %lu undos that lead back.",
                       hint->undos)
            : ngettext("This can no longer be won. Press %s for %lu undo; it may take more.",
                       "This can no longer be won. Press %s for %lu undos; it may take more.",
                       hint->undos),
        key_name(hint->key).text, (unsigned long)hint->undos);
    scene_show_message(scene, &colour_bad, "%s", hint->offer);
}

static void show_result(struct hint *hint, const struct search_result *result, struct match *match,
                        struct scene *scene)
{
    if (result->verdict == VERDICT_UNKNOWN) {
        scene_show_message(scene, &colour_note, _("I don't know: there are too many ways to try."));
        return;
    }
    /* The hint's own words take the place of those on its cost. */
    match_mark_hinted(match);
    if (result->verdict == VERDICT_WON)
        match->level->game->view->show_hint(scene, &result->solution);
    else
        show_dead_end(hint, result, scene);
}

bool hint_update(struct hint *hint, struct match *match, struct scene *scene, milliseconds limit,
                 milliseconds now, struct poll_set *wait)
{
    struct search_work *work = task_result(hint->search);
    if (work) {
        show_result(hint, &work->search_result, match, scene);
        hint->cache = work->cache;
        work->cache = (struct solver_cache){0};
        task_drop(&hint->search);
    }
    if (!hint->search)
        return false;
    struct task_status status = task_status(hint->search);
    if (status.is_waiting || hint->was_waiting) {
        hint->start_time = now;
        hint->was_waiting = status.is_waiting;
        scene_show_message(scene, &colour_note, "%s",
                           status.is_waiting
                               ? _("Waiting: other visitors asked first. Any key stops that.")
                               : _("Thinking. Any key stops that."));
        return false;
    }
    if (now - hint->start_time >= limit) {
        task_drop(&hint->search);
        scene_show_message(scene, &colour_note, _("No hint: this arcade allows %g s of thinking."),
                           (double)limit / 1000);
        return true;
    }
    if (status.text[0])
        scene_show_message(scene, &colour_note, "%s (%s)", _("Thinking. Any key stops that."),
                           status.text);
    if (limit != NEVER)
        poll_set_wake_at(wait, hint->start_time + limit);
    return false;
}

void hint_free(struct hint *hint)
{
    task_drop(&hint->search);
    solver_cache_free(&hint->cache);
}
