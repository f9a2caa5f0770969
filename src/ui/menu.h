/* The two screens on which the player chooses: a game, and then one of its levels. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/keyboard.h"
#include "ui/preview.h"
#include "ui/widgets.h"

struct ui;

struct menu {
    int game;
    bool helping;
    struct preview preview;
    struct rectangle list; /* as last drawn, to place a click */

    /* The level list. Its last entry is the arcade run, if the game has one. */
    struct level **levels;
    int level_count;
    int entry;
    int first_shown;
    int typed; /* the digits of a level's number, so far */
    milliseconds typed_time;
};

extern const struct screen menu_screen;
extern const struct screen level_list_screen;

/* Opens the list of games on `game`, or on the first for NULL. Any match ends. */
void menu_open(struct ui *ui, const struct game *game);
void level_list_open(struct ui *ui);
void level_list_free(struct menu *menu);
void menu_free(struct menu *menu);

/* For both screens. */
const struct game *menu_game(const struct ui *ui);
struct rectangle menu_page(const struct canvas *canvas);
void menu_draw_preview(struct ui *ui, struct canvas *canvas, struct rectangle area);

/* Moves a choice among `count` by an arrow or a paging key. False for any other key. */
bool menu_move(int *choice, int count, key_code key);

/* Handles the help that covers a menu. True if the stroke needs nothing more. */
bool menu_filter_stroke(struct ui *ui, const struct stroke *stroke);

#endif
