/* Play over real SSH, on slow and distant links. bench/ssh.c has the times and the frame rates. */
#include "pty/sshd.h"
#include "support/plans.h"
#include "support/pty_test.h"

static const struct {
    double rate; /* in bytes a second */
    const char *level, *settings;
} links[] = {{7000, "lava/03", ""},  {7000, "shade/09", ""},   {2000, "lava/03", ""},
             {2000, "shade/09", ""}, {2000, "bullets/08", ""}, {1e7, "lava/03", "look: rich\n"}};

TEST_EACH(a_game_runs_and_can_be_left, COUNT_OF(links))
{
    struct relay relay = {.rate = links[turn].rate, .round_trip = 0.15};
    test_write_file(SETTINGS, links[turn].settings);
    relay_play(&relay, links[turn].level);
    pty_wait_for(&pty, "p pause");
    /* Nobody presses a key before the picture has stopped arriving. */
    while (pty_pump(&pty, 0.5))
        continue;
    pty_send(&pty, "\r\r");
    while (pty_figure(&pty, "Time ") < 3)
        REQUIRE(pty_pump(&pty, 20), "the game stands still:\n%.3000s", pty_screen(&pty));
    quit();
    relay_stop(&relay);
}

TEST(each_key_from_afar_is_played_once_and_in_order)
{
    enum { KEYS = 9 };
    struct relay relay = {.rate = 1e7, .round_trip = 0.2};
    test_write_file(SETTINGS, "keys: tap\n");
    relay_play(&relay, test_write_file("level.plan", "game: shade\nmap:\n.\n.\n.\n....@"
                                                     "..........................E\n.\n.\n"));
    pty_wait_for(&pty, "p pause");
    type_until("\r\r", "Time 1.");
    for (int i = 0; i < KEYS; i++) {
        pty_send(&pty, i % 2 ? LEFT : RIGHT);
        wait_in_game(0.7);
    }
    quit();
    relay_stop(&relay);

    struct buffer save = test_read_file(test_path(STATE "saves/shade.plan"));
    const struct play *play = &played("%s", buffer_text(&save))->play;
    int count = 0;
    for (size_t i = 0; i < play->run_count; i++) {
        if (!play->runs[i].input)
            continue;
        ck_assert_uint_eq(play->runs[i].input, count % 2 ? INPUT_LEFT : INPUT_RIGHT);
        count++;
    }
    buffer_free(&save);
    ck_assert_int_eq(count, KEYS);
}
