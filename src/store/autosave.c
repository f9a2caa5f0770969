#include "store/autosave.h"

#include <string.h>

#include "store/daily_hints.h"
#include "store/saves.h"

/*
 * The milliseconds between saves of a running game. At most five seconds of play may be lost, and
 * this leaves half of that time to a slow disk.
 */
enum { SAVE_INTERVAL = 2500 };

void autosave_now(struct autosave *autosave, struct match *match)
{
    bool wanted = autosave->unsaved && match->mode->saves;
    autosave->unsaved = wanted && match_settled_length(match) < match->session.play.length;
    if (wanted && match_is_over(match))
        save_remove(autosave->store, match->level->game, &autosave->origin);
    else if (wanted)
        save_write(autosave->store, &match->session, match_settled_length(match), &match->notes,
                   &autosave->origin);
}

void autosave_when_due(struct autosave *autosave, struct match *match, milliseconds now)
{
    bool running = match->phase == PHASE_RUNNING && match_wants_ticks(match);
    if (!autosave->unsaved || (running && now - autosave->saved_time < SAVE_INTERVAL))
        return;
    /* In a game that has only just begun, every tick may still be rolled back. */
    if (running && match_settled_length(match) == 0)
        return;
    autosave->saved_time = now;
    autosave_now(autosave, match);
}

/*
 * Saves an action game that is about to restart. A run that goes on keeps its save, as does one
 * that pays for the restart. Any other restart begins a new game, whose first save moves this one
 * to the backups.
 */
static void restart_in_real_time(struct autosave *autosave, struct match *match)
{
    autosave_now(autosave, match);
    if (match_run_goes_on(match)) {
        autosave->unsaved = true;
    } else if (!match->mode->charges_second_chances) {
        *autosave = (struct autosave){autosave->store};
        match->notes.save_id[0] = '\0';
    }
}

void autosave_on_event(struct autosave *autosave, struct match *match,
                       const struct match_event *event)
{
    const struct session *session = &match->session;
    bool real_time = match->level->game->real_time;
    if (save_is_second_start(autosave->store, &match->notes))
        match->notes.assistance |= ASSISTED_BY_DEMO;
    switch (event->kind) {
    case MATCH_APPLIED:
        /* A board game in which no move has been made must not replace the save of another. */
        autosave->unsaved |=
            real_time || autosave->origin.was_saved || session->moves + session->undone > 0;
        break;
    case MATCH_AMENDED:
    case MATCH_LIFE_SPENT:
        autosave->unsaved = true;
        break;
    case MATCH_HINTED:
        autosave->unsaved |= session->moves > 0;
        if (match->hints_last)
            daily_hint_store(autosave->store, match->level);
        break;
    case MATCH_RESTARTING:
        if (real_time)
            restart_in_real_time(autosave, match);
        break;
    case MATCH_RESTARTED:
    case MATCH_RESTART_UNDONE:
    case MATCH_RESTART_REDONE:
        autosave->unsaved |= !real_time;
        break;
    default:
        break;
    }
}

void autosave_switch_match(struct autosave *autosave, struct match *match, struct match *next,
                           bool continues_run)
{
    autosave_now(autosave, match);
    if (continues_run) {
        memcpy(next->notes.save_id, match->notes.save_id, sizeof next->notes.save_id);
        autosave->unsaved = true;
    } else {
        *autosave = (struct autosave){autosave->store};
    }
}
