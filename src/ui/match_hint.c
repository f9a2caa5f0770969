#include "ui/match_hint.h"

void match_ask_hint(struct match *match, milliseconds now)
{
    /* A lost board's card would cover the answer. */
    match->phase = PHASE_RUNNING;
    match->asked_time = now;
    if (adviser_ask(&match->adviser, &match->session))
        scene_say(&match->scene, &colour_note, "Thinking. Any key stops that.");
    else
        scene_say(&match->scene, &colour_bad, "No hint: out of memory.");
}

void match_stop_hint(struct match *match)
{
    if (adviser_is_thinking(match->adviser))
        scene_hush(&match->scene);
    adviser_cancel(match->adviser);
}

static void tell_of_dead_end(const struct advice *advice, struct scene *scene)
{
    long undos = (long)advice->undos;
    if (advice->earlier == VERDICT_WON && undos == 1)
        scene_say(scene, &colour_bad, "This can no longer be won. Undo once to get back.");
    else if (advice->earlier == VERDICT_WON)
        scene_say(scene, &colour_bad, "This can no longer be won. Undo %ld times to get back.",
                  undos);
    else if (advice->earlier == VERDICT_UNKNOWN)
        scene_say(scene, &colour_bad, "This can no longer be won. Undo at least %ld time%s.", undos,
                  text_plural(undos));
    else
        scene_say(scene, &colour_bad, "This level cannot be won, even from its start.");
}

bool match_collect_hint(struct ui *ui, milliseconds now)
{
    struct match *match = &ui->match;
    const struct advice *advice = adviser_collect(match->adviser);
    if (ui->host && adviser_is_thinking(match->adviser) &&
        (double)(now - match->asked_time) >= 1000 * ui->host->limits.solver_seconds) {
        /* A long search is also a large one, and its memory is wanted by others. */
        adviser_free(match->adviser);
        match->adviser = NULL;
        scene_say(&match->scene, &colour_note, "No hint: this arcade allows %g s of thinking.",
                  ui->host->limits.solver_seconds);
        return true;
    }
    if (!advice)
        return false;
    if (advice->verdict == VERDICT_UNKNOWN) {
        scene_say(&match->scene, &colour_note, "I don't know: there are too many ways to try.");
        return true;
    }
    if (advice->verdict == VERDICT_WON)
        match->level->game->view->advise(&match->scene, &advice->way);
    else
        tell_of_dead_end(advice, &match->scene);
    match->notes.assistance |= ASSISTED_BY_HINT;
    match->unsaved |= match->session.moves > 0;
    return true;
}
