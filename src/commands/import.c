/*
 * The command `import`, which takes the wins in some plans into the player's records. Each is
 * replayed, and replaces a record only if it is better. A daily level's win reaches the calendar
 * through store/ledger_import.h.
 */
#include <stdlib.h>

#include "app/games.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "levels/level_name.h"
#include "store/records.h"

/* How a win compares with the record that the player had. */
enum import_result { IMPORT_NEW, IMPORT_BETTER, IMPORT_NO_BETTER, IMPORT_FAILED, IMPORT_RESULTS };

/* Returns the score of the stored record with which `win` competes, or NO_SCORE. */
static double stored_score(struct store *store, const struct replay *win)
{
    struct record record;
    store_wait(store, NULL);
    record_load(store, win->level, record_class_of(&win->notes), &record, NULL);
    replay_free(&record.replay);
    return record.score;
}

/* Stores a won session if it is better. The store reports a failure when it is closed. */
static enum import_result keep_better(struct store *store, struct replay *win,
                                      const struct session *session)
{
    double score = win_score(session, &win->notes);
    double before = stored_score(store, win);
    /* A day that was counted elsewhere stays so, even if this release would make another level. */
    if (win->notes.ledger == LEDGER_COUNTED)
        level_id_write_notes(level_id_of_name(win->level->game, win->level->name), &win->notes);
    record_store_if_better(store, session, &win->notes);
    double after = stored_score(store, win);
    if (after == NO_SCORE || after > score)
        return IMPORT_FAILED;
    if (before == NO_SCORE)
        return IMPORT_NEW;
    return score < before ? IMPORT_BETTER : IMPORT_NO_BETTER;
}

static enum import_result import_plan(struct store *store, struct level_id id)
{
    struct replay win;
    struct session session;
    struct error error;
    enum import_result result = IMPORT_FAILED;
    if (!operand_load(id, LOAD_WITH_PLAY, &win))
        return result;
    if (!session_start(&session, win.level) || !session_replay(&session, &win.play, NULL)) {
        report(_("out of memory"));
    } else if (session.state->status == STATUS_WON) {
        result = keep_better(store, &win, &session);
    } else {
        error_set(&error, win.play.length > 0 ? win.level->plan.play.place : win.level->map.heading,
                  "%s",
                  win.play.length > 0 ? _("its play does not win")
                                      : _("it has no play, and so is no record"));
        report_bad_level(id, &error);
    }
    session_free(&session);
    replay_free(&win);
    return result;
}

int command_import(const struct arguments *arguments)
{
    int counts[IMPORT_RESULTS] = {0};
    struct buffer text = {0};
    struct level_id id;
    struct store store;
    if (!operand_find_in_files(arguments->operand, &id))
        return EXIT_ERROR;
    if (id.tag == LEVEL_IN_PACK && level_id_entry(id)->size == 0)
        return report(_("%s is empty; expected plans with their plays"), arguments->operand);
    if (!command_open_store(&store))
        return EXIT_ERROR;
    int end = id.tag == LEVEL_WHOLE_PACK ? id.pack->count : id.index + 1;
    for (int i = id.index; i < end; i++)
        counts[import_plan(&store, level_id_in_pack(id.pack, i))]++;
    command_close_store(&store);
    buffer_format(&text, _("Records: %d new, %d better than yours, %d no better"),
                  counts[IMPORT_NEW], counts[IMPORT_BETTER], counts[IMPORT_NO_BETTER]);
    if (counts[IMPORT_FAILED] > 0)
        buffer_format(&text, _(", %d not taken"), counts[IMPORT_FAILED]);
    buffer_add_text(&text, "\n");
    int status = output_finish(&text);
    return counts[IMPORT_FAILED] > 0 ? EXIT_ERROR : status;
}
