/*
 * The state of the interactive program: the settings, the player's files and the stack of open
 * screens. app/loop.h drives it from a terminal, and app/routes.h hands each screen the parts that
 * it uses.
 *
 * The program runs either on the player's own machine or on a host, which is an arcade that
 * visitors reach over SSH. All that differs between the two is in struct app_options.
 */
#ifndef APP_APP_H
#define APP_APP_H

#include "host/host.h"
#include "screens/key_test.h"
#include "ui/ui.h"

/* What the program offers and allows, which differs between local use and a visit to a host. */
struct app_options {
    struct host *host;         /* the arcade being visited; NULL in local use */
    bool offers_editor;        /* the level editor can be opened */
    bool saves_pictures;       /* a key saves a picture of the screen to a file */
    bool can_suspend;          /* Ctrl-Z stops the process */
    milliseconds hint_limit;   /* how long the search for a hint may take, or NEVER */
    milliseconds idle_limit;   /* the program quits after this long without a key; 0 for never */
    int max_columns, max_rows; /* the most of a large terminal that is used */
};

/* The options on the player's own machine: everything is offered, and nothing is limited. */
extern const struct app_options local_app_options;

/* Returns the options of a visit to `host`, with its limits. `host` must outlive them. */
struct app_options app_options_of_host(struct host *host);

/* Everything that the screens share. */
struct app {
    /* The caller sets the members of this group before app_open, and zeroes the others. */
    const struct level_library *library;
    struct store *store; /* for the player's files; see app_player_store */
    struct app_options options;
    int (*today)(void); /* returns the date, as wall_clock_today does; tests put in their own */
    struct settings settings;

    struct connection connection; /* what the loop has measured, for the key test to show */
    int stored_repeat_delay;      /* the keyboard's delay as loaded at the start, in milliseconds */
    const struct pack *given_pack; /* the pack named on the command line, or NULL */
    struct buffer exit_text;       /* printed on standard output after the terminal is restored */
    struct presence presence;      /* for watching and racing; open only if `ui.presence` is set */
    struct ui ui;                  /* the open screens, and the keyboard */
};

/*
 * Opens the screen that `first` leads to, and frees what `first` owns in any case. On a host it
 * also joins the lobby; a failure to join only warns the visitor. Returns false on failure, with
 * errno set and nothing to close.
 */
bool app_open(struct app *app, struct navigation *first);

/*
 * Stores the keyboard's repeat delay if it has changed noticeably, closes all screens, and frees
 * the app's memory. The store stays open.
 */
void app_close(struct app *app);

/*
 * Returns the store of the player's files. Returns NULL for a guest, who is a host's visitor
 * without an SSH key, and of whom nothing is kept.
 */
struct store *app_player_store(const struct app *app);

#endif
