/* Gives the input to each reader of the files of an arcade's contests and news. */
#include <string.h>

#include "app/games.h"
#include "base/csv.h"
#include "fuzz/fuzz.h"
#include "host/contests/contest_text.h"
#include "host/contests/table.h"
#include "host/contests/winners.h"
#include "host/live/recent_records.h"
#include "host/news.h"
#include "host/scores/place_changes.h"
#include "system/file.h"

/* Under the folder in which "make fuzz" runs. */
#define SCRATCH "fuzz/scratch-contests"

/* The seeds have these ids too. */
#define FIRST "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
#define SECOND "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB"

enum { TODAY = 20270203 };

static void read_table(const struct host *host, const struct contest *contest)
{
    struct contest_table table = {0};
    INSIST(contest->opens <= contest->closes && contest_clock_text(contest, 1000).text[0]);
    INSIST(contest_table_load(&table, host, contest, TODAY, NULL) && table.count <= 2);
    for (int i = 0; i < table.count; i++)
        INSIST(table.rows[i].wins > 0 && table.rows[i].points >= table.rows[i].wins &&
               table.rows[i].cell_count <= table.levels.count);
    for (int i = 0; i < table.levels.count; i++) {
        struct buffer csv = {0};
        csv_add_text(&csv, table.levels.items[i].id);
        INSIST(!strchr("=+-@", csv.bytes[1]));
        buffer_free(&csv);
    }
    contest_table_free(&table);
}

/* The contest has no wins, so the file of its winners is taken as it is. */
static void read_winners(const struct host *host, const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    struct winners winners;
    buffer_add_text(&text, "0.000000000\n");
    buffer_add(&text, (const char *)data, size);
    put_file(&host->folder, "contests/none/winners", text.bytes, text.length);
    INSIST(winners_load(&winners, host, &(struct contest){"none"}, NULL) &&
           winners_text(&winners).text[0]);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const files[] = {"contests/list",          "contests/1/levels",
                                        "contests/1/wins/" FIRST, "news/records",
                                        "news/places/key-0",      "players/" FIRST "/told"};
    struct host host = {&library, .id = FIRST};
    struct contests contests = {0};
    struct recent_records records;
    struct place_changes changes;
    struct news news = {0};
    INSIST(path_resolve(&host.folder, SCRATCH));
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++)
        put_file(&host.folder, files[i], data, size);
    put_file(&host.folder, "contests/1/wins/" SECOND, data + size / 2, size - size / 2);
    put_file(&host.folder, "players/" FIRST "/name", "Ada", strlen("Ada"));
    INSIST(contests_read(&contests, &host));
    for (int i = 0; i < contests.count; i++)
        read_table(&host, &contests.items[i]);
    contests_free(&contests);
    read_winners(&host, data, size);
    recent_records_read(&records, &host);
    place_changes_read(&changes, &host, "key-0.plan", 0);
    INSIST(records.count <= MAX_RECENT_RECORDS && changes.count <= KEPT_PLACE_CHANGES);
    news_gather(&news, &host, TODAY, 0, NULL);
    news_free(&news);
    return 0;
}
