#include "screens/rename.h"

#include <string.h>

#include "host/admin/admin.h"
#include "screen_parts/name_field.h"
#include "widgets/bars.h"
#include "widgets/page.h"

/* The screen's state. */
struct rename_screen {
    struct screen screen;
    struct host *host;
    const struct bindings *bindings;
    struct name_field field;
};

/* The work of the task that changes the name. */
struct renaming {
    struct host host; /* a copy, for the task to change */
    struct typed_name name;
    struct error error;
};

static void run_renaming(void *context, struct progress *progress)
{
    struct renaming *renaming = context;
    (void)progress;
    admin_rename_self(&renaming->host, renaming->name.text, &renaming->error);
}

static const struct task_type renaming_task = {.label = N_("Changing your name"),
                                               .size = sizeof(struct renaming),
                                               .run = run_renaming,
                                               .changes_files = true};

/* Once the name is stored it holds, even if the leaderboards could not be written. */
static void after_renaming(struct screen *screen, void *work)
{
    struct rename_screen *self = (struct rename_screen *)screen;
    const struct renaming *renaming = work;
    if (!renaming)
        return;
    self->field.refusal = renaming->error;
    if (strcmp(renaming->host.name, renaming->name.text) != 0)
        return;
    memcpy(self->host->name, renaming->host.name, sizeof self->host->name);
    screen->navigation.to = GO_BACK;
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct rename_screen *self = (struct rename_screen *)screen;
    (void)result;
    name_field_offer(&self->field, self->host->name);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    text_field_free(&((struct rename_screen *)screen)->field.typed);
}

static void accept_name(struct rename_screen *self)
{
    struct renaming renaming = {*self->host, name_field_name(&self->field)};
    if (strcmp(renaming.name.text, self->host->name) == 0)
        self->screen.navigation.to = GO_BACK;
    else
        screen_await(&self->screen, &renaming_task, &renaming, after_renaming);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct rename_screen *self = (struct rename_screen *)screen;
    if (stroke->kind == STROKE_RELEASE)
        return;
    if (stroke->key == KEY_ENTER)
        accept_name(self);
    else if (stroke->key == KEY_ESCAPE)
        screen->navigation.to = GO_BACK;
    else
        name_field_handle_stroke(&self->field, stroke);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    name_field_handle_event(&((struct rename_screen *)screen)->field, event);
}

static bool takes_all_keys(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct rename_screen *self = (struct rename_screen *)screen;
    struct key_list keys = {self->bindings};
    key_list_add(&keys, "Enter", _("take this name"));
    key_list_add(&keys, "Esc", _("back"));
    struct canvas page =
        canvas_part(canvas, page_area(canvas, key_bar_draw_all(canvas, &keys), PAGE_MAX_COLUMNS));
    name_field_draw(&self->field, _("Your name"),
                    _("Your records and places stay yours.\nA name can be changed once a day."),
                    &page);
}

static const struct screen_type rename_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .takes_all_keys = takes_all_keys,
    .draw = draw,
};

struct screen *rename_screen_new(struct host *host, const struct bindings *bindings)
{
    return screen_new(&(struct rename_screen){{&rename_screen_type}, host, bindings},
                      sizeof(struct rename_screen));
}
