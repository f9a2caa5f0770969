/*
 * The editor's commands on a host: publishing the level, and listing and withdrawing those that the
 * visitor has handed in. A level goes through the same checks as one that comes through `put`.
 */
#ifndef SCREENS_EDITOR_PUBLISHING_H
#define SCREENS_EDITOR_PUBLISHING_H

#include "core/play.h"
#include "input/keyboard.h"
#include "levels/published_index.h"
#include "widgets/list.h"

struct editor;

/* What the editor holds for publishing. It starts zeroed. */
struct editor_publishing {
    struct play own_win;          /* the visitor's latest win without a hint or a replay's help */
    uint64_t own_win_fingerprint; /* the level_fingerprint of what they won */
    struct published_index own_levels; /* those that are listed: theirs, and not withdrawn */
    struct list rows;                  /* of that list, the newest first */
};

/* Returns whether the editor is on a host that takes levels. */
bool editor_can_publish(const struct editor *editor);

/* Copies the visitor's own win of the reviewed level. Returns false if memory runs out. */
bool publishing_keep_own_win(struct editor *editor, const struct play *win);

/*
 * Publishes the level with the visitor's own win in a task, or says why it cannot. It then saves
 * any changes, since the published copy cannot be edited, and goes if it is withdrawn.
 */
void editor_publish(struct editor *editor);

/* Reads the visitor's published levels in a task, and then lists them, if there are any. */
void published_list_open(struct editor *editor);

/* Handles a key event in EDITOR_LISTING_PUBLISHED or EDITOR_ASKING_TO_WITHDRAW. */
void published_list_stroke(struct editor *editor, const struct stroke *stroke);

/* Draws the list, or the question whether to withdraw a level, in the middle of `canvas`. */
void published_list_draw(struct editor *editor, struct canvas *canvas);

/* Frees the win and the list. */
void publishing_free(struct editor_publishing *publishing);

#endif
