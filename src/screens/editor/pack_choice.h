/* The editor's box that adds a copy of the level to one of the user's packs, or to a new one. */
#ifndef SCREENS_EDITOR_PACK_CHOICE_H
#define SCREENS_EDITOR_PACK_CHOICE_H

#include "levels/pack.h"
#include "widgets/list.h"
#include "widgets/text_field.h"

struct editor;

/* The state of EDITOR_CHOOSING_PACK. It starts zeroed. */
struct pack_choice {
    struct pack_list packs;  /* the user's packs that are folders */
    struct list rows;        /* one for each of those, and a last one for a new pack */
    struct text_field title; /* of the new pack */
};

/* Reads the user's packs in a task, and then opens the box, if the level is valid. */
void pack_choice_open(struct editor *editor);

/* Handles a key event while the box is open. Typing goes to the title of a new pack. */
void pack_choice_stroke(struct editor *editor, const struct stroke *stroke);

/* Adds a pasted character to the title of a new pack. */
void pack_choice_paste(struct pack_choice *choice, uint32_t character);

/* Draws the box in the middle of `canvas`. */
void pack_choice_draw(struct editor *editor, struct canvas *canvas);

/* Frees what the choice owns, and zeroes it. */
void pack_choice_free(struct pack_choice *choice);

#endif
