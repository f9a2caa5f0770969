/*
 * The screen that tells a returning player of a host (a shared server) what has happened since
 * their last visit (host/news.h). Each item leads somewhere; a lost place leads to a race against
 * the ghost of whoever took it. If there is no news, the screen closes before it is seen.
 */
#ifndef SCREENS_NEWS_H
#define SCREENS_NEWS_H

#include "host/host.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct news_setup {
    const struct host *host; /* whose visitor is a player, and no guest */
    struct store *store;
    const struct bindings *bindings;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
    double last_visit;  /* as for news_gather */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *news_screen_new(struct news_setup setup);

#endif
