/*
 * A draft: a level as the editor holds it while it is being made. Unlike a loaded level it can be
 * changed, and it may break its game's rules. It keeps the author's comments where they stood, and
 * everything above the `map:` line stays as it was typed, except for the spaces around each line.
 */
#ifndef DRAFT_DRAFT_H
#define DRAFT_DRAFT_H

#include "core/level.h"
#include "core/play.h"

/* A comment line among the rows of the map. */
struct map_comment {
    int row;              /* the row that it stands above; `map.rows` if it is below the last */
    size_t start, length; /* its bytes in the draft's `comment_text`, with the newline */
};

/* A level that is being edited. It owns all its parts but `game`. */
struct draft {
    const struct game *game;
    struct buffer head; /* the lines above `map:`, which hold the settings */
    struct map map;     /* its `row_places` and `heading` go stale; use draft_locate */
    /* The characters in the map that are no symbol of the game. Such a cell holds its index + 1. */
    struct unknown_symbols unknown_symbols;
    struct map_comment *comments; /* in order from the top */
    size_t comment_count, comment_capacity;
    struct buffer comment_text;
    struct buffer play; /* the text from `play:` on, or the comments that have replaced it */
};

/*
 * Reads the text of a level file into `draft`. It accepts an invalid level, as long as its game
 * is one of `games`, which ends with NULL, and map_read_cells accepts its map. It adds the `game`
 * and `format` settings where they are implied. Returns false, with `error` set and nothing to
 * free, if the text cannot be shown or memory runs out.
 */
bool draft_read(struct draft *draft, const struct game *const *games, const char *bytes,
                size_t size, struct error *error);

/*
 * Appends the draft to `text` as a level file. If an earlier change to the draft's settings or
 * `play:` section ran out of memory, this sets `text->failed`.
 */
void draft_write(const struct draft *draft, struct buffer *text);

/* Frees what the draft owns, and zeroes it. */
void draft_free(struct draft *draft);

/*
 * Converts a line and column of draft_write's text, such as those of an error, to a cell of the
 * map. A comment among the rows gives the row below it. Returns false if that place is outside the
 * map, but overwrites `*column` and `*row` even then.
 */
bool draft_locate(const struct draft *draft, struct text_place place, int *column, int *row);

/*
 * Iterates over the settings. `*head` starts as the whole of a draft's `head`, and each call moves
 * it past one setting, whose name and value it stores. Returns false when none is left.
 */
bool draft_next_setting(struct span *head, struct span *name, struct span *value);

/* Returns a setting's value, or an empty span if it is absent. It is valid until draft_set. */
struct span draft_setting(const struct draft *draft, const char *name);

/*
 * Changes or adds a setting. An empty `value` removes it. If memory runs out, the settings are
 * damaged and draft_write reports it.
 */
void draft_set(struct draft *draft, const char *name, const char *value);

/*
 * Replaces the `play:` section (the recorded list of inputs), and keeps its comments. An empty
 * `play` removes the section.
 */
void draft_set_play(struct draft *draft, const struct play *play);

/* Turns the `play:` section into comments, so that it stays in the file but is not read. */
void draft_comment_out_play(struct draft *draft);

#endif
