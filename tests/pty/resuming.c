/* The program is cut off at random moments, and must come back to the same game. */
#include <signal.h>

#include "support/plans.h"
#include "support/pty_test.h"

enum cut { CUT_HANG_UP, CUT_TERMINATE, CUT_KILL, CUT_KINDS };

static const struct {
    const char *level, *keys[4];
} games[] = {
    {"shade/01", {LEFT, RIGHT, UP, DOWN}},
    {"bullets/01", {LEFT, RIGHT, "z", LEFT}},
    {"lava/03", {LEFT, RIGHT, UP, LEFT}},
    {"key/01", {LEFT, RIGHT, " ", "z"}},
    {"pegs/08", {" " DOWN " ", "z", UP, LEFT " " RIGHT " "}},
};

/* Returns the figure that the screen shows last: the time, or the moves. */
static double play_for_a_while(int index, bool real_time)
{
    START("play", games[index].level);
    pty_wait_for(&pty, "? help");
    pty_send(&pty, real_time ? RIGHT : RIGHT LEFT " " DOWN " ");
    for (int keys = 2 + random_below(20); keys > 0; keys--) {
        pty_send(&pty, games[index].keys[random_below(4)]);
        pty_pump_for(&pty, random_between(0, real_time ? 0.2 : 0.02));
    }
    if (!real_time) {
        /* Once the help has come and gone, every key before it has been drawn. */
        type_until("?", "? back");
        type_until("?", "r restart");
    }
    return pty_figure(&pty, real_time ? "Time " : "Moves ");
}

TEST_EACH(a_game_that_is_cut_off_comes_back, GAME_COUNT *CUT_KINDS)
{
    ck_assert_int_eq(COUNT_OF(games), GAME_COUNT);
    const struct game *game = library.games[turn % GAME_COUNT];
    enum cut cut = (enum cut)(turn / GAME_COUNT);
    char save[64];
    char state[2048];
    text_format(save, sizeof save, STATE "saves/%s.plan", game->id);
    random_seed(turn + 1);
    double shown = play_for_a_while(turn % GAME_COUNT, game->real_time);
    while (test_count_files(save, NULL) == 0)
        pty_pump(&pty, 0.01);
    if (cut == CUT_HANG_UP)
        pty_hang_up(&pty);
    else
        ck_assert_int_eq(kill(pty.child, cut == CUT_KILL ? SIGKILL : SIGTERM), 0);
    pty_wait_for_exit(&pty);
    pty_free(&pty);

    text_format(state, sizeof state, "%s", state_in_file(test_path(save)));
    struct buffer text = test_read_file(test_path(save));
    double saved = game->score(played("%s", text.bytes)->state);
    buffer_free(&text);
    if (cut != CUT_KILL && !game->real_time)
        ck_assert_double_eq(saved, shown);
    else if (game->real_time)
        ck_assert_double_ge(saved, shown - (cut == CUT_KILL ? 5 : 0.05));

    pty_start(&pty, WORDS(program_path()));
    pty_wait_for(&pty, "Continue");
    type_until("\r", game->real_time ? "Paused" : "left it");
    pty_wait_for(&pty, "r restart");
    ck_assert_double_eq_tol(pty_figure(&pty, game->real_time ? "Time " : "Moves "), saved,
                            strcmp(game->id, "bullets") == 0 ? 1 : 0.051);
    quit();
    ck_assert_str_eq(state_in_file(test_path(save)), state);
}

TEST(half_speed_takes_twice_as_long)
{
    test_write_file(SETTINGS, "speed: 50\n");
    START("play", "shade/01");
    pty_wait_for(&pty, "Enter see");
    double start = seconds_now();
    type_until("\r\r", "Time 1.");
    ck_assert_double_ge(seconds_now() - start, 1.8);
    quit();
}

TEST(watching_leads_to_playing)
{
    START("watch", "key/01");
    pty_wait_for(&pty, "Out in 7 moves");
    type_until(LEFT "\r", "Your move");
    type_until(RIGHT, "(demo)");
    quit();
}
