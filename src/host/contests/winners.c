#include "host/contests/winners.h"

#include <limits.h>
#include <string.h>

#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/contests/table.h"
#include "host/line_fields.h"
#include "system/file.h"

/* Appends the id of each player of the first rank to `text`, a line for each. */
static bool list_winners(struct buffer *text, const struct host *host,
                         const struct contest *contest, struct progress *progress)
{
    struct contest_table table = {0};
    bool good = contest_table_load(&table, host, contest, INT_MAX, progress);
    for (int i = 0; good && i < table.count && table.rows[i].rank == 1; i++)
        buffer_format(text, "%s\n", table.rows[i].id);
    contest_table_free(&table);
    return good && !text->failed;
}

static bool name_winners(struct winners *winners, const struct host *host, char *ids)
{
    char id[ID_SIZE];
    for (char *line; (line = line_take(&ids));) {
        if (!field_take_player(&line, id) || !id[0])
            continue;
        if (winners->count < NAMED_WINNERS &&
            !player_name(host, id, winners->names[winners->count]))
            return false;
        winners->count++;
    }
    return true;
}

bool winners_load(struct winners *winners, const struct host *host, const struct contest *contest,
                  struct progress *progress)
{
    struct path path = contest_path(host, contest, "winners");
    struct path wins = contest_path(host, contest, "wins");
    struct timespec won = file_time(&wins);
    struct timespec linked = key_links_time(host);
    struct timespec changed = time_is_later(linked, won) ? linked : won;
    struct buffer text = {0};
    char first_line[64];
    text_format(first_line, sizeof first_line, "%lld.%09ld\n", (long long)changed.tv_sec,
                changed.tv_nsec);
    *winners = (struct winners){0};
    bool good = file_read(path.text, &text) && text_starts_with(buffer_text(&text), first_line);
    if (!good) {
        buffer_free(&text);
        buffer_add_text(&text, first_line);
        good = list_winners(&text, host, contest, progress);
        /* The file only saves time, so a failure to store it is ignored. */
        if (good)
            (void)file_store(&path, &text, progress);
    }
    good = good && name_winners(winners, host, text.bytes + strlen(first_line));
    buffer_free(&text);
    return good;
}

struct winners_text winners_text(const struct winners *winners)
{
    struct winners_text words;
    char names[NAMED_WINNERS * (NAME_SIZE + 4)] = "";
    int more = winners->count - NAMED_WINNERS;
    for (int i = 0; i < min_int(winners->count, NAMED_WINNERS); i++)
        text_append(names, sizeof names, "%s%s", i > 0 ? C_("list", ", ") : "",
                    table_name_shown(winners->names[i]));
    if (more > 0)
        text_format(
            words.text, sizeof words.text,
            ngettext("Won by %s and %d other.", "Won by %s and %d others.", (unsigned long)more),
            names, more);
    else if (winners->count > 0)
        text_format(words.text, sizeof words.text, _("Won by %s."), names);
    else
        text_format(words.text, sizeof words.text, "%s", _("Nobody won a level."));
    return words;
}
