/* Writes the line of JSON that answers a program's line: the state, and all that a player sees. */
#ifndef DRIVE_ANSWER_H
#define DRIVE_ANSWER_H

#include "core/session.h"

/* What an answer tells besides the state. */
struct answer {
    unsigned events;     /* those of all the line's inputs, as in struct outcome */
    const char *refusal; /* untranslated: why the latest refused input did nothing; or NULL */
    const char *error;   /* translated: why the whole line was not carried out; or NULL */
    bool with_level;     /* adds the level's map, settings and actions */
    bool with_plan;      /* adds the level and the play so far, as the text of a level file */
};

/* Appends the answer to `json`, as one line. Running out of memory sets `json->failed`. */
void answer_write(const struct answer *answer, const struct session *session, struct buffer *json);

#endif
