/* Keys go in as a terminal sends them, and the inputs that were logged are compared. */
#include "support/ui_fixture.h"

#define SKY ".\n.\n.\n.\n.\n.\n"
#define GARDEN "game: shade\nmap:\n.\n..@.........................................E\n.\n"
#define FIELD "game: bullets\nmap:\n.\n"
#define PLAIN SKY "..@......................................o\n"

struct example {
    const char *level;
    enum scheme scheme;
    const char *keys; /* a capture's name, or timed bytes */
    const char *log;  /* until 400 ms after the last key */
};

static const struct example examples[] = {
    {GARDEN, SCHEME_HELD, "kitty-kitty-a-tap", "right*3 wait*12"},
    {GARDEN, SCHEME_HELD, "kitty-kitty-b-hold", "right*46 wait*12"},
    {PLAIN, SCHEME_HELD, "kitty-kitty-c-hold-tap", "right*31 right+jump*5 right*27 wait*12"},
    {GARDEN, SCHEME_HELD, "kitty-kitty-d-diagonal", "right right+up*45 wait*12"},
    {FIELD, SCHEME_HELD, "kitty-kitty-e-fire-move-parry",
     "left*27 left+fire*27 left+fire+reflect left+fire*32 wait*12"},
    {FIELD, SCHEME_HELD, "kitty-kitty-f-locks",
     "right*3 wait*4 fire*2 wait*10 right*2 wait*4 fire*24 wait*12"},
    {GARDEN, SCHEME_HELD, "kitty-kitty-g-misc", "right*3 wait*10 run*2 wait*10"},
    {GARDEN, SCHEME_HELD, "kitty-kitty-i-focus", "right*24"},
    {FIELD, SCHEME_HELD, "kitty-kitty-j-russian", "fire*3 wait*3 right*3 wait*19"},
    {GARDEN, SCHEME_HELD, "kitty-kitty-l-mouse", "right*46 wait*12"},
    {GARDEN, SCHEME_TAP, "kitty-kitty-b-hold", "right*6 wait*14 right*28 wait*10"},

    {GARDEN, SCHEME_TAP, "xterm-legacy-a-tap", "right*6 wait*6"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-b-hold", "right*6 wait*14 right*28 wait*8"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-b-hold-delay250", "right*6 wait*2 right*41 wait*8"},
    {GARDEN, SCHEME_TAP, "tmux_xterm-legacy-b-hold", "right*6 wait*14 right*32 wait*6"},
    {PLAIN, SCHEME_TAP, "xterm-legacy-c-hold-tap", "right*6 wait*14 right*10 right+jump*5 right*7"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-c-hold-tap", "right*6 wait*14 right*10 up*6 wait*6"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-d-diagonal",
     "right right+up*6 wait*14 up right+up*27 wait*8"},
    {FIELD, SCHEME_TAP, "xterm-legacy-e-fire-move-parry",
     "left*6 wait*14 left*7 left+fire*9 fire*19 fire+reflect fire*11"},
    {FIELD, SCHEME_TAP, "xterm-legacy-f-locks", "right*6 wait fire*12 right+fire*6 wait*35"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-g-misc", "right*6 wait*7 run*12"},
    {GARDEN, SCHEME_TAP, "tmux_xterm-legacy-g-misc", "right*6 wait*7 run*19"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-h-shift",
     "right*6 wait*14 right*5 right+run*9 right*11 wait*4 right*6 wait*14 right*4 right+run*9 "
     "right*12 wait*8"},
    {GARDEN, SCHEME_TAP, "xterm-legacy-l-mouse", "right*6 wait*14 right*28 wait*8"},

    {GARDEN, SCHEME_LATCH, "xterm-legacy-a-tap", "right*12"},
    {GARDEN, SCHEME_LATCH, "xterm-legacy-d-diagonal", "right right+up*20 up right+up*35"},
    {FIELD, SCHEME_LATCH, "xterm-legacy-e-fire-move-parry",
     "left*27 left+fire*28 left+fire+reflect left+fire*11"},
    {GARDEN, SCHEME_LATCH, "xterm-legacy-g-misc", "right*7 wait*6 run*12"},

    /* Forced where no release comes, a held key times out. */
    {GARDEN, SCHEME_HELD, "xterm-legacy-b-hold", "right*48 wait*8"},
    /* Taps at five a second join; a burst does not add up. */
    {GARDEN, SCHEME_TAP, "0\td\n200\td\n400\td", "right*18 wait*6"},
    {GARDEN, SCHEME_TAP, "0\tdddddddddddddddddddddddddddddd", "right*6 wait*6"},
    /* A second tap switches a toggle off, once it is sure to be no repeat. */
    {FIELD, SCHEME_TAP, "0\tz\n400\tz", "fire*16 wait*8"},
    /* A jump carries a direction to the landing, unless stopped or turned; not a stale one. */
    {PLAIN, SCHEME_TAP, "0\tdw\n1200\tb", "right+jump*5 right*29 wait*14"},
    {PLAIN, SCHEME_TAP, "0\tw\n100\td\n1200\tb", "jump*3 right+jump*2 right*29 wait*14"},
    {PLAIN, SCHEME_TAP, "0\tdw\n500\ts", "right+jump*5 right*10 wait*12"},
    {PLAIN, SCHEME_TAP, "0\tdw\n500\ta", "right+jump*5 right*10 left*6 wait*6"},
    {PLAIN, SCHEME_TAP, "0\td\n500\tw", "right*6 wait*9 jump*5 wait*7"},
    /* Rewinding lets go of all else, and holding its key rewinds once. */
    {GARDEN, SCHEME_LATCH, "0\td \n200\tz\n700\tz\n740\tz\n780\tz",
     "right+run*6 right+run+rewind wait*29"},
    /* The keypad has the diagonals, with Num Lock or without. */
    {GARDEN, SCHEME_TAP, "0\t9\n300\t\033[F", "right+up*6 wait*3 left+down*6 wait*6"},
    /* A press and its release in one read last a tick. */
    {GARDEN, SCHEME_AUTO, "0\t\033[?15u\033[100u\033[100;1:3u", "right wait*11"},
    /* A key held through a pause does nothing until it is pressed again. */
    {GARDEN, SCHEME_AUTO,
     "0\t\033[?15u\033[C\n100\t\033[112u\033[112;1:3u\n200\t\033[112u\n300\t\033[1;1:2C\n400\t\033["
     "1;1:3C\033[C",
     "right*3 wait*6 right*12"},
    /* A terminal that grants only some flags will report no release. */
    {GARDEN, SCHEME_AUTO, "0\t\033[?1u\033[C", "right*12"},
    /* Konsole's release before each repeat is no release, in one read or two, tagged or not. */
    {GARDEN, SCHEME_AUTO,
     "0\t\033[?15u\033[C\n510\t\033[1;1:3C\033[1;1:2C\n540\t\033[1;1:3C\n545\t\033[C\n600\t\033[1;"
     "1:3C",
     "right*18 wait*12"},
    /* In win32-input-mode keys are truly held, whatever they mean by the time that they go up. */
    {GARDEN, SCHEME_AUTO,
     "0\t\033[13;28;13;0;0;1_\033[68;32;100;1;0;1_\n100\t\033[40;80;0;1;256;1_\n900\t\033[68;32;68;"
     "0;16;1_",
     "right*3 right+down*24 down+run*12"},
};

TEST_EACH(keys_become_these_inputs, COUNT_OF(examples))
{
    static struct recording recording;
    const struct example *example = &examples[turn];
    char settings[32];
    text_format(settings, sizeof settings, "keys: %s\n",
                preferences[PREFERENCE_KEYS].choices[example->scheme]);
    test_write_file(SETTINGS, settings);
    fixture_play_level(example->level);
    if (strstr(example->keys, "kitty"))
        fixture_report_releases();
    if (strchr(example->keys, '\t'))
        recording_decode(&recording, example->keys);
    else
        recording_load(&recording, example->keys);
    fixture_play(&recording);
    fixture_wait(400);
    const char *log = fixture_log();
    ck_assert_str_eq(log, example->log);
}

static const struct {
    const char *setting;
    milliseconds measured;
    const char *log, *shown;
} lags[] = {
    {"auto", 210, "wait*24 right*6", "210 ms, as measured"},
    {"auto", 900, "wait*22 right*6", "300 ms, as measured"},
    {"off", 210, "wait*31 right*6", "the lag setting is off"},
    {"100 ms", 0, "wait*28 right*6", "100 ms, by the lag setting"},
};

TEST_EACH(a_key_counts_as_far_back_as_the_lag_setting_says, COUNT_OF(lags))
{
    char text[64];
    text_format(text, sizeof text, "keys: tap\nlag: %s\n", lags[turn].setting);
    test_write_file(SETTINGS, text);
    fixture_play_level(GARDEN);
    fixture.lag = lags[turn].measured;
    fixture_type("\r");
    fixture_wait(1000);
    fixture_type_now(RIGHT);
    fixture_wait(600);
    const char *log = fixture_log();
    ASSERT_HOLDS(log, lags[turn].log);
    fixture_start((struct navigation){TO_KEY_TEST});
    fixture.lag = lags[turn].measured;
    fixture_wait(100);
    ASSERT_SAYS(lags[turn].shown);
}

TEST(a_pause_stops_at_the_frame_that_the_player_saw)
{
    fixture_play_level(GARDEN);
    fixture.lag = 210;
    fixture_type("\r");
    fixture_wait(1000);
    fixture_type_now("p");
    ck_assert_str_eq(fixture_log(), "wait*24");
}

TEST(a_loss_that_the_player_has_not_seen_is_not_saved)
{
    test_write_file(SETTINGS, "keys: latch\n");
    fixture_play_level(SKY "@...+...o\n");
    fixture.lag = 290;
    fixture_type("d");
    fixture_wait(600); /* The lava is reached after 14 ticks. */
    ASSERT_LACKS(fixture_screen(), "Burnt");
    ck_assert_str_eq(fixture_log(), "right*10");
}

TEST(a_key_held_through_a_death_does_not_start_the_next_life)
{
    fixture_play_level("....o\n@..+.\n");
    fixture_type("d");
    fixture_wait(500);
    for (int i = 0; i < 60; i++) {
        fixture_type_now("d");
        fixture_wait(40);
    }
    ASSERT_SCREEN("Ready");
    fixture_wait(200);
    fixture_type_now("d");
    ck_assert(fixture_tick_rate().in_real_time_play);
}

TEST(holding_the_pause_key_leaves_the_game_paused)
{
    static struct recording recording;
    fixture_play_level(GARDEN);
    recording_decode(&recording, "0\td\n100\tp\n600\tp\n640\tp\n680\tp");
    fixture_play(&recording);
    ASSERT_SCREEN("Paused");
}

TEST(tab_goes_round_the_schemes_that_can_work)
{
    fixture_play_level(GARDEN);
    fixture_type("\r");
    ASSERT_SCREEN("Tab glide");
    fixture_type("\t");
    ASSERT_SCREEN("Tab tap");
    fixture_type("\t" UP " ");
    ASSERT_SCREEN("Tab latch ↑ run");
    fixture_type("\t");
    ASSERT_SCREEN("Tab glide");
    fixture_wait(2100);
    fixture_report_releases();
    ASSERT_SCREEN("Tab held");
}
