/* The first screen: the games, and the latest unfinished one. Also what all lists share. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "input/keyboard.h"
#include "store/saves.h"
#include "widgets/card.h"
#include "widgets/preview.h"

struct ui;

struct menu {
    int game;
    struct save save;
    bool on_save; /* that is the choice, not `game` */
    bool helping;
    struct replay demo;
    struct preview preview;
    struct rectangle list; /* as last drawn, to place a click */
};

extern const struct screen menu_screen;

/* Opens on `game` or, for NULL, on the offer to continue. Whatever was open ends. */
void menu_open(struct ui *ui, const struct game *game);
void menu_free(struct menu *menu);

const struct game *menu_game(const struct ui *ui);
/* NULL changes nothing. */
void menu_choose_game(struct ui *ui, const struct game *game);
struct rectangle menu_page(const struct canvas *canvas);

/* The direction of a key in a menu, or 0. */
input_bits key_direction(key_code key);

/* Moves a choice among `count` by an arrow or a paging key. False for any other key. */
bool menu_move(int *choice, int count, key_code key);

/* Whether a key leaves a list for the screen before it. */
bool menu_goes_back(const struct ui *ui, key_code key);
/* The first of `shown` entries to show, so that `choice` is among them. */
int menu_scroll(int first, int choice, int shown, int count);

/* Handles the help that covers a menu. True if the stroke needs nothing more. */
bool menu_filter_stroke(struct ui *ui, const struct stroke *stroke);

#endif
