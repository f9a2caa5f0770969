#include "screens/play/hint.h"

#include "base/language.h"
#include "tasks/search_task.h"

void hint_ask(struct hint *hint, struct match *match, struct scene *scene, struct tasks *tasks,
              milliseconds now)
{
    struct search_work work = {.most_positions = HINT_POSITIONS, .finds_undos = true};
    task_drop(&hint->search);
    match_prepare_for_hint(match);
    if (session_copy(&work.session, &match->session)) {
        work.level = level_share(match->level);
        work.cache = hint->cache;
        *hint = (struct hint){task_start(tasks, &search_task, &work), now};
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

/* Says that the position cannot be won, and how many moves to undo. */
static void show_dead_end(const struct search_result *result, struct scene *scene)
{
    long undos = (long)result->undos;
    if (result->earlier_verdict == VERDICT_WON && undos == 1)
        scene_show_message(scene, &colour_bad,
                           _("This can no longer be won. Undo once to get back."));
    else if (result->earlier_verdict == VERDICT_WON)
        scene_show_message(scene, &colour_bad,
                           ngettext("This can no longer be won. Undo %ld time to get back.",
                                    "This can no longer be won. Undo %ld times to get back.",
                                    (unsigned long)undos),
                           undos);
    else if (result->earlier_verdict == VERDICT_UNKNOWN)
        scene_show_message(scene, &colour_bad,
                           ngettext("This can no longer be won. Undo at least %ld time.",
                                    "This can no longer be won. Undo at least %ld times.",
                                    (unsigned long)undos),
                           undos);
    else
        scene_show_message(scene, &colour_bad, _("This level cannot be won, even from its start."));
}

static void show_result(const struct search_result *result, struct match *match,
                        struct scene *scene)
{
    if (result->verdict == VERDICT_UNKNOWN) {
        scene_show_message(scene, &colour_note, _("I don't know: there are too many ways to try."));
        return;
    }
    if (result->verdict == VERDICT_WON)
        match->level->game->view->show_hint(scene, &result->solution);
    else
        show_dead_end(result, scene);
    match_mark_hinted(match);
}

bool hint_update(struct hint *hint, struct match *match, struct scene *scene, milliseconds limit,
                 milliseconds now, struct poll_set *wait)
{
    struct search_work *work = task_result(hint->search);
    if (work) {
        show_result(&work->search_result, match, scene);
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
