#include "ui/stack.h"

#include <stdlib.h>

void stack_push(struct screen_stack *stack, struct screen *screen)
{
    screen->below = stack->top;
    screen->tasks = stack->tasks;
    screen->warning = stack->warning;
    stack->top = screen;
}

void stack_pop_to(struct screen_stack *stack, const struct screen *screen)
{
    while (stack->top != screen) {
        struct screen *top = stack->top;
        task_drop(&top->awaited);
        navigation_free(&top->navigation);
        if (top->type->close)
            top->type->close(top, &stack->result);
        stack->top = top->below;
        free(top);
    }
}

const struct screen *stack_bottom(const struct screen_stack *stack)
{
    const struct screen *screen = stack->top;
    while (screen && screen->below)
        screen = screen->below;
    return screen;
}

void stack_show(struct screen_stack *stack)
{
    if (stack->top && stack->top->type->show)
        stack->top->type->show(stack->top, &stack->result);
    play_free(&stack->result.win);
    stack->result = (struct screen_result){0};
}
