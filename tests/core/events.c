/* The events of a session, as it keeps and reports them. */
#include "base/array.h"
#include "games/bullets/rules.h"
#include "support/plans.h"

#define FORMATION "game: bullets\nmap:\n.\n.\n.\n%s\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nplay: %s"
#define MIDDLE "..........v"

/* The steps follow from the rules: a bullet sets out in step 31, and falls 1.4 in each. */
static const struct {
    const char *row, *play, *events;
} happenings[] = {
    {MIDDLE, "wait", "[\"warning\"]"},
    {MIDDLE, "wait*2", "[]"},
    {MIDDLE, "wait*31", "[\"fire\"]"},
    {MIDDLE, "wait fire+reflect", "[\"ring\",\"shot\"]"},
    {MIDDLE, "wait fire wait*20", "[\"blocked\"]"},
    {MIDDLE, "wait*70 reflect wait*4", "[\"reflect\"]"},
    {MIDDLE, "wait*70 reflect wait*20", "[\"recharge\",\"core_hit\"]"},
    {MIDDLE, "wait*83", "[\"enemy_contact\",\"hurt\"]"},
    {MIDDLE "\n" MIDDLE, "wait*93", "[\"enemy_contact\"]"},
    {MIDDLE, "wait*91", "[]"},
    {"v", "wait*101", "[\"missed\"]"},
};

TEST_EACH(a_report_names_what_the_last_step_brought, COUNT_OF(happenings))
{
    struct buffer json = {0};
    session_report(played(FORMATION, happenings[turn].row, happenings[turn].play), true, &json);
    const char *events = strstr(buffer_text(&json), "\"events\":");
    ck_assert_ptr_nonnull(events);
    ASSERT_HOLDS(events, happenings[turn].events);
    buffer_free(&json);
}

TEST(going_back_forgets_the_later_events)
{
    struct session *session = played(FORMATION, MIDDLE, "wait*90");
    ck_assert_int_eq(session->latest[0].step, 83);
    struct session start;
    ck_assert(session_start(&start, session->level));
    session_go_back(session, 31, start.state);
    session_free(&start);
    ck_assert(session->latest[0].step == 31 && session->latest[0].events == BULLETS_CORE_FIRED);
    ck_assert(session->latest[1].step == 1 && session->latest[2].events == 0);
}

TEST_EACH(every_event_of_a_shipped_play_has_a_name, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    unsigned named = 0;
    for (const struct event_name *event = game->events; event->name; event++)
        named |= event->bit;
    for (int i = 0; i < library_pack_of_game(&library, game)->count; i++) {
        struct session *session = played_without_play(shipped_text(shipped_id(game, i)));
        struct play play = play_of(session->level);
        struct play_cursor cursor = {0};
        for (input_bits input = 0; play_next(&play, &cursor, &input);)
            REQUIRE((apply(session, input, 1).events & ~named) == 0, "%s", shipped_id(game, i));
        play_free(&play);
    }
}
