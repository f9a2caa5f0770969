/* Gives the input to each reader of a player's or an arcade's small files. */
#include <stdio.h>

#include "app/games.h"
#include "fuzz/fuzz.h"
#include "host/live/feed.h"
#include "host/live/lobby.h"
#include "host/live/recent_records.h"
#include "levels/pack_builder.h"
#include "levels/pack_files.h"
#include "store/ledger.h"
#include "store/repeat_delay.h"
#include "system/file.h"

/* Under the folder in which "make fuzz" runs. */
#define SCRATCH "fuzz/scratch"

static struct path put_file(const char *name, const uint8_t *data, size_t size)
{
    struct path path;
    INSIST(path_resolve(&path, SCRATCH) && path_extend(&path, "/%s", name) &&
           folder_make_parents(&path));
    FILE *file = fopen(path.text, "wb");
    INSIST(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path;
}

static void read_as_player(const struct path *folder, const uint8_t *data, size_t size)
{
    struct store store;
    struct ledger ledger;
    struct buffer messages = {0};
    put_file("ledgers/lava", data, size);
    put_file("keyboard", data, size);
    INSIST(store_open(&store, &library));
    store.state = store.config = store.data = *folder;
    ledger_load(&ledger, &store, game_find(library.games, span_of("lava")), NULL);
    INSIST(ledger_longest_streak(&ledger) <= (int)ledger.count);
    INSIST(repeat_delay_load(&store) >= 0);
    ledger_free(&ledger);
    store_close(&store, &messages);
    buffer_free(&messages);
}

/* A pack stays in its library for good, so this has a library of its own. */
static void read_as_pack(const uint8_t *data, size_t size)
{
    struct library_contents contents = {.mutex = PTHREAD_MUTEX_INITIALIZER};
    struct level_library own = library;
    struct path folder = put_file("pack/pack.txt", data, size);
    own.contents = &contents;
    path_to_parent(&folder);
    INSIST(pack_read(&own, "pack", &folder, NULL));
    pack_builder_free(contents.first);
    free(contents.first);
    buffer_free(&contents.last_texts);
}

static void read_as_arcade(const struct path *folder, const uint8_t *data, size_t size)
{
    const struct host host = {&library, *folder};
    struct lobby lobby = {&host};
    struct feed_reader reader = {0};
    struct path feed = put_file("feed", data, size);
    put_file("motd", data, size);
    put_file("news/records", data, size);
    lobby_read(&lobby);
    INSIST(lobby.recent_records.count <= MAX_RECENT_RECORDS);
    lobby_free(&lobby);
    while (feed_reader_read(&reader, &host, &feed))
        INSIST(reader.offset <= (long)size);
    feed_reader_free(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct path folder;
    INSIST(path_resolve(&folder, SCRATCH));
    read_as_player(&folder, data, size);
    read_as_pack(data, size);
    read_as_arcade(&folder, data, size);
    return 0;
}
