#include "canvas/tone.h"
#include "support/desk.h"

enum { GAME_COUNT = 5 };

static void assert_mentions_keys(const struct game *game)
{
    struct hints hints = {&desk.ui.settings.bindings};
    hints_add_game(&hints, game, SCHEME_TAP, true);
    for (int i = 0; i < hints.count; i++)
        ASSERT_SCREEN(hints.items[i].label);
}

TEST_EACH(the_menu_leads_to_every_game_and_back, GAME_COUNT)
{
    const struct game *game = catalogue.games[turn];
    desk_open(NULL);
    ASSERT_SCREEN(game->summary);
    for (int i = 0; i < turn; i++)
        desk_type(DOWN);
    desk_type("\r");
    ASSERT_SCREEN("Choose a level");
    desk_type("\r");
    ck_assert_ptr_eq(desk.ui.match.level->game, game);
    desk_type("?");
    assert_mentions_keys(game);
    for (const struct legend *legend = game->view->legend; legend->meaning; legend++)
        ASSERT_SCREEN(legend->meaning);
    desk_type("?p");
    assert_mentions_keys(game);
    desk_type("m");
    ck_assert_ptr_eq(menu_game(&desk.ui), game);
    desk_type("q");
    ck_assert(desk.ui.finished);
}

TEST_EACH(the_menu_comes_to_rest, GAME_COUNT)
{
    desk_open(NULL);
    menu_open(&desk.ui, catalogue.games[turn]);
    ck_assert(ui_wants_ticks(&desk.ui));
    desk_wait(8000);
    ck_assert(!ui_wants_ticks(&desk.ui));
}

TEST(digits_and_clicks_choose_a_level)
{
    desk_open(NULL);
    desk_type("\r3\r");
    ck_assert_str_eq(desk.ui.match.shipped->id, "shade/03");
    desk_type("m\r");
    desk_screen();
    desk_event(
        (struct event){.kind = EVENT_CLICK, .column = 9, .row = desk.ui.level_list.area.row + 1});
    ck_assert_str_eq(desk.ui.match.shipped->id, "shade/02");
}

TEST(the_title_card_holds_the_clock_and_the_first_key_acts)
{
    desk_open("shade/02");
    desk_wait(1000);
    ASSERT_SCREEN("Collect every paper");
    ck_assert_str_eq(desk_log(), "");
    desk_type(RIGHT);
    desk_wait(90);
    ck_assert_str_eq(desk_log(), "right*3");
    ASSERT_LACKS(desk_screen(), "Collect every paper");
}

TEST(pausing_stops_every_clock)
{
    desk_open("bullets/01");
    desk_type("z");
    desk_wait(99);
    desk_type("\033");
    desk_wait(5000);
    ck_assert(!ui_wants_ticks(&desk.ui));
    ck_assert_str_eq(desk_log(), "fire*3");
}

TEST(menu_beats_restart_which_beats_pause_which_beats_play)
{
    desk_open("shade/01");
    desk_type("dp");
    desk_wait(100);
    ck_assert(desk.ui.match.paused && desk.ui.match.session.play.length == 0);
    desk_type("rpd");
    ASSERT_SCREEN("Ready");
    desk_type("rm");
    ck_assert_ptr_eq(desk.ui.screen, &menu_screen);
}

TEST(a_lost_garden_can_be_rewound)
{
    desk_open("shade/02");
    desk_type("\ts");
    desk_wait(6000);
    ASSERT_SCREEN("You lost");
    desk_type("z");
    ck_assert(ui_in_action(&desk.ui));
    ASSERT_SCREEN("Back at the checkpoint");
}

TEST(the_next_level_waits_for_the_end_of_this_one)
{
    desk_open("key/01");
    desk_type("dn");
    ASSERT_SCREEN("Finish this level");
    desk_type(" dd dd");
    ASSERT_SCREEN("You won!");
    desk_type("n");
    ck_assert_str_eq(desk.ui.match.shipped->id, "key/02");
}

TEST(refusals_give_their_reason_and_redo_turns_first)
{
    desk_open("key/02");
    desk_type(" ");
    ASSERT_SCREEN("The key is too long");
    desk_type("w dzy");
    ck_assert_str_eq(desk_log(), "use up use right undo up use");
}

TEST(a_jump_leaves_no_peg_chosen)
{
    desk_open("pegs/08");
    desk_type(" " UP);
    ASSERT_SCREEN("That jump would leave");
    desk_type(DOWN DOWN " ");
    ck_assert_str_eq(desk_log(), "d2-d4");
    ASSERT_SCREEN("Chosen     none");
}

static void lose_a_life(void)
{
    /* The second level has lava a few steps from its start. */
    for (int i = 0; i < 50 && desk.ui.match.phase != PHASE_ENDING; i++) {
        desk_type("d");
        desk_wait(100);
    }
    ASSERT_SCREEN("Burnt!");
    desk_wait(1100);
}

static void win_by_its_play(void)
{
    desk_win();
    desk_wait(1100);
}

/* The player is far from the top left, which is all that a view without scrolling would show. */
static const struct {
    const char *game;
    int columns, rows;
    const char *last_rows, *sign;
} large_maps[] = {
    {"shade", 400, 200, "..E..........@...", "EXIT"},
    {"lava", 2000, 500, "o..@.", "●"},
    {"key", 100, 100, "E.@", "@►"},
    {"pegs", 26, 26, "oo.", "[◆]"},
};

TEST_EACH(a_large_map_scrolls_to_the_player, COUNT_OF(large_maps))
{
    struct buffer text = {0};
    buffer_format(&text, "game: %s\nmap:\n", large_maps[turn].game);
    for (int row = 0; row < large_maps[turn].rows; row++) {
        const char *end = row == large_maps[turn].rows - 2 ? large_maps[turn].last_rows : "";
        for (int column = (int)strlen(end); column < large_maps[turn].columns; column++)
            buffer_add_text(&text, ".");
        buffer_format(&text, "%s\n", end);
    }
    desk_open(text.bytes);
    desk_type("\r");
    ASSERT_HOLDS(strchr(desk_screen(), '\n'), large_maps[turn].sign);
    buffer_free(&text);
}

TEST(an_arcade_run_has_three_lives_for_all_its_levels)
{
    desk_open(NULL);
    desk_type(DOWN DOWN "\r" UP UP UP UP "\r");
    win_by_its_play();
    ASSERT_SCREEN("You won!");
    ASSERT_SCREEN("Lives ♥♥♥");
    lose_a_life();
    lose_a_life();
    ASSERT_SCREEN("Lives ♥··");
    ck_assert_str_eq(desk.ui.match.shipped->id, "lava/02");
    lose_a_life();
    ASSERT_SCREEN("Game over");
    ck_assert_str_eq(desk.ui.match.shipped->id, "lava/01");
    for (int i = 0; i < catalogue_level_count(&catalogue, desk.ui.match.level->game); i++)
        win_by_its_play();
    ASSERT_SCREEN("The arcade run is complete!");
}

TEST(too_small_pauses_and_says_what_is_needed)
{
    desk_open("lava/01");
    desk_type("d");
    desk_resize(79, 24);
    ASSERT_SCREEN("need 80x24, have 79x24");
    desk_resize(0, 0);
    desk_type("p");
    desk_screen();
    desk_resize(80, 24);
    ASSERT_SCREEN("Paused");
}

TEST(text_from_a_file_is_only_text)
{
    desk_open("game: key\nname: \033]0;x\007\nhint: \xC2\x9B"
              "2J\nmap:\n@E\n");
    ASSERT_SCREEN("?]0;x?");
    ASSERT_SCREEN("?2J");
}

static void assert_ascii_is_whole(void)
{
    for (int i = 0; i < desk.canvas.columns * desk.canvas.rows; i++) {
        const struct cell *cell = &desk.canvas.cells[i];
        REQUIRE(cell->glyph == '?' || tone_of(cell, desk.canvas.look).glyph != '?',
                "no stand-in:\n%.2500s", desk_screen());
    }
}

/* Under the sanitizers this also checks that no size or look draws out of bounds. */
TEST_EACH(any_keys_at_any_size_in_any_look_are_survived, 12)
{
    static const char *const keys[] = {LEFT, RIGHT, RIGHT, UP,  DOWN, " ", "\r", "z", "x",
                                       "y",  "h",   "\t",  "2", "p",  "?", "r",  "n"};
    random_seed(turn);
    desk.canvas.look = (struct look){(enum depth)(turn % 3), turn / 3 % 2, turn >= 6};
    for (const struct shipped *shipped = catalogue.levels; shipped->id; shipped++) {
        desk_open(shipped->id);
        desk_resize(80 + random_below(90), 24 + random_below(40));
        for (int i = 0; i < 25; i++) {
            desk_type(keys[random_below(random_below(4) ? 11 : COUNT_OF(keys))]);
            desk_event((struct event){
                .kind = EVENT_CLICK, .column = random_below(200), .row = random_below(70)});
            desk_wait(random_below(400));
            const char *screen = desk_screen();
            REQUIRE(strstr(screen, "? help") || strstr(screen, "q quit"),
                    "no keys in view:\n%.2500s", screen);
            if (desk.canvas.look.ascii)
                assert_ascii_is_whole();
        }
    }
}

TEST(the_key_test_shows_what_is_held)
{
    desk_open(NULL);
    key_test_open(&desk.ui);
    ASSERT_SCREEN("not reported");
    desk_type("\033[?15u" RIGHT "\033[32u");
    desk_wait(2000);
    ASSERT_SCREEN("→ run");
    ASSERT_SCREEN("Right Space");
    desk_type("\033[1;1:3C\033[32;1:3u");
    desk_wait(40);
    ASSERT_SCREEN("nothing held");
}
