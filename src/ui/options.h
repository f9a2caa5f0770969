/* The screen on which settings and keys are changed. Each change is stored at once. */
#ifndef UI_OPTIONS_H
#define UI_OPTIONS_H

#include <stdbool.h>

struct ui;

struct options {
    int row;
    int first_shown;
    bool capturing; /* the next key is to be bound, whatever it does now */
    char answer[128];
};

extern const struct screen options_screen;

void options_open(struct ui *ui);

#endif
