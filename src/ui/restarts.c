#include "ui/restarts.h"

#include <string.h>

#include "core/notation.h"

void restarts_push(struct notes *notes, const struct session *session)
{
    if (session->moves > 0) {
        buffer_format(&notes->restarts, "%s/%u", notes->restarts.length ? " " : "",
                      notes->assistance);
        play_write_words(&session->play, session->level->game, &notes->restarts);
    }
    notes->assistance = 0;
}

bool restarts_pop(struct notes *notes, const struct level *level, struct session *session)
{
    const char *all = buffer_text(&notes->restarts);
    const char *last = strrchr(all, '/');
    if (!last || !ascii_is_digit(last[1]))
        return false;

    struct play play;
    struct error error;
    *session = (struct session){0};
    bool good = play_read_words(&play, level, span_of(last + 2), &error) &&
                session_start(session, level) && session_replay(session, &play);
    play_free(&play);
    if (!good) {
        session_free(session);
        return false;
    }
    notes->assistance = (unsigned)(last[1] - '0');
    buffer_truncate(&notes->restarts, last > all ? (size_t)(last - all) - 1 : 0);
    return true;
}
