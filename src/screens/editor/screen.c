#include "screens/editor/screen.h"

#include "base/language.h"
#include "screens/editor/input.h"
#include "screens/editor/map_pane.h"
#include "screens/editor/playtest.h"
#include "screens/editor/saving.h"
#include "screens/editor/view.h"
#include "widgets/page.h"

static void set_activity(const struct editor *editor, enum activity_kind kind)
{
    if (editor->setup.presence)
        editor->setup.presence->activity = (struct activity){kind};
}

/* Takes over the win, if any, that a test game has brought back. */
static void show(struct screen *screen, struct screen_result *result)
{
    struct editor *editor = (struct editor *)screen;
    set_activity(editor, EDITING);
    if (result->win.length == 0)
        return;
    bool may_publish = editor_can_publish(editor) && !result->win_is_assisted &&
                       publishing_keep_own_win(editor, &result->win);
    editor_take_win(editor, &result->win,
                    may_publish ? _("You won. b publishes the level with that win. k keeps it as "
                                    "the level's play, and w shows it.")
                                : _("You won. k keeps that as the level's play, and w shows it."));
}

static void keep_unsaved(struct screen *screen)
{
    document_store_unsaved(((struct editor *)screen)->document);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct editor *editor = (struct editor *)screen;
    struct document *document = editor->document;
    if (editor->mode == EDITOR_IN_FORM)
        form_keep_text(editor);
    /* Another editor on the same file may have removed our copy of the unsaved work. */
    document->unsaved_copy_is_stale |= document_is_changed(document);
    document_store_unsaved(document);
    result->game = document->draft.game;
    result->file = document->file.path;

    set_activity(editor, IN_THE_MENUS);
    editor_stop_solving(editor);
    review_cache_free(&editor->reviews);
    snapshot_cache_free(&editor->snapshots);
    play_free(&editor->win);
    text_field_free(&editor->form.field);
    backward_building_free(&editor->backward);
    pack_choice_free(&editor->pack_choice);
    publishing_free(&editor->publishing);
    document_free(document);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct editor *editor = (struct editor *)screen;
    if (editor->mode == EDITOR_CHOOSING_GAME)
        return false;
    review_cache_update(&editor->reviews, editor->document, screen->tasks);
    struct level *level = review_cache_level(&editor->reviews, editor->document);
    snapshot_cache_update(&editor->snapshots, level, level ? map_pane_seconds(editor, level) : 0,
                          screen->tasks);
    bool has_changed = editor_update_solver(editor, now, wait);
    keep_unsaved(screen);
    return has_changed;
}

static bool takes_all_keys(const struct screen *screen)
{
    enum editor_mode mode = ((const struct editor *)screen)->mode;
    return mode == EDITOR_IN_FORM || mode == EDITOR_CHOOSING_PACK;
}

static bool delays_quitting(struct screen *screen)
{
    struct editor *editor = (struct editor *)screen;
    if (!document_is_changed(editor->document))
        return false;
    editor_leave(editor, QUIT);
    return true;
}

static const struct screen_type editor_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = editor_stroke,
    .event = editor_event,
    .takes_all_keys = takes_all_keys,
    .update = update,
    .min_columns = SCREEN_USUAL_COLUMNS,
    .min_rows = SCREEN_USUAL_ROWS - 1,
    .draw = editor_draw,
    .save = keep_unsaved,
    .delays_quitting = delays_quitting,
    .back_link = {N_("edit"), EDITOR_TRY_KEY},
};

struct screen *editor_screen_new(struct editor_setup setup, struct document **document)
{
    const struct document *opened = *document;
    struct editor editor = {.screen = {&editor_screen_type},
                            .setup = setup,
                            .document = *document,
                            .mode = EDITOR_CHOOSING_GAME};
    list_set_count(&editor.games, game_count(opened->library->games));
    if (opened->draft.game)
        editor_begin(&editor);
    if (opened->recovered)
        editor_message(&editor, &colour_note, "%s%s",
                       opened->file_is_newer
                           ? _("Your unsaved work is back, but the file has changed since.")
                           : _("Your unsaved work is back."),
                       opened->file_had_level ? _(" s saves it, and z returns to the file.")
                                              : _(" s saves it."));
    struct screen *screen = screen_new(&editor, sizeof editor);
    if (screen)
        *document = NULL;
    return screen;
}
