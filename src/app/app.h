/* All that the screens of one run of the program share. */
#ifndef APP_APP_H
#define APP_APP_H

#include "host/host.h"
#include "screens/key_test.h"
#include "ui/ui.h"

/* What differs between the player's own machine and a visit to a host. */
struct app_options {
    struct host *host; /* or NULL */
    bool offers_editor;
    bool saves_pictures;
    bool can_suspend;
    milliseconds hint_limit; /* or NEVER */
    milliseconds idle_limit; /* or 0 */
    int max_columns, max_rows;
};

extern const struct app_options own_machine;
struct app_options app_options_of_host(struct host *host);

struct app {
    /* Set these before app_open. */
    const struct level_library *library;
    struct store *store;
    struct app_options options;
    int (*today)(void);
    struct settings settings;

    struct connection connection;
    int stored_repeat_delay;
    const struct pack *given_pack; /* on the command line, or NULL */
    struct buffer last_words;      /* for standard output, once the terminal has been given back */
    struct presence presence;      /* open only if the ui has it */
    struct ui ui;
};

/* Opens the first screen, and frees the answer. If that fails, it sets errno and there is nothing
 * to close. */
bool app_open(struct app *app, struct answer *first);
void app_close(struct app *app);

/* NULL for a host's guest, of whom nothing is kept. */
struct store *app_player_store(const struct app *app);

#endif
