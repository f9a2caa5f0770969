/*
 * The first screen of a visit to a host. It asks a newcomer for a name, and is not seen otherwise.
 * Then it leads to the game that was cut off, or to whatever was asked for.
 */
#ifndef SCREENS_WELCOME_H
#define SCREENS_WELCOME_H

#include "host/host.h"
#include "ui/screen.h"

struct welcome_setup {
    struct host *host; /* gets the visitor's name; or loses their id, if they become a guest */
    struct store *store;
    const struct bindings *bindings;
    /* What the visitor asked for. To play without a level, any unfinished game of its kind will do.
     */
    enum destination then;
    struct level_id level;
    struct visit_id player;
};

extern const struct screen_type welcome_screen;

struct screen *welcome_screen_new(struct welcome_setup setup);

#endif
