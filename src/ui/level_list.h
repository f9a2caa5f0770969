/* The screen with one game's levels, the player's progress in them, and its unfinished games. */
#ifndef UI_LEVEL_LIST_H
#define UI_LEVEL_LIST_H

#include "store/own_levels.h"
#include "store/records.h"
#include "store/saves.h"
#include "widgets/preview.h"

struct ui;

enum list_kind {
    LIST_SAVE,
    LIST_LEVEL,
    LIST_ARCADE,
    LIST_DAILY,
    LIST_ENDLESS,
    LIST_OWN,
    LIST_NEW,
    LIST_BACKUP,
};

struct list_entry {
    enum list_kind kind;
    struct save save; /* a level's demo is its replay */
    /* For LIST_LEVEL, and the first two also for LIST_OWN. */
    double par;
    struct record best;
    const struct shipped *shipped;
    int number;

    /* For LIST_OWN. */
    struct buffer path;
    struct buffer trouble; /* what is wrong with the file, if anything */
    struct buffer excerpt; /* and where */
    bool unsaved;
};

static inline bool list_entry_has_play(const struct list_entry *entry)
{
    return entry->kind != LIST_ARCADE && entry->save.replay.play.length > 0;
}

struct level_list {
    struct list_entry *entries;
    size_t capacity;
    int count;
    bool failed; /* some were left out, for lack of memory */
    int chosen;
    int first_shown;
    int typed; /* the digits of a level's number, so far */
    milliseconds typed_time;
    struct preview preview;
    struct rectangle area; /* as last drawn, to place a click */
};

extern const struct screen level_list_screen;

/* Whatever was open ends. NULL for `game` is the one chosen in the menu. */
void level_list_open(struct ui *ui, const struct game *game);
void list_entry_free(struct list_entry *entry);
void level_list_free(struct level_list *list);

/* Chooses one of the player's own levels, if it is there. */
void level_list_choose_file(struct level_list *list, const struct path *path);

/* Chooses a shipped level or, for NULL, the daily one. */
void level_list_choose_level(struct level_list *list, const struct shipped *shipped);

bool level_list_has_leaderboard(const struct ui *ui, const struct list_entry *entry);
bool level_list_may_edit(const struct ui *ui, const struct list_entry *entry);

/* In level_list_fill.c. */
bool level_list_fill(struct ui *ui, struct error *error);
/* In level_list_view.c. */
void level_list_draw(struct ui *ui, struct canvas *canvas);

#endif
