/*
 * What the main menu lists: the latest unfinished (saved) game, and the packs (sets of levels) with
 * the player's progress in each. One task finds that saved game and the packs, and the menu waits
 * for that. A second adds up the progress while the menu is already on the screen.
 */
#ifndef SCREENS_MENU_CONTENTS_H
#define SCREENS_MENU_CONTENTS_H

#include "screens/menu/screen.h"
#include "store/saves.h"
#include "store/totals.h"

/* The player's progress in one pack. */
struct pack_summary {
    struct totals totals; /* how many levels are won, and with which medals */
    /* The pack is the one shipped with a game, and that game's level for today is not yet won. */
    bool daily_not_won;
};

/* The entries of the menu. It owns the save and both arrays, but not the packs themselves. */
struct menu_contents {
    struct menu_setup setup;
    struct saved_game save; /* the latest unfinished game; its level is NULL if there is none */
    struct pack_list packs; /* the shipped packs come first */
    struct pack_summary *summaries; /* one for each pack; NULL until they are known */
};

/* The task that fills in `save` and `packs` of a struct menu_contents, given its `setup`. */
extern const struct task_type menu_contents_task;

/* The task that fills in `summaries` of a struct menu_contents, given its `setup` and `packs`. */
extern const struct task_type pack_summaries_task;

/* Returns the index of the menu's first pack: 1 if "Continue" comes before it, and otherwise 0. */
static inline int menu_first_pack_index(const struct menu_contents *contents)
{
    return contents->save.replay.level != NULL;
}

/*
 * Appends to `contents->packs` each pack of the library whose levels can be named by an id, the
 * shipped packs first. Returns false if memory runs out.
 */
bool menu_contents_add_library_packs(struct menu_contents *contents);

/* Frees what `contents` owns, and zeroes all of it but `setup`. */
void menu_contents_free(struct menu_contents *contents);

#endif
