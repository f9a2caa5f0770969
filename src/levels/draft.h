/*
 * A level while it is being made. Unlike a level it may break its game's rules, and it keeps the
 * author's comments where they stood. What lies between `game:` and `map:` stays as it was typed.
 */
#ifndef LEVELS_DRAFT_H
#define LEVELS_DRAFT_H

#include "core/level.h"
#include "core/play.h"

/* A comment among the rows of the map. */
struct remark {
    int row;              /* that it stands above */
    size_t start, length; /* in `remark_text` */
};

struct draft {
    const struct game *game;
    struct buffer head; /* whole lines */
    struct map map;     /* without its places */
    struct strangers strangers;
    struct remark *remarks;
    size_t remark_count, remark_capacity;
    struct buffer remark_text;
    struct buffer play; /* all that follows the map, with its `play:` */
};

/* There is nothing to free after a failure, which comes only of what the editor could not show. */
bool draft_read(struct draft *draft, const struct game *const *games, const char *bytes,
                size_t size, struct error *error);
/* A lack of memory in any change shows here, as a failure of `text`. */
void draft_write(const struct draft *draft, struct buffer *text);
void draft_free(struct draft *draft);

/* Finds the cell that stands at a place of the written text. */
bool draft_locate(const struct draft *draft, struct place place, int *column, int *row);

/* Takes the next setting from `*head`, which starts as the whole of a draft's head. */
bool draft_next_setting(struct span *head, struct span *name, struct span *value);
/* Empty if there is no such setting. It lasts until the head is changed. */
struct span draft_setting(const struct draft *draft, const char *name);
/* An empty value removes the setting. */
void draft_set(struct draft *draft, const char *name, const char *value);

/* An empty play removes the one before. */
void draft_set_play(struct draft *draft, const struct play *play);
/* Turns the play into comments. */
void draft_retire_play(struct draft *draft);

#endif
