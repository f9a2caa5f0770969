/* The screen of `shadechase keys`: what was found out about the terminal, and the keys, live. */
#ifndef UI_KEY_TEST_H
#define UI_KEY_TEST_H

#include "input/controls.h"

struct ui;

enum { KEY_TEST_HISTORY = 8 };

struct key_test {
    struct controls controls;
    input_bits held;
    struct stroke history[KEY_TEST_HISTORY]; /* newest first */
    int history_count;
};

extern const struct screen key_test_screen;

void key_test_open(struct ui *ui);

#endif
