/* Draws a race between its heats: the results, who is waiting, and the level to come. */
#ifndef SCREENS_RACE_PAGE_H
#define SCREENS_RACE_PAGE_H

#include "host/race/race.h"
#include "input/bindings.h"
#include "widgets/preview.h"

struct race_page {
    const struct race *race;
    const struct bindings *bindings;
    struct preview *preview;
    int seconds_left; /* until the start; 0 without a countdown */
};

void race_page_draw(const struct race_page *page, struct canvas *canvas);

#endif
