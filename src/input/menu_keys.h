/* What keys mean in menus and lists. These cannot be bound to others. */
#ifndef INPUT_MENU_KEYS_H
#define INPUT_MENU_KEYS_H

#include "input/bindings.h"
#include "input/keyboard.h"

/* The direction of an arrow or of one of w, a, s and d, or 0. */
input_bits key_direction(key_code key);

bool key_chooses(key_code key);
bool key_goes_back(const struct bindings *bindings, key_code key);

/* Whether a list acts on the stroke. Only the keys that move its choice act again while held. */
bool stroke_acts_in_list(const struct stroke *stroke);

/* 1 for a key that moves down a list, -1 for up, or 0. */
int key_step_in_list(key_code key);

#endif
