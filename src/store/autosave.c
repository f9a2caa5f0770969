#include "store/autosave.h"

#include <string.h>

#include "store/saves.h"

/* Half of the five seconds that we promise, which leaves the other half to a slow disk. */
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
    /* A game that has only just begun has no settled tick to save. */
    if (running && match_settled_length(match) == 0)
        return;
    autosave->saved_time = now;
    autosave_now(autosave, match);
}

/* A run keeps its save when a level ends. Any other restart is a new game, which displaces this
 * one. */
static void restart_in_real_time(struct autosave *autosave, struct match *match)
{
    autosave_now(autosave, match);
    if (match_run_goes_on(match)) {
        autosave->unsaved = true;
    } else {
        *autosave = (struct autosave){autosave->store};
        match->notes.save_id[0] = '\0';
    }
}

void autosave_notice(struct autosave *autosave, struct match *match,
                     const struct match_event *event)
{
    const struct session *session = &match->session;
    bool real_time = match->level->game->real_time;
    switch (event->kind) {
    case MATCH_APPLIED:
        /* Refused keys alone are not worth displacing another game for. */
        autosave->unsaved |=
            real_time || autosave->origin.settled || session->moves + session->undone > 0;
        break;
    case MATCH_AMENDED:
        autosave->unsaved = true;
        break;
    case MATCH_HINTED:
        autosave->unsaved |= session->moves > 0;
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

void autosave_move_on(struct autosave *autosave, struct match *match, struct match *next,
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
