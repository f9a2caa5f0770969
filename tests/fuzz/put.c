/*
 * Gives the input to a host as `put` does, as its index of published levels, and as each word that
 * a visitor sends. A plan that passes must be stored as the same level with the same win, and be
 * printable.
 */
#include <string.h>

#include "app/games.h"
#include "fuzz/fuzz.h"
#include "host/accounts/identity.h"
#include "host/accounts/names.h"
#include "host/published/publish.h"
#include "levels/find.h"
#include "levels/level_name.h"
#include "system/file.h"

/* Under the folder in which "make fuzz" runs. */
#define SCRATCH "fuzz/put-arcade"

static struct host open_host(void)
{
    struct host host = {&library};
    struct identity identity;
    INSIST(path_resolve(&host.folder, SCRATCH) &&
           identity_read("publickey ssh-ed25519 AAAA", &identity));
    memcpy(host.id, identity.id, sizeof host.id);
    struct path name = host_home(&host, host.id);
    INSIST(path_extend(&name, "/name") &&
           (file_time(&name).tv_sec || file_store_line(&name, "Ann")));
    return host;
}

static struct path index_path(const struct host *host)
{
    struct path path = host->folder;
    INSIST(path_extend(&path, "/published/index") && folder_make_parents(&path));
    return path;
}

static void check_stored(const struct host *host, const struct submission *sent)
{
    struct path path = published_path(&host->folder, 1, PUBLISHED_WAITING);
    struct published_index index = {0};
    struct buffer text = {0};
    struct submission stored;
    struct error error;
    INSIST(published_index_read(&index, library.games, &host->folder) && index.count == 1 &&
           !index.damaged_line && file_read(path.text, &text) &&
           buffer_hash(&text) == index.levels[0].file_hash &&
           submission_read(&stored, library.games, &text, &error, NULL));
    const struct level *level = stored.replay.level;
    INSIST(stored.score == sent->score && level_fingerprint(level) == index.levels[0].fingerprint &&
           level_fingerprint(level) == level_fingerprint(sent->replay.level) &&
           strcmp(level->hint, sent->replay.level->hint) == 0 &&
           strcmp(level->name, index.levels[0].title) == 0 && !level->author[0] &&
           text_is_printable(level->name) && text_is_printable(level->hint));
    replay_free(&stored.replay);
    buffer_free(&text);
    published_index_free(&index);
}

static void put(const struct host *host, const struct buffer *text)
{
    struct path index = index_path(host);
    struct submission submission;
    struct publication publication;
    struct error error;
    if (!submission_read(&submission, library.games, text, &error, NULL)) {
        INSIST(error.message[0] && !submission.replay.level);
        return;
    }
    INSIST(file_remove(&index));
    if (publish_level(host, &submission, &publication, &error, NULL))
        check_stored(host, &submission);
    else
        INSIST(error.message[0] && file_time(&index).tv_sec == 0);
    replay_free(&submission.replay);
}

static void read_as_index(const struct host *host, const struct buffer *text)
{
    struct path path = index_path(host);
    struct published_index index = {0};
    INSIST(file_replace_unsynced(&path, text) &&
           published_index_read(&index, library.games, &host->folder));
    for (int i = 0; i < index.count; i++) {
        const struct published_level *level = &index.levels[i];
        INSIST(published_index_find(&index, level->number) == level && level->game &&
               text_is_printable(level->title) && text_is_printable(level->author));
    }
    published_index_free(&index);
}

static void read_as_words(const char *text)
{
    struct identity identity;
    struct address address;
    struct error error;
    struct published_range range;
    char room[LEVEL_NAME_ROOM];
    struct level_id id = level_find_by_typed_id(&library, text, 20270203);
    INSIST(id.tag == LEVEL_UNKNOWN || id.game);
    INSIST(!published_range_read(text, &range) || (range.first >= 0 && range.last >= 0));
    INSIST(!identity_read(text, &identity) || !identity.id[0] || identity_is_valid(identity.id));
    INSIST(!address_read(text, &address) || address_is_in(address, address));
    INSIST(!name_check(text, &error) || (name_is_showable(text) && names_look_alike(text, text)));
    INSIST(level_name_translated(text, room));
    (void)language_find(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct host host = open_host();
    struct buffer text = {0};
    buffer_add(&text, (const char *)data, size);
    read_as_words(buffer_text(&text));
    if (span_starts_with(span_of(buffer_text(&text)), "shadechase"))
        read_as_index(&host, &text);
    else
        put(&host, &text);
    buffer_free(&text);
    return 0;
}
