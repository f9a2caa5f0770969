#include "screens/editor/playtest.h"

#include "base/language.h"
#include "host/contests/withheld.h"
#include "tasks/search_task.h"

/* Opens the screen `to` on the reviewed level and a copy of `play`. */
static void show_with_play(struct editor *editor, enum destination to, const struct play *play)
{
    struct replay replay;
    struct level *level = editor_usable_level(editor);
    if (!level)
        return;
    if (!replay_copy(&replay, &(struct replay){level, *play})) {
        editor_message(editor, &colour_bad, _("Not yet: out of memory."));
        return;
    }
    editor->screen.navigation = navigation_with_replay(to, NO_LEVEL, &replay);
    editor->screen.navigation.match.mode = &modes[MODE_TRIAL];
}

static void try_reviewed(struct editor *editor)
{
    show_with_play(editor, TO_PLAY, &(struct play){0});
}

void editor_try(struct editor *editor)
{
    editor_with_review(editor, false, try_reviewed);
}

static void watch_reviewed(struct editor *editor)
{
    const struct play *play =
        editor->win.length ? &editor->win : &editor->reviews.review.replay.play;
    if (play->length == 0)
        editor_message(editor, &colour_note,
                       _("There is no play to watch. t tries the level, and h asks the solver."));
    else
        show_with_play(editor, TO_WATCH, play);
}

void editor_watch(struct editor *editor)
{
    editor_with_review(editor, false, watch_reviewed);
}

static void solve_reviewed(struct editor *editor)
{
    struct search_work work = {editor_usable_level(editor), .most_positions = HINT_POSITIONS};
    if (!work.level)
        return;
    enum withholding withholding =
        plays_withheld(editor->setup.host, work.level, editor->setup.today());
    if (withholding) {
        editor_message(editor, &colour_note, "%s", withholding_reason(withholding));
        return;
    }
    editor->solver_deadline = 0;
    if (session_start(&work.session, work.level)) {
        level_share(work.level);
        editor->solver = task_start(editor->screen.tasks, &search_task, &work);
    }
    if (!editor->solver)
        editor_message(editor, &colour_bad, _("Cannot search: out of memory."));
}

void editor_solve(struct editor *editor)
{
    editor_stop_solving(editor);
    editor_with_review(editor, false, solve_reviewed);
}

void editor_stop_solving(struct editor *editor)
{
    task_drop(&editor->solver);
}

void editor_take_win(struct editor *editor, struct play *play, const char *message)
{
    play_free(&editor->win);
    editor->win = *play;
    *play = (struct play){0};
    editor_message(editor, &colour_good, "%s", message);
}

/* Ends a search that has run for as long as a host allows. Waiting for its turn does not count. */
static bool limit_solver(struct editor *editor, milliseconds now, struct poll_set *wait)
{
    milliseconds limit = editor->setup.solver_limit;
    if (!editor->solver || limit == NEVER)
        return false;
    if (!editor->solver_deadline || task_status(editor->solver).is_waiting)
        editor->solver_deadline = now + limit;
    if (now < editor->solver_deadline) {
        poll_set_wake_at(wait, editor->solver_deadline);
        return false;
    }
    editor_stop_solving(editor);
    editor_message(editor, &colour_note, _("No answer: this arcade allows %g s of thinking."),
                   (double)limit / 1000);
    return true;
}

bool editor_update_solver(struct editor *editor, milliseconds now, struct poll_set *wait)
{
    struct search_work *work = task_result(editor->solver);
    if (!work)
        return limit_solver(editor, now, wait);
    struct search_result *result = &work->search_result;
    if (result->verdict == VERDICT_UNWINNABLE) {
        editor->unwinnable = true;
    } else if (result->verdict == VERDICT_UNKNOWN) {
        editor_message(editor, &colour_note,
                       _("The solver found no way to win, and ruled none out. t lets you try."));
    } else if (result->solution.length == 0) {
        editor_message(editor, &colour_note, _("This level is won before it starts."));
    } else {
        editor_take_win(editor, &result->solution,
                        _("The solver won. k keeps that as the level's play, and w shows it."));
        editor_watch(editor);
    }
    task_drop(&editor->solver);
    return true;
}

void editor_keep_win(struct editor *editor)
{
    if (editor->win.length == 0) {
        editor_message(editor, &colour_note,
                       _("There is no win to keep. t tries the level, and h asks the solver."));
        return;
    }
    draft_set_play(&editor->document->draft, &editor->win);
    play_free(&editor->win);
    editor_commit(editor);
}

void editor_drop_play(struct editor *editor)
{
    draft_set_play(&editor->document->draft, &(struct play){0});
    play_free(&editor->win); /* Otherwise saving would store the win as a new play. */
    editor_commit(editor);
}

enum play_check editor_settle_play(struct editor *editor)
{
    enum play_check check = editor->reviews.review.play_check;
    if (editor->win.length > 0 && check != PLAY_CHECK_WINS) {
        editor_keep_win(editor);
        return PLAY_CHECK_WINS;
    }
    if (check == PLAY_CHECK_ILLEGAL) {
        draft_comment_out_play(&editor->document->draft);
        editor_commit(editor);
    }
    return check;
}
