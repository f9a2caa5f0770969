/* The screens that are open, one above another. Only the top one is seen, and going back is a pop.
 */
#ifndef UI_STACK_H
#define UI_STACK_H

#include "ui/screen.h"

struct stack {
    struct screen *top; /* NULL if none is open */
    struct tasks *tasks;
    struct warning *warning;
    struct screen_result result; /* of the screens popped since the last stack_show */
};

/* Takes the screen over. */
void stack_push(struct stack *stack, struct screen *screen);
/* Pops until `screen` is the top; NULL pops them all. */
void stack_pop_to(struct stack *stack, const struct screen *screen);
const struct screen *stack_bottom(const struct stack *stack);

/* Call after any pushes and pops, to tell the screen that has come to the top. */
void stack_show(struct stack *stack);

#endif
