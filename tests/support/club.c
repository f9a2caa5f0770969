#include "support/club.h"

#include "host/accounts/players.h"
#include "host/contests/schedule.h"
#include "host/live/lobby.h"
#include "host/scores/played_day.h"
#include "levels/find.h"
#include "levels/pack_files.h"
#include "levels/published_index.h"
#include "system/file.h"
#include "system/wall_clock.h"

static struct host open_arcade(void)
{
    struct host host = visitor(0);
    if (library.contents->host_folder.text[0])
        library_refresh_host(&library, NULL);
    else
        library_open_host(&library, &host.folder, played_day_find);
    return host;
}

void club_add_pack(void)
{
    test_write_file(ARCADE "/levels/club/1.plan",
                    "game: key\nname: Short\nhint: Go right.\nmap:\n@.E\n\nplay:\nright*2\n");
    test_write_file(ARCADE "/levels/club/2.plan",
                    "game: key\nname: Long\nmap:\n@..E\n\nplay:\nright*3\n");
    test_write_file(ARCADE "/levels/club/3.plan", shipped_text("lava/01"));
    open_arcade();
}

struct host club_player(int number)
{
    struct host host = visitor(number);
    struct error error;
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Player %d", number);
    ck_assert(host.name[0] || player_register(&host, name, &error, NULL));
    return host;
}

void club_publish(int number)
{
    struct host author = club_player(number);
    struct published_index index = {0};
    struct buffer text = {0};
    char title[16];
    text_format(title, sizeof title, "By %d", number);
    buffer_format(&text, "game: key\nname: %s\nmap:\n@%.*sE\n\nplay:\nright*%d\n", title,
                  number + 3, "............", number + 4);
    struct level *level = level_of(text.bytes);
    ck_assert(published_index_read(&index, library.games, &author.folder));
    time_t time = wall_clock_now() + 1;
    struct published_level published = {.number = index.count + 1,
                                        .state = PUBLISHED_APPROVED,
                                        .game = level->game,
                                        .fingerprint = level_fingerprint(level),
                                        .file_hash = buffer_hash(&text),
                                        .size = text.length,
                                        .time = time,
                                        .state_time = time,
                                        .author_id = author.id,
                                        .author = author.name,
                                        .title = title};
    struct path path = published_path(&author.folder, published.number, published.state);
    ck_assert(file_store(&path, &text, NULL) && published_index_add(&index, &published) &&
              published_index_write(&index, &author.folder));
    published_index_free(&index);
    level_free(level);
    buffer_free(&text);
    open_arcade();
}

struct contest club_contest(const char *pack, int opens_in, int seconds)
{
    struct host host = open_arcade();
    struct contest_levels levels = {0};
    struct contest contest;
    struct error error;
    time_t now = wall_clock_now();
    for (struct level_id id = level_id_in_pack(level_find_by_id(&library, pack, 0).pack, 0);
         id.pack; id = level_id_next(id))
        ck_assert(contest_levels_add_from_pack(&levels, &host, id));
    struct contest_request request = {
        .pack = pack, .levels = &levels, .opens = now + opens_in, .seconds = seconds};
    ck_assert(contest_levels_find_authors(&levels, &host) &&
              contest_schedule(&contest, &host, request, now, &error));
    contest_levels_free(&levels);
    lobby_notify_change(&host);
    return contest;
}

void club_close(const char *pack)
{
    struct host host = visitor(0);
    struct contest contest;
    struct error error;
    ck_assert(contest_stop(&contest, &host, pack, wall_clock_now(), &error));
    lobby_notify_change(&host);
}

void club_win(int number, const char *level, const char *keys)
{
    visit_as(number, level);
    fixture_type(keys);
    fixture_settle();
    ASSERT_SCREEN(_("You won!"));
}
