#include "ui/errand.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/thread.h"
#include "ui/ui.h"

struct runner {
    const struct ui *ui;
    struct errand errand; /* the thread's, but for its sign, until that is joined */
    pthread_t thread;
    atomic_bool done;
};

/* A key would act on a screen that the player has yet to see. */
static void ignore_stroke(struct ui *ui, const struct stroke *stroke)
{
    (void)ui, (void)stroke;
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct key_list keys_shown = {&ui->settings.bindings};
    text_centre(canvas, canvas->rows / 2 - 1, &colour_note, ui->runner->errand.sign);
    key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

static const struct screen errand_screen = {.stroke = ignore_stroke, .draw = draw};

static void *run(void *context)
{
    struct runner *runner = context;
    runner->errand.work(runner->ui, &runner->errand);
    atomic_store(&runner->done, true);
    return NULL;
}

static void free_results(struct errand *errand)
{
    replay_free(&errand->replay);
    leaderboard_free(&errand->ranking);
}

static void finish(struct ui *ui, struct errand errand)
{
    errand.finish(ui, &errand);
    free_results(&errand);
}

void errand_start(struct ui *ui, struct errand errand)
{
    struct runner *runner = malloc(sizeof *runner);
    if (runner)
        *runner = (struct runner){ui, errand};
    if (runner && thread_start(&runner->thread, run, runner)) {
        ui->runner = runner;
        ui->screen = &errand_screen;
        return;
    }
    /* Without a thread, a pause is better than a refusal. */
    free(runner);
    errand.work(ui, &errand);
    finish(ui, errand);
}

static struct errand join(struct ui *ui)
{
    pthread_join(ui->runner->thread, NULL);
    struct errand errand = ui->runner->errand;
    free(ui->runner);
    ui->runner = NULL;
    return errand;
}

bool errand_collect(struct ui *ui)
{
    bool done = ui->runner && atomic_load(&ui->runner->done);
    if (done)
        finish(ui, join(ui));
    return done;
}

void errand_abandon(struct ui *ui)
{
    if (!ui->runner)
        return;
    struct errand errand = join(ui);
    free_results(&errand);
}
