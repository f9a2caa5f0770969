/* Splits on the screen: against the best win during play, and on the card of a win. */
#include "support/performer.h"

#define COURSE "game: lava\nmap:\n.................\n@...o....o......o\n#################\n"

static void perform_words(const char *words)
{
    const struct session *session = played(COURSE "play:\n%s", words);
    perform(session->level, &session->play);
}

TEST(a_coin_tells_the_lead_over_the_best_win_and_the_card_where_the_time_went)
{
    fixture_play_level(COURSE);
    perform_words("right*6 wait*30 right*9");
    ASSERT_LACKS(fixture_screen(), "ahead");
    fixture_play_level(COURSE);
    perform_words("right*6 wait*30 right*70");
    fixture_wait(1500);
    ASSERT_SAYS("The way to coin 1 took longest:");
    fixture_play_level(COURSE);
    perform_words("right*20");
    ASSERT_SCREEN("1.00 s ahead.");
    fixture_play_level(COURSE);
    perform_words("right*20 wait*45 right*20");
    ASSERT_SCREEN("0.50 s behind.");
    fixture_play_level(COURSE);
    perform_words("right*20 wait*45 right*60");
    fixture_wait(1500);
    ASSERT_SAYS("You gained most on the way to coin 1 (1.00 s), and lost most on the way to coin 2 "
                "(1.50 s).");
}
