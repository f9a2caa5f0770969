/* The commands `get` and `records`, by which plans leave an arcade. */
#include <errno.h>
#include <stdlib.h>

#include "commands/host/answers.h"
#include "commands/operands.h"
#include "console/report.h"
#include "host/contests/withheld.h"
#include "host/published/shared_plan.h"
#include "store/records.h"
#include "system/wall_clock.h"

int answer_get(const struct host *host, const struct visitor_request *request)
{
    struct level_id id = request->level;
    struct replay replay;
    struct error error;
    struct buffer text = {0};
    /* No line of the file is quoted, since it might be part of a play that is withheld. */
    if (!level_load(host->library, id, LOAD_WITH_PLAY, &replay, &error, NULL) && !replay.level)
        return report("%s: %s", level_id_text(id).text, error.message);
    struct plan_words words = shared_plan_words(replay.level);
    if (plays_withheld(host, replay.level, wall_clock_today())) {
        report(_("this level comes without its play and its hint, which are withheld for now"));
        play_free(&replay.play);
        words = (struct plan_words){words.name, words.author, ""};
    }
    shared_plan_write(replay.level, words, &replay.play, &text);
    replay_free(&replay);
    return output_finish(&text);
}

/* The records that have been printed so far. */
struct record_printing {
    struct buffer text;
    int count;
    bool has_failed;
};

/* A record is printed as it is stored, since `import` checks it. */
static void print_record(const struct path *path, void *context)
{
    struct record_printing *printing = context;
    if (printing->has_failed)
        return;
    buffer_add_text(&printing->text, printing->count++ > 0 ? "\n" : "");
    if (file_read(path->text, &printing->text)) {
        printing->has_failed = !output_flush_if_full(&printing->text);
    } else if (errno != ENOENT) {
        report(_("cannot read %s: %s"), path_name(path), file_strerror(errno));
        printing->has_failed = true;
    }
}

int answer_records(const struct host *host, const struct visitor_request *request)
{
    struct record_printing printing = {0};
    struct store store;
    (void)request;
    if (!command_open_store(&store))
        return EXIT_ERROR;
    for (const struct game *const *game = host->library->games; *game; game++)
        record_files_each(&store, *game, print_record, &printing);
    command_close_store(&store);
    if (printing.count == 0)
        report(_("you have no records here yet"));
    if (!printing.has_failed)
        return output_finish(&printing.text);
    buffer_free(&printing.text);
    return EXIT_ERROR;
}
