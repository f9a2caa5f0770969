/* Gives the input to each reader of a player's or an arcade's small files. */
#include <inttypes.h>
#include <string.h>

#include "app/games.h"
#include "fuzz/fuzz.h"
#include "host/accounts/newcomers.h"
#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/live/feed.h"
#include "host/live/lobby.h"
#include "host/live/recent_records.h"
#include "host/race/race_state.h"
#include "host/scores/leaderboard_file.h"
#include "host/scores/player_change.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "levels/load.h"
#include "levels/pack_builder.h"
#include "store/backups.h"
#include "store/continued.h"
#include "store/ledger.h"
#include "store/own_levels.h"
#include "store/platinum.h"
#include "store/record_index.h"
#include "store/repeat_delay.h"
#include "store/won_day.h"

/* Under the folder in which "make fuzz" runs. */
#define SCRATCH "fuzz/scratch"

/* The seeds have this id too. */
#define PLAYER "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"

/* A level that is not shipped, so that the solver's best for it comes from a file. */
#define CORRIDOR "game: key\nmap:\n@.E\n"

/* A longer play is valid, and only slow. */
enum { LONGEST_PLAY = 600 };

static void read_solver_best(const struct store *store, const uint8_t *data, size_t size)
{
    char name[64];
    struct error error;
    struct level *level = level_read(library.games, CORRIDOR, strlen(CORRIDOR), &error);
    INSIST(level);
    text_format(name, sizeof name, "solver-bests/key-%016" PRIx64, level_fingerprint(level));
    put_file(&store->state, name, data, size);
    double score = solver_best_load(store, level).score;
    INSIST(score >= 0 || score == NO_SCORE);
    level_free(level);
}

static void read_as_results(struct store *store, const uint8_t *data, size_t size)
{
    const struct game *lava = game_find(library.games, span_of("lava"));
    struct ledger ledger;
    put_file(&store->state, "ledgers/lava", data, size);
    put_file(&store->state, "ledgers/.lava.index", data, size);
    put_file(&store->state, "saves/.lava.continued", data, size);
    put_file(&store->state, "keyboard", data, size);
    ledger_load(&ledger, store, lava, NULL);
    INSIST(ledger_longest_streak(&ledger) <= (int)ledger.count);
    ledger_free(&ledger);
    INSIST(!continued_has(store, lava, "\n") && repeat_delay_load(store) >= 0);
    read_solver_best(store, data, size);
}

/* Stores the input as the record of its level, as `import` does, and looks for the day it won. */
static void read_as_record(struct store *store, const struct replay *replay, const uint8_t *data,
                           size_t size)
{
    const struct level *level = replay->level;
    struct path ledger = ledger_path(&store->state, level->game);
    struct record record;
    char name[128];
    double par = NO_SCORE;
    text_format(name, sizeof name, "records/%s",
                record_name(level, record_class_of(&replay->notes)).text);
    struct path path = put_file(&store->state, name, data, size);
    if (record_read_foreign(library.games, &path, &record, NULL)) {
        INSIST(file_remove(&ledger));
        level_free(won_day_level(store, level_id_of_name(level->game, level->name), &par, NULL));
    }
    replay_free(&record.replay);
    INSIST(remove(path.text) == 0);
}

static void read_as_replay(struct store *store, const uint8_t *data, size_t size)
{
    struct path path = put_file(&store->state, "saves/key.plan", data, size);
    struct record_summary summary;
    struct replay replay;
    INSIST(record_summary_read(&path, &summary));
    if (!replay_read_file(&replay, library.games, &path, NULL))
        return;
    struct level_id id = level_identify(&library, &replay);
    INSIST((!id.game || id.game == replay.level->game) && backup_play_seconds(store, &replay) >= 0);
    if (replay.play.length <= LONGEST_PLAY)
        read_as_record(store, &replay, data, size);
    replay_free(&replay);
}

/* Work that cannot be read is set aside, which is slow. So this takes only what may be work. */
static void read_as_unsaved_work(struct store *store, const uint8_t *data, size_t size)
{
    struct level_file file = {store->state};
    struct draft draft;
    uint64_t base = 0;
    if (size == 0 || data[0] != ';')
        return;
    struct path path = put_file(&store->state, "a.plan" UNSAVED_ENDING, data, size);
    INSIST(path_extend(&file.path, "/a.plan"));
    if (unsaved_read(store, &file, &draft, &base, NULL))
        draft_free(&draft);
    else
        INSIST(path_extend(&path, ".aside-1") && remove(path.text) == 0);
}

static void read_as_player(const struct path *folder, const uint8_t *data, size_t size)
{
    struct store store;
    struct buffer messages = {0};
    INSIST(store_open(&store, &library));
    store.state = store.config = store.data = *folder;
    read_as_results(&store, data, size);
    read_as_replay(&store, data, size);
    read_as_unsaved_work(&store, data, size);
    store_close(&store, &messages);
    buffer_free(&messages);
}

/* A pack stays in its library for good, so this has a library of its own. */
static void read_as_pack(const struct path *folder, const uint8_t *data, size_t size)
{
    struct library_contents contents = {.mutex = PTHREAD_MUTEX_INITIALIZER};
    struct level_library own = library;
    struct path pack = put_file(folder, "pack/pack.txt", data, size);
    put_file(folder, "pack/levels.txt", data, size);
    own.contents = &contents;
    path_to_parent(&pack);
    INSIST(pack_read(&own, "pack", &pack, NULL));
    pack_builder_free(contents.first);
    free(contents.first);
    buffer_free(&contents.last_texts);
}

static void check_ban(const char *id, const char *name, void *context)
{
    (void)context;
    INSIST(strcmp(id, PLAYER) == 0 && strlen(name) < NAME_SIZE);
}

static void read_as_accounts(const struct host *host, const uint8_t *data, size_t size)
{
    char name[NAME_SIZE];
    char id[ID_SIZE] = PLAYER;
    struct error error;
    put_file(&host->folder, "players/" PLAYER "/name", data, size);
    put_file(&host->folder, "players/.newcomers", data, size);
    put_file(&host->folder, "links/" PLAYER, data, size);
    put_file(&host->folder, "banned/" PLAYER, data, size);
    INSIST(player_name(host, PLAYER, name) && text_is_printable(name));
    INSIST(newcomer_has_room(host, 0, &error) || error.message[0]);
    INSIST(!ssh_key_follow_link(host, id) || strlen(id) == ID_SIZE - 1);
    INSIST(ssh_key_bans_each(host, check_ban, NULL));
}

static void read_as_leaderboard(const struct host *host, const uint8_t *data, size_t size)
{
    struct leaderboard board = {0};
    struct player_change change;
    struct path path = put_file(&host->folder, "boards/key-0", data, size);
    put_file(&host->folder, "boards/.change/player", data, size);
    bool is_read = leaderboard_file_read(&board, &path);
    for (int i = 1; is_read && i < board.count; i++)
        INSIST(board.entries[i - 1].score <= board.entries[i].score);
    leaderboard_free(&board);
    INSIST(!player_change_read(&change, host) || strlen(change.id) == ID_SIZE - 1);
}

/* Fills a struct that a visit writes as it lies in memory, by repeating the input. */
static void fill(void *bytes, size_t count, const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < count; i++)
        ((uint8_t *)bytes)[i] = size ? data[i % size] : 0;
}

static void read_as_live_files(const struct host *host, const uint8_t *data, size_t size)
{
    static struct race_state race;
    struct visit_id visit_id = {"1-1"};
    struct visit_status status;
    struct path path = visit_path(host, visit_id, "status");
    fill(&status, sizeof status, data, size);
    status.visit_id = visit_id;
    put_file(&host->folder, path.text + strlen(host->folder.text) + 1, &status, sizeof status);
    if (visit_status_read(&status, host, visit_id))
        (void)activity_text(host, &status.activity, true);
    INSIST(remove(path.text) == 0);
    fill(&race, sizeof race, data, size);
    INSIST(!race_state_is_valid(&race) ||
           (race.racer_count <= MAX_RACERS && race.tally_count <= MAX_TALLIES));
}

static void read_as_arcade(const struct path *folder, const uint8_t *data, size_t size)
{
    struct host host = {&library, *folder, .limits = {.players = 1, .newcomers = 1}};
    struct lobby lobby = {&host};
    struct feed_reader reader = {0};
    struct path feed = put_file(folder, "feed", data, size);
    put_file(folder, "motd", data, size);
    put_file(folder, "news/records", data, size);
    INSIST(address_read("192.0.2.1", &host.address));
    lobby_read(&lobby);
    INSIST(lobby.recent_records.count <= MAX_RECENT_RECORDS);
    lobby_free(&lobby);
    while (feed_reader_read(&reader, &host, &feed))
        INSIST(reader.offset <= (long)size);
    feed_reader_free(&reader);
    read_as_accounts(&host, data, size);
    read_as_leaderboard(&host, data, size);
    read_as_live_files(&host, data, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct path folder;
    INSIST(path_resolve(&folder, SCRATCH));
    read_as_player(&folder, data, size);
    read_as_pack(&folder, data, size);
    read_as_arcade(&folder, data, size);
    return 0;
}
