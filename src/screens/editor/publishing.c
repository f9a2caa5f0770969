#include "screens/editor/publishing.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "core/notation.h"
#include "host/published/publish.h"
#include "host/published/states.h"
#include "input/menu_keys.h"
#include "screens/editor/saving.h"
#include "system/file.h"
#include "widgets/card.h"

enum { BOX_COLUMNS = 70, FRAME_ROWS = 2, STATE_COLUMN = 19, TITLE_COLUMN = 30 };

/* The arguments and the results of the tasks that publish, list and withdraw. */
struct publishing_work {
    const struct host *host;
    int today;
    struct buffer text;             /* the plan to publish */
    struct publication publication; /* what became of it; or the number of the level to withdraw */
    struct published_index own_levels; /* the result of listing */
    bool succeeded;
    struct error error;
};

static void publish(void *context, struct progress *progress)
{
    struct publishing_work *work = context;
    const struct level_library *library = work->host->library;
    struct submission submission;
    struct level_id id;
    work->succeeded =
        submission_read(&submission, library->games, &work->text, &work->error, progress) &&
        submission_identify(library, submission.replay.level, work->today, &id, &work->error,
                            progress) &&
        (id.tag == LEVEL_UNKNOWN ||
         FAIL(&work->error, NOWHERE, _("the arcade has this map already, as %s"),
              level_id_text(id).text)) &&
        publish_level(work->host, &submission, &work->publication, &work->error, progress);
    replay_free(&submission.replay);
}

static void list_own(void *context, struct progress *progress)
{
    struct publishing_work *work = context;
    struct published_index *index = &work->own_levels;
    int count = 0;
    (void)progress;
    work->succeeded =
        published_index_read(index, work->host->library->games, &work->host->folder) ||
        FAIL(&work->error, NOWHERE, "%s", file_strerror(errno));
    for (int i = 0; i < index->count; i++) {
        if (index->levels[i].state != PUBLISHED_WITHDRAWN &&
            strcmp(index->levels[i].author_id, work->host->id) == 0)
            index->levels[count++] = index->levels[i];
    }
    index->count = count;
}

static void withdraw(void *context, struct progress *progress)
{
    struct publishing_work *work = context;
    work->succeeded =
        published_withdraw(work->host, work->publication.number, &work->error, progress);
}

static void free_work(void *context)
{
    struct publishing_work *work = context;
    buffer_free(&work->text);
    published_index_free(&work->own_levels);
}

static const struct task_type publishing_task = {.label = N_("Publishing the level"),
                                                 .size = sizeof(struct publishing_work),
                                                 .run = publish,
                                                 .free = free_work,
                                                 .changes_files = true};

static const struct task_type listing_task = {.label = N_("Listing the levels"),
                                              .size = sizeof(struct publishing_work),
                                              .run = list_own,
                                              .free = free_work};

static const struct task_type withdrawing_task = {.label = N_("Withdrawing the level"),
                                                  .size = sizeof(struct publishing_work),
                                                  .run = withdraw,
                                                  .changes_files = true};

void publishing_free(struct editor_publishing *publishing)
{
    play_free(&publishing->own_win);
    published_index_free(&publishing->own_levels);
}

bool editor_can_publish(const struct editor *editor)
{
    return editor->setup.host && editor->setup.host->limits.publishing != PUBLISHING_OFF;
}

bool publishing_keep_own_win(struct editor *editor, const struct play *win)
{
    struct editor_publishing *publishing = &editor->publishing;
    const struct level *level = editor->reviews.review.replay.level;
    play_free(&publishing->own_win);
    bool kept = level && play_copy(&publishing->own_win, win);
    publishing->own_win_fingerprint = kept ? level_fingerprint(level) : 0;
    return kept;
}

static void after_publishing(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct publishing_work *work = context;
    if (work && work->succeeded) {
        editor_message(editor, &colour_good, "%s%s", publication_text(work->publication).text,
                       _(" l lists yours."));
        editor_save_quietly(editor);
    } else if (work) {
        editor_message(editor, &colour_bad, _("Not published: %s%s"), work->error.message,
                       text_full_stop(work->error.message));
    }
}

static void publish_reviewed(struct editor *editor)
{
    const struct editor_publishing *publishing = &editor->publishing;
    const struct level *level = editor_usable_level(editor);
    if (!level)
        return;
    if (publishing->own_win_fingerprint != level_fingerprint(level)) {
        editor_message(
            editor, &colour_note,
            _("Win it yourself first, with t and without a hint. That win sets its par."));
        return;
    }
    struct publishing_work work = {editor->setup.host, editor->setup.today()};
    level_write(level, &work.text);
    play_write(&publishing->own_win, level->game, &work.text);
    screen_await(&editor->screen, &publishing_task, &work, after_publishing);
}

void editor_publish(struct editor *editor)
{
    editor_with_review(editor, false, publish_reviewed);
}

static void take_own_levels(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    struct editor_publishing *publishing = &editor->publishing;
    struct publishing_work *work = context;
    if (!work)
        return;
    if (!work->succeeded) {
        editor_message(editor, &colour_bad, _("Cannot list the levels: %s."), work->error.message);
    } else if (work->own_levels.count == 0) {
        editor_message(editor, &colour_note, _("You have no published levels."));
    } else {
        published_index_free(&publishing->own_levels);
        publishing->own_levels = work->own_levels;
        work->own_levels = (struct published_index){0};
        publishing->rows = (struct list){0};
        list_set_count(&publishing->rows, publishing->own_levels.count);
        editor->mode = EDITOR_LISTING_PUBLISHED;
    }
}

void published_list_open(struct editor *editor)
{
    screen_await(&editor->screen, &listing_task, &(struct publishing_work){editor->setup.host},
                 take_own_levels);
}

static const struct published_level *level_in_row(const struct editor_publishing *publishing,
                                                  int row)
{
    return &publishing->own_levels.levels[publishing->own_levels.count - 1 - row];
}

static void after_withdrawing(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct publishing_work *work = context;
    if (work && work->succeeded)
        editor_message(editor, &colour_good, _("%s is withdrawn."),
                       published_id(work->publication.number).text);
    else if (work)
        editor_message(editor, &colour_bad, _("Not withdrawn: %s."), work->error.message);
}

static void answer_withdraw_question(struct editor *editor, key_code key)
{
    const struct editor_publishing *publishing = &editor->publishing;
    struct publishing_work work = {editor->setup.host};
    if (key == KEY_ESCAPE)
        editor->mode = EDITOR_LISTING_PUBLISHED;
    if (key != 'y')
        return;
    editor->mode = EDITOR_PAINTING;
    work.publication.number = level_in_row(publishing, publishing->rows.chosen)->number;
    screen_await(&editor->screen, &withdrawing_task, &work, after_withdrawing);
}

void published_list_stroke(struct editor *editor, const struct stroke *stroke)
{
    if (!stroke_acts_in_list(stroke))
        return;
    if (editor->mode == EDITOR_ASKING_TO_WITHDRAW)
        answer_withdraw_question(editor, stroke->key);
    else if (stroke->key == 'x')
        editor->mode = EDITOR_ASKING_TO_WITHDRAW;
    else if (stroke->key == KEY_ESCAPE)
        editor->mode = EDITOR_PAINTING;
    else
        list_move(&editor->publishing.rows, stroke->key);
}

static void draw_question(const struct editor *editor, struct canvas *canvas)
{
    const struct editor_publishing *publishing = &editor->publishing;
    struct card card = card_new(editor->setup.bindings, _("Withdraw this level?"), &colour_note);
    card_add(&card, &colour_strong, level_in_row(publishing, publishing->rows.chosen)->title);
    card_add(&card, &colour_text, _("Nobody can play it afterwards. Your own file stays."));
    key_list_add(&card.keys, "y", _("withdraw"));
    key_list_add(&card.keys, "Esc", _("cancel"));
    card_draw(&card, canvas, NO_FOCUS);
}

static void draw_row(const struct published_level *level, bool is_chosen, struct canvas *line)
{
    const struct colour *colour = is_chosen ? &colour_strong : &colour_text;
    struct pen pen = {line, 0, 0};
    pen_format(&pen, colour, "%s%s", is_chosen ? "► " : "  ", published_id(level->number).text);
    pen.column = STATE_COLUMN;
    pen_write(&pen, level->state == PUBLISHED_APPROVED ? &colour_good : &colour_note,
              published_state_text(level->state));
    pen.column = TITLE_COLUMN;
    pen_write_within(&pen, colour, level->title, line->columns - TITLE_COLUMN);
}

void published_list_draw(struct editor *editor, struct canvas *canvas)
{
    struct list *rows = &editor->publishing.rows;
    if (editor->mode == EDITOR_ASKING_TO_WITHDRAW) {
        draw_question(editor, canvas);
        return;
    }
    struct canvas inside =
        card_frame(canvas, card_area(canvas, BOX_COLUMNS, rows->count + FRAME_ROWS),
                   _("Your published levels"), &colour_strong);
    list_lay_out(rows, rectangle_at(0, 0, inside.columns, inside.rows), 1);
    for (int i = rows->first_shown; i < rows->first_shown + rows->shown; i++) {
        struct canvas line = list_entry_canvas(rows, &inside, i);
        draw_row(level_in_row(&editor->publishing, i), i == rows->chosen, &line);
    }
}
