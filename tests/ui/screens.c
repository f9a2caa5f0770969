#include "canvas/resolve.h"
#include "support/levels.h"
#include "support/performer.h"
#include "view/view.h"

/* For each game, rows that its help and its pause card must have. */
static const struct {
    const char *game, *rows[3];
} key_rows[] = {
    {"shade",
     {"↑←↓→ wasd           move", "Space               run",
      "z                   back to the checkpoint"}},
    {"bullets", {"←→ ad     move", "z         fire", "x         raise the ring"}},
    {"lava", {"←→ ad      move", "↑ Space w  jump", "↓ s Pad5   stop"}},
    {"key", {"↑←↓→ wasd  turn and step", "Space      use the key", "z          undo"}},
    {"pegs", {"↑←↓→ wasd    move the cursor", "Space Enter  choose a peg", "y            redo"}},
};

static void assert_mentions_keys(const struct game *game)
{
    size_t index = 0;
    while (strcmp(key_rows[index].game, game->id) != 0)
        ck_assert_uint_lt(++index, COUNT_OF(key_rows));
    for (size_t i = 0; i < COUNT_OF(key_rows[index].rows); i++)
        ASSERT_SCREEN(key_rows[index].rows[i]);
    for (const struct action *action = game->actions; action->name; action++) {
        if (action->help)
            ASSERT_SCREEN(action->help);
    }
}

TEST_EACH(the_menu_leads_to_every_game_and_back, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    fixture_open(NULL);
    ASSERT_SCREEN(game->summary);
    for (int i = 0; i < turn; i++)
        fixture_type(DOWN);
    fixture_type("\r");
    ASSERT_SCREEN("Choose a level");
    fixture_type("\r");
    ASSERT_LEVEL(shipped_id(game, 0));
    fixture_type("?");
    assert_mentions_keys(game);
    for (const struct legend *legend = game->view->legend; legend->meaning; legend++)
        ASSERT_SCREEN(legend->meaning);
    fixture_type("?p");
    assert_mentions_keys(game);
    fixture_type("m");
    char chosen[64];
    text_format(chosen, sizeof chosen, "► %s", game->title);
    ASSERT_SCREEN(chosen);
    fixture_type("q");
    ck_assert(fixture_has_ended());
}

/* A puzzle's demo is its solution, so that preview must not move at all. */
TEST_EACH(the_menu_plays_only_the_demos_of_action_games_and_comes_to_rest, GAME_COUNT)
{
    fixture_open(NULL);
    for (int i = 0; i < turn; i++)
        fixture_type(DOWN);
    ck_assert_int_eq(fixture_tick_rate().speed > 0, library.games[turn]->real_time);
    fixture_wait(8000);
    ck_assert(fixture_tick_rate().speed == 0);
}

TEST(digits_and_clicks_choose_a_level)
{
    fixture_open(NULL);
    fixture_type("\r3\r");
    ASSERT_LEVEL("shade/03");
    fixture_type("m\r");
    ASSERT_SCREEN("►  1");
    fixture_event((struct event){.kind = EVENT_CLICK, .column = 9, .row = 5});
    ASSERT_LEVEL("shade/02");
}

TEST(pausing_stops_every_clock)
{
    fixture_play_level("bullets/01");
    fixture_type("z");
    fixture_wait(99);
    fixture_type("\033");
    fixture_wait(5000);
    ck_assert(fixture_tick_rate().speed == 0);
    ck_assert_str_eq(fixture_log(), "fire*3");
}

TEST(menu_beats_restart_which_beats_pause_which_beats_play)
{
    fixture_open("shade/01");
    fixture_type("dp");
    fixture_wait(100);
    ASSERT_SCREEN("Paused");
    ck_assert_str_eq(fixture_log(), "");
    fixture_type("rpd");
    ASSERT_SCREEN("Ready");
    fixture_type("rm");
    ASSERT_SCREEN("o settings");
}

TEST(a_lost_garden_can_be_rewound)
{
    fixture_play_level("shade/02");
    fixture_type("\t");
    fixture_type("\ts");
    fixture_wait(6000);
    ASSERT_SCREEN("You lost");
    fixture_type("z");
    ck_assert(fixture_tick_rate().in_real_time_play);
    ASSERT_SCREEN("Back at the checkpoint");
}

TEST(the_next_level_waits_for_the_end_of_this_one)
{
    fixture_open("key/01");
    fixture_type("dn");
    ASSERT_SCREEN("Finish this level");
    fixture_type(" dd dd");
    ASSERT_SCREEN("You won!");
    fixture_type("n");
    ASSERT_LEVEL("key/02");
}

TEST(refusals_give_their_reason_and_redo_turns_first)
{
    fixture_open("key/02");
    fixture_type("\r ");
    ASSERT_SCREEN("The key is too long");
    fixture_type("w dzy");
    ck_assert_str_eq(fixture_log(), "use up use right undo up use");
}

static void lose_a_life(void)
{
    /* The second level has lava a few steps from its start. */
    for (int i = 0; i < 50 && !fixture_says("Burnt!"); i++) {
        fixture_type("d");
        fixture_wait(100);
    }
    ASSERT_SCREEN("Burnt!");
    fixture_wait(1100);
}

static void win_by_its_play(int index)
{
    perform_win(shipped_id(game_find(library.games, span_of("lava")), index));
    fixture_wait(1100);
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
    fixture_open(text.bytes);
    fixture_type("\r");
    ASSERT_HOLDS(strchr(fixture_screen(), '\n'), large_maps[turn].sign);
    buffer_free(&text);
}

TEST(an_arcade_run_has_three_lives_for_all_its_levels)
{
    fixture_open(NULL);
    fixture_type(DOWN DOWN "\r" UP UP UP UP UP "\r");
    win_by_its_play(0);
    ASSERT_SCREEN("You won!");
    fixture_type("n");
    ASSERT_SCREEN("Lives ♥♥♥");
    lose_a_life();
    lose_a_life();
    ASSERT_SCREEN("Lives ♥··");
    ASSERT_LEVEL("lava/02");
    lose_a_life();
    ASSERT_SCREEN("Game over");
    ASSERT_LEVEL("lava/01");
    for (int i = 0; i < library_pack_of_game(&library, &lava_game)->count; i++) {
        win_by_its_play(i);
        fixture_type("n");
    }
    ASSERT_SCREEN("The arcade run is complete!");
}

TEST(too_small_pauses_and_says_what_is_needed)
{
    fixture_play_level("lava/01");
    fixture_type("d");
    fixture_resize(39, 24);
    ASSERT_SCREEN("need 40x16, have 39x24");
    fixture_resize(0, 0);
    fixture_type("p");
    fixture_screen();
    fixture_resize(80, 24);
    ASSERT_SCREEN("Paused");
}

TEST(text_from_a_file_is_only_text)
{
    fixture_open("game: key\nname: \033]0;x\007\nhint: \xC2\x9B"
                 "2J\nmap:\n@E\n");
    ASSERT_SCREEN("?]0;x?");
    fixture_type("h");
    ASSERT_SCREEN("?2J");
}

static void assert_ascii_is_whole(void)
{
    for (int i = 0; i < fixture.canvas.columns * fixture.canvas.rows; i++) {
        const struct cell *cell = &fixture.canvas.cells[i];
        REQUIRE(cell->glyph == '?' || cell_resolve(cell, fixture.canvas.look).glyph != '?',
                "no stand-in:\n%.2500s", fixture_screen());
    }
}

/* AddressSanitizer is slow at drawing, so there the looks share the levels out among them. */
#ifdef __SANITIZE_ADDRESS__
enum { LEVEL_STRIDE = 4 };
#else
enum { LEVEL_STRIDE = 1 };
#endif

/* Under the sanitizers this also checks that no size or look draws out of bounds. */
TEST_EACH(any_keys_at_any_size_in_any_look_are_survived, DRAWING_VARIANTS(12))
{
    static const char *const keys[] = {LEFT, RIGHT, RIGHT, UP,  DOWN, " ", "\r", "z", "x",
                                       "y",  "h",   "\t",  "2", "p",  "?", "r",  "n"};
    random_seed(turn);
    fixture.canvas.look = (struct look){(enum colour_depth)(turn % 3), turn / 3 % 2, turn >= 6};
    for (struct level_id id = {0}; (id = library_next_level(&library, id)).pack;) {
        if ((id.index + turn / 3) % LEVEL_STRIDE != 0)
            continue;
        fixture.hasty = false;
        fixture_open(level_id_entry(id)->name);
        fixture.hasty = true; /* or every hint would be waited for */
        fixture_resize(80 + random_below(90), 24 + random_below(40));
        for (int i = 0; i < 25; i++) {
            fixture_type(keys[random_below(random_below(4) ? 11 : COUNT_OF(keys))]);
            fixture_event((struct event){
                .kind = EVENT_CLICK, .column = random_below(200), .row = random_below(70)});
            fixture_wait(random_below(400));
            const char *screen = fixture_screen();
            REQUIRE(strstr(screen, "? help") || strstr(screen, "q quit") ||
                        strstr(screen, "r try again") || strstr(screen, "m menu"),
                    "no keys in view:\n%.2500s", screen);
            if (fixture.canvas.look.ascii)
                assert_ascii_is_whole();
        }
    }
}

TEST(the_key_test_shows_what_is_held)
{
    fixture_start((struct navigation){TO_KEY_TEST});
    ASSERT_SCREEN("not reported");
    fixture_type("\033[?15u" RIGHT "\033[32u");
    fixture_wait(2000);
    ASSERT_SCREEN("→ run");
    ASSERT_SCREEN("Right Space");
    fixture_type("\033[1;1:3C\033[32;1:3u");
    fixture_wait(40);
    ASSERT_SCREEN("nothing held");
}

TEST(a_tall_warning_scrolls_both_ways)
{
    fixture_open(NULL);
    warning_set(&fixture.app.ui.warning, "top%sbottom",
                "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n");
    fixture_update();
    fixture_wait(2000);
    ASSERT_SCREEN("PgDn more");
    fixture_type("\033[6~");
    ASSERT_SCREEN("PgUp back");
    fixture_type("\033[5~");
    ASSERT_SCREEN("PgDn more");
}
