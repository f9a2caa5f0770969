/* The index of a host's published levels, and the packs that are made from it. */
#include <string.h>

#include "app/games.h"
#include "levels/find.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "levels/published_packs.h"
#include "support/test.h"
#include "system/file.h"

static struct path folder;

/* Publishes `count` corridors, each a step longer than the last. The second is left waiting. */
static void publish_corridors(int count)
{
    struct published_index index = {0};
    ck_assert(path_resolve(&folder, test_path("arcade")));
    library_open_host(&library, &folder, NULL);
    for (int number = 1; number <= count; number++) {
        struct buffer text = {0};
        buffer_format(&text, "game: key\nmap:\n@%0*dE\n", number, 0);
        memset(strchr(text.bytes, '0'), '.', (size_t)number);
        struct published_level level = {.number = number,
                                        .state =
                                            number == 2 ? PUBLISHED_WAITING : PUBLISHED_APPROVED,
                                        .game = &key_game,
                                        .file_hash = buffer_hash(&text),
                                        .size = text.length,
                                        .author_id = number % 2 ? "odd" : "even",
                                        .author = number % 2 ? "Ann" : "Bob",
                                        .title = "Corridor"};
        struct path path = published_path(&folder, number, level.state);
        ck_assert(file_store(&path, &text, NULL) && published_index_add(&index, &level));
        buffer_free(&text);
    }
    ck_assert(published_index_write(&index, &folder));
    published_index_free(&index);
}

/* Returns the ids of the levels that a name stands for. They last until the next call. */
static const char *ids_of(const char *name)
{
    static char ids[256];
    const struct pack *pack = level_find_by_typed_id(&library, name, 0).pack;
    ids[0] = '\0';
    for (int i = 0; pack && i < pack->count; i++)
        text_append(ids, sizeof ids, "%s ", strchr(pack->levels[i].name, '/') + 1);
    return ids;
}

static bool loads(struct level_id id, const char *author)
{
    struct replay replay;
    struct error error;
    bool loaded = level_load(&library, id, LOAD_LEVEL_ONLY, &replay, &error, NULL) &&
                  strcmp(replay.level->author, author) == 0;
    replay_free(&replay);
    return loaded;
}

TEST(names_stand_for_approved_levels_only)
{
    publish_corridors(5);
    ck_assert_str_eq(ids_of("published"), "1 3 4 5 ");
    ck_assert_str_eq(ids_of("published/newest"), "5 4 3 1 ");
    ck_assert_str_eq(ids_of("published/2-4"), "3 4 ");
    ck_assert_str_eq(ids_of("published/key"), "1 3 4 5 ");
    ck_assert_str_eq(ids_of("Published 04"), "4 ");
    const char *const others[] = {"published/2",
                                  "published/6",
                                  "published/lava",
                                  "published/index",
                                  "published/../published/1",
                                  "1",
                                  "published/99999999999"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        ck_assert_msg(!ids_of(others[i])[0], "%s was found", others[i]);
    ck_assert(loads(level_find_by_id(&library, "published/4", 0), "Bob"));
    for (const struct pack *pack = NULL; (pack = library_next_pack(&library, pack));)
        ck_assert_ptr_nonnull(pack->game);
}

TEST(levels_follow_their_author_and_are_hidden_at_once)
{
    publish_corridors(4);
    const struct pack *before = level_find_by_id(&library, "published", 0).pack;
    ck_assert(published_change_author(library.games, &folder, "even", "other", "Cy"));
    ck_assert(loads(level_find_by_id(&library, "published/4", 0), "Cy"));
    ck_assert(loads(level_id_in_pack(before, 0), "Ann"));
    ck_assert(published_change_author(library.games, &folder, "odd", "odd", ""));
    ck_assert(!loads(level_id_in_pack(before, 0), "Ann"));
    ck_assert_int_eq(pack_refresh(&library, before, NULL)->count, 1);
}

TEST(a_damaged_line_is_skipped_and_never_written_over)
{
    struct published_index index = {0};
    struct error error;
    publish_corridors(4);
    struct buffer text = test_read_file(test_path("arcade/published/index"));
    strstr(text.bytes, "\n3\t")[3] = '?';
    test_write_file("arcade/published/index", text.bytes);
    buffer_free(&text);
    ck_assert_str_eq(ids_of("published"), "1 4 ");
    ck_assert_int_lt(published_index_lock(&index, library.games, &folder, &error, NULL), 0);
    ASSERT_HOLDS(error.message, "line 4 of published/index is damaged");
    published_index_free(&index);
}
