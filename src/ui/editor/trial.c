/* Trying a level out from the editor, by hand or by the solver, and keeping a win as its play. */
#include "core/score.h"
#include "ui/ui.h"

static void refuse(struct editor *editor, const struct error *problem)
{
    editor_say(editor, &colour_bad, "Not yet: %s%s", problem->message, text_stop(problem->message));
}

/* A match or a replay takes its level over, so it gets one of its own. */
static bool copy_level(struct ui *ui, const struct play *play, struct replay *replay)
{
    const struct buffer *text = &ui->editor.history.text;
    struct error error;
    *replay = (struct replay){level_read(ui->catalogue->games, text->bytes, text->length, &error)};
    if (replay->level && (play_copy(&replay->play, play) || FAIL_MEMORY(&error)))
        return true;
    replay_free(replay);
    refuse(&ui->editor, &error);
    return false;
}

void editor_try(struct ui *ui)
{
    struct replay replay;
    if (copy_level(ui, &(struct play){0}, &replay))
        match_open(ui, &replay);
}

void editor_come_back(struct ui *ui)
{
    match_close(ui);
    watch_free(&ui->watch);
    ui->screen = &editor_screen;
}

void editor_solve(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    const struct review *review = editor_review(ui);
    struct session session = {0};
    if (!review->replay.level)
        refuse(editor, &review->problem);
    else if (session_start(&session, review->replay.level) &&
             adviser_ask(&editor->adviser, &session))
        editor_say(editor, &colour_note, "Searching for a way to win. Any key stops that.");
    else
        editor_say(editor, &colour_bad, "Cannot search: out of memory.");
    session_free(&session);
}

void editor_watch(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    const struct play *play = editor->win.length ? &editor->win : &editor_review(ui)->replay.play;
    struct replay replay;
    if (play->length == 0)
        editor_say(editor, &colour_note,
                   "There is no play to watch. t tries the level, and h asks the solver.");
    else if (copy_level(ui, play, &replay))
        watch_open(ui, &replay);
}

void editor_take_win(struct editor *editor, const struct play *play, const char *winner)
{
    play_free(&editor->win);
    if (play_copy(&editor->win, play))
        editor_say(editor, &colour_good,
                   "%s won. k keeps that as the level's play, and w shows it.", winner);
    else
        editor_say(editor, &colour_bad, "Cannot hold on to that win: out of memory.");
}

bool editor_collect_answer(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    const struct advice *advice = adviser_collect(editor->adviser);
    if (!advice)
        return false;
    if (advice->verdict == VERDICT_UNWINNABLE) {
        editor->unwinnable = true;
        editor->message[0] = '\0';
    } else if (advice->verdict == VERDICT_UNKNOWN) {
        editor_say(editor, &colour_note,
                   "The solver found no way to win, and ruled none out. t lets you try.");
    } else if (advice->way.length == 0) {
        editor_say(editor, &colour_note, "This level is won before it starts.");
    } else {
        editor_take_win(editor, &advice->way, "The solver");
        editor_watch(ui);
    }
    return true;
}

void editor_keep_win(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (editor->win.length == 0) {
        editor_say(editor, &colour_note,
                   "There is no win to keep. t tries the level, and h asks the solver.");
        return;
    }
    draft_set_play(&editor->draft, &editor->win);
    play_free(&editor->win);
    editor_commit(ui);
}

void editor_drop_play(struct ui *ui)
{
    draft_set_play(&ui->editor.draft, &(struct play){0});
    editor_commit(ui);
}
