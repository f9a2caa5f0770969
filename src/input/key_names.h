/*
 * The names of keys, as shown to the player and written in the settings; and keys of layouts that
 * are not Latin.
 */
#ifndef INPUT_KEY_NAMES_H
#define INPUT_KEY_NAMES_H

#include <stddef.h>

#include "base/event.h"

/* The name of a key in UTF-8, in a struct so that it can be returned by value. */
struct key_name {
    char text[16];
};

/* Returns the name of `key`, such as "Left", "Space", "Ctrl-A" or "z". */
struct key_name key_name(key_code key);

/* Returns an arrow such as "←" for an arrow key, and the key_name of any other key. */
struct key_name key_symbol(key_code key);

/*
 * Returns the key that `length` bytes of `name` stand for, with ASCII letters in either case.
 * Returns KEY_NONE for an unknown name, and for Ctrl-C, Ctrl-L and Ctrl-Z, which cannot be bound.
 */
key_code key_by_name(const char *name, size_t length);

/* Returns the key that `symbol` stands for, which is an arrow such as "←", or a name. */
key_code key_by_symbol(const char *symbol);

/*
 * For a letter of a Russian, Ukrainian or Greek keyboard, returns the letter in the same place on a
 * QWERTY keyboard, and for a full-width character its ASCII form. Any other key is returned
 * unchanged.
 */
key_code key_in_latin(key_code key);

/* Returns true if `key` is a letter of a script other than Latin. */
bool key_is_of_other_script(key_code key);

#endif
