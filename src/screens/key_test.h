/* The screen of `shadechase keys`: what was found out about the terminal, and the keys, live. */
#ifndef SCREENS_KEY_TEST_H
#define SCREENS_KEY_TEST_H

#include "input/lag.h"
#include "store/settings.h"
#include "ui/screen.h"

/* What has been found out about the terminal and the link. */
struct connection {
    const char *terminal_type;
    int round_trip;   /* in milliseconds; negative until the terminal has answered */
    int rate;         /* in bytes a second; 0 if too fast to tell */
    bool win32_input; /* keys come in win32-input-mode */
};

struct key_test_setup {
    const struct game *game; /* whose keys stand for those of all */
    struct settings *settings;
    const struct keyboard *keyboard;
    const struct connection *connection;
    const struct lag *lag;
};

struct screen *key_test_screen_new(struct key_test_setup setup);

#endif
