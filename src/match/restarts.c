#include "match/restarts.h"

#include <stdlib.h>
#include <string.h>

#include "core/notation.h"

struct undone_restart {
    struct session attempt; /* the one that followed the restart */
    unsigned assistance;    /* what that attempt had used */
    size_t moves_before;    /* the moves in force when the restart was made */
    struct undone_restart *next;
};

void restarts_push(struct notes *notes, const struct session *session)
{
    if (session->moves > 0) {
        buffer_format(&notes->restarts, "%s/%u", notes->restarts.length ? " " : "",
                      notes->assistance);
        play_write_words(&session->play, session->level->game, &notes->restarts);
    }
    notes->assistance = 0;
}

/* Removes the latest attempt from `notes`, and replays it into `session`. False if that fails. */
static bool pop(struct notes *notes, const struct level *level, struct session *session)
{
    const char *all = buffer_text(&notes->restarts);
    const char *last = strrchr(all, '/');
    if (!last || !ascii_is_digit(last[1]))
        return false;

    struct play play;
    struct error error;
    *session = (struct session){0};
    bool good = play_read_words(&play, level, NULL, span_of(last + 2), &error) &&
                session_start(session, level) && session_replay(session, &play, NULL);
    play_free(&play);
    if (!good) {
        session_free(session);
        return false;
    }
    notes->assistance = (unsigned)(last[1] - '0');
    buffer_truncate(&notes->restarts, last > all ? (size_t)(last - all) - 1 : 0);
    return true;
}

bool restarts_undo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next)
{
    unsigned assistance = notes->assistance;
    struct undone_restart *restart = current->moves == 0 ? malloc(sizeof *restart) : NULL;
    if (!restart || !pop(notes, current->level, next)) {
        free(restart);
        return false;
    }
    *restart = (struct undone_restart){.attempt = *current,
                                       .assistance = assistance,
                                       .moves_before = next->moves,
                                       .next = *undone};
    *current = (struct session){0};
    *undone = restart;
    return true;
}

bool restarts_redo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next)
{
    struct undone_restart *restart = *undone;
    if (!restart || restart->moves_before != current->moves)
        return false;
    restarts_push(notes, current);
    notes->assistance = restart->assistance;
    *next = restart->attempt;
    *undone = restart->next;
    free(restart);
    return true;
}

void restarts_free_undone(struct undone_restart **undone)
{
    for (struct undone_restart *restart; (restart = *undone); free(restart)) {
        *undone = restart->next;
        session_free(&restart->attempt);
    }
}
