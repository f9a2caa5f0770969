/* Finds what the command line names. These report their own trouble. */
#ifndef APP_SOURCE_H
#define APP_SOURCE_H

#include "core/catalogue.h"
#include "core/play.h"

struct source {
    struct level *level;
    const struct shipped *shipped; /* NULL for a file */
    struct play play;
};

/* `name` is a shipped level's id, "-" or a file. There is nothing to free after a failure. */
bool source_open(struct source *source, const char *name, bool with_play);
void source_free(struct source *source);

const struct game *source_game(const char *id);

#endif
