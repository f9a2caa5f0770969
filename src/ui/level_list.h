/* The screen with one game's levels, the player's progress in them, and its unfinished games. */
#ifndef UI_LEVEL_LIST_H
#define UI_LEVEL_LIST_H

#include "store/records.h"
#include "store/saves.h"
#include "ui/preview.h"

struct ui;

enum list_kind { LIST_SAVE, LIST_LEVEL, LIST_ARCADE, LIST_DAILY, LIST_ENDLESS, LIST_BACKUP };

struct list_entry {
    enum list_kind kind;
    struct save save; /* a level's demo is its replay */
    /* For LIST_LEVEL. */
    const struct shipped *shipped;
    int number;
    double par;
    struct record best;
};

static inline bool list_entry_has_play(const struct list_entry *entry)
{
    return entry->kind != LIST_ARCADE && entry->save.replay.level;
}

struct level_list {
    struct list_entry *entries;
    int count;
    int chosen;
    int first_shown;
    int typed; /* the digits of a level's number, so far */
    milliseconds typed_time;
    struct preview preview;
    struct rectangle area; /* as last drawn, to place a click */
};

extern const struct screen level_list_screen;

/* For the game chosen in the menu. */
void level_list_open(struct ui *ui);
void level_list_free(struct level_list *list);

/* In level_list_view.c. */
void level_list_draw(struct ui *ui, struct canvas *canvas);

#endif
