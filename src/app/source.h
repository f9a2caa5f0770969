/* Opens what the command line names. These report their own trouble, and then return false. */
#ifndef APP_SOURCE_H
#define APP_SOURCE_H

#include "app/arguments.h"
#include "store/store.h"

/* `name` is a shipped level's id, "-" or a file. There is nothing to free after a failure. */
bool source_open(struct replay *replay, const char *name);
bool source_open_level(struct replay *replay, const char *name); /* ignores any play and notes */
bool source_open_play(struct replay *replay, const char *name);  /* insists on a play */

/* The same in steps, so that a task can do the parsing. That step reports nothing. */
struct source {
    const char *name;
    struct buffer bytes;
    struct error error;
};
bool source_read(struct source *source, const char *name);
bool source_parse(struct source *source, bool with_play, struct replay *replay,
                  struct progress *progress);
void source_report(const struct source *source); /* why source_parse failed */

/* The game with this id, or that of the level with this id; or NULL. It reports nothing. */
const struct game *source_game_named(const char *name);

/* NULL for no id. */
bool source_game(const char *id, const struct game **game);

/* The value of an option such as --size=80x24, or that size if it has none. */
bool source_size(const struct arguments *arguments, enum option_id option, int *columns, int *rows);

/* Leaves `*number` alone if the option is absent. */
bool source_number(const struct arguments *arguments, enum option_id option, double low,
                   double high, double *number);

bool source_open_store(struct store *store);

/* Finishes the store's work, and reports whatever the player has not yet been told. */
void source_close_store(struct store *store);

#endif
