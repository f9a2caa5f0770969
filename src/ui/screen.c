#include "ui/screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "input/key_names.h"

struct screen *screen_new(const void *initial, size_t size)
{
    struct screen *screen = malloc(size);
    return screen ? memcpy(screen, initial, size) : NULL;
}

void screen_await_started(struct screen *screen, struct task **task,
                          screen_continuation *continuation)
{
    task_drop(&screen->awaited);
    screen->awaited = *task;
    screen->continuation = continuation;
    *task = NULL;
}

void screen_await(struct screen *screen, const struct task_type *type, void *work,
                  screen_continuation *continuation)
{
    struct task *task = task_start(screen->tasks, type, work);
    if (!task)
        warning_set(screen->warning, _("%s failed: there is no memory or no thread for it."),
                    translated(type->label));
    screen_await_started(screen, &task, continuation);
}

struct back_link screen_back_link(const struct screen *screen)
{
    return screen->below ? screen->below->type->back_link : (struct back_link){0};
}

void screen_leave(struct screen *screen)
{
    screen->navigation.to = screen_back_link(screen).label ? GO_BACK : TO_MENU;
}

void screen_add_leaving_keys(const struct screen *screen, struct key_list *keys)
{
    struct back_link link = screen_back_link(screen);
    if (link.key) {
        key_list_add(keys, key_name(link.key).text, translated(link.label));
        key_list_set_priority(keys, KEY_PRIORITY_WAY_BACK);
        return;
    }
    key_list_add_command(keys, COMMAND_MENU, translated(link.label));
    key_list_add_command(keys, COMMAND_QUIT, NULL);
}
