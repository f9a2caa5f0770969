/*
 * Draws the page that racers see between heats (the rounds of a race): the results, who is waiting,
 * and a preview of the next level.
 */
#ifndef SCREENS_RACE_PAGE_H
#define SCREENS_RACE_PAGE_H

#include "host/race/race.h"
#include "input/bindings.h"
#include "widgets/preview.h"

/* Everything that the page shows. All pointers are borrowed. */
struct race_page {
    const struct race *race;
    const struct bindings *bindings;
    struct preview *preview; /* the small picture of the race's level */
    int seconds_left;        /* until the start; 0 without a countdown */
};

/* Draws the page with its top bar and key bar. A narrow canvas gets no preview. */
void race_page_draw(const struct race_page *page, struct canvas *canvas);

#endif
