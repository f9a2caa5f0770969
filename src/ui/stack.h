/* The stack of open screens. Only the top one is seen, and going back pops it. */
#ifndef UI_STACK_H
#define UI_STACK_H

#include "ui/screen.h"

/* The open screens, which it owns. They are linked through their `below` members. */
struct screen_stack {
    struct screen *top;          /* NULL if none is open */
    struct tasks *tasks;         /* borrowed; given to each screen that is pushed */
    struct warning *warning;     /* borrowed; given to each screen that is pushed */
    struct screen_result result; /* left by the screens popped since the last stack_show */
};

/* Puts a screen from screen_new on top, and takes ownership of it. */
void stack_push(struct screen_stack *stack, struct screen *screen);

/*
 * Closes and frees every screen above `screen`, which must be in the stack. NULL closes them all.
 */
void stack_pop_to(struct screen_stack *stack, const struct screen *screen);

/* Returns the lowest screen, or NULL if none is open. */
const struct screen *stack_bottom(const struct screen_stack *stack);

/*
 * Calls the top screen's `show` hook (if there is one) with the stack's `result`, and then frees
 * and clears that result. Call it once after a series of pushes and pops.
 */
void stack_show(struct screen_stack *stack);

#endif
