/* Opens what the command line names. These report their own trouble, and then return false. */
#ifndef COMMANDS_SOURCE_H
#define COMMANDS_SOURCE_H

#include "commands/arguments.h"
#include "levels/level_choice.h"
#include "store/store.h"

/* One level, or a pack of them. */
struct source {
    const char *name;
    const struct pack *pack;   /* unless it is one level by itself */
    struct level_choice level; /* unless it is a whole pack */
    struct error error;        /* of source_parse */
};

/* Knows only the ids of games, and of shipped and daily levels; false, with no report, for others.
 */
bool source_find_id(struct source *source, const char *name);

/* `name` may also be "-", a file, FILE#3 or a folder. The second takes no game, and the third only
 * one level. */
bool source_find(struct source *source, const char *name);
bool source_find_levels(struct source *source, const char *name);
bool source_find_level(struct source *source, const char *name);

static inline bool source_is_pack(const struct source *source)
{
    return source->pack && !source->level.ref.pack;
}

static inline bool source_is_file(const struct source *source)
{
    return source->level.ref.pack && source->level.ref.pack->kind != PACK_SHIPPED;
}

struct source source_of_pack_level(const struct pack *pack, int index);

/* Reads the level or makes it. That can take long, and reports nothing. */
bool source_parse(struct source *source, bool with_play, struct replay *replay,
                  struct progress *progress);
void source_report(const struct source *source); /* why source_parse failed */

/* The same, with the report. The second insists on a play. There is nothing to free after a
 * failure. */
bool source_open(struct source *source, bool with_play, struct replay *replay);
bool source_open_play(struct replay *replay, const char *name);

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
