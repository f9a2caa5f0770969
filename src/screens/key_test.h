/*
 * The screen of `shadechase keys`. It shows what has been detected about the terminal and the
 * connection, and each key event as it arrives.
 */
#ifndef SCREENS_KEY_TEST_H
#define SCREENS_KEY_TEST_H

#include "input/lag.h"
#include "store/settings.h"
#include "ui/screen.h"

/* What has been detected about the terminal and the connection to it. */
struct connection {
    const char *terminal_type; /* its terminfo name */
    int round_trip;            /* in milliseconds; negative until the terminal has answered */
    int rate;                  /* in bytes a second; 0 if too fast to measure */
    bool win32_input; /* keys arrive in win32-input-mode, the protocol of Windows Terminal */
};

/* What the screen needs from the application. All pointers are borrowed. */
struct key_test_setup {
    const struct game *game; /* its controls stand in for those of every game */
    struct settings *settings;
    const struct keyboard *keyboard;
    const struct connection *connection;
    const struct lag *lag; /* the delay that real-time games make up for */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *key_test_screen_new(struct key_test_setup setup);

#endif
