/*
 * What keys mean in menus and lists. Apart from the menu command, the player cannot rebind these.
 */
#ifndef INPUT_MENU_KEYS_H
#define INPUT_MENU_KEYS_H

#include "input/bindings.h"
#include "input/keyboard.h"

/*
 * Returns the direction, such as INPUT_LEFT, of an arrow, of its digit on the keypad, or of w, a, s
 * or d. Returns 0 for any other key.
 */
input_bits key_direction(key_code key);

/* Returns true for the keys that choose the current item: Enter and Space. */
bool key_chooses(key_code key);

/*
 * Returns true for the keys that leave a menu: Esc, Backspace, any key that key_direction takes for
 * left, and the menu command.
 */
bool key_goes_back(const struct bindings *bindings, key_code key);

/*
 * Returns true if a list should act on `stroke`, a classified key event. Where the terminal reports
 * releases, only the keys that move up or down act again while they are held. Elsewhere every
 * repeat acts, since it may be fast typing.
 */
bool stroke_acts_in_list(const struct stroke *stroke);

/*
 * Returns 1 for a key that moves down a list (down, keypad 2, s or j), -1 for one that moves up
 * (up, keypad 8, w or k), and otherwise 0.
 */
int key_step_in_list(key_code key);

#endif
