/* Every screen, at every size that it supports, in each language. */
#include "base/language.h"
#include "base/utf8.h"
#include "canvas/resolve.h"
#include "input/key_names.h"
#include "support/club.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT

enum { MOST_KEYS = 32, ROOMY_COLUMNS = 200, ROOMY_ROWS = 60 };

static const struct {
    int columns, rows;
} sizes[] = {{40, 16}, {40, 40}, {41, 17}, {46, 19}, {53, 18}, {60, 20},  {64, 22}, {70, 23},
             {74, 23}, {79, 24}, {80, 16}, {80, 23}, {80, 24}, {100, 30}, {132, 17}};

/* The last is for a terminal on which characters of ambiguous width take two cells. */
static const struct {
    const char *language;
    struct look look;
} languages[] = {{"ja"}, {ENGLISH}, {"ja", {.ascii = true, .wide_text = true}}};

enum { LANGUAGE_COUNT = DRAWING_VARIANTS(COUNT_OF(languages)) };

/* Like TEST_EACH, but each turn runs in each language, and no text may overflow its buffer. */
#define TEST_IN_EACH_LANGUAGE(name, count)                                                         \
    static void name##_once(int turn);                                                             \
    TEST_EACH(name, (count)*LANGUAGE_COUNT)                                                        \
    {                                                                                              \
        ck_assert(language_use(languages[turn % LANGUAGE_COUNT].language));                        \
        fixture.canvas.look = languages[turn % LANGUAGE_COUNT].look;                               \
        name##_once(turn / LANGUAGE_COUNT);                                                        \
        ck_assert_int_eq(text_truncations, 0);                                                     \
    }                                                                                              \
    static void name##_once(int turn __attribute__((unused)))

/* What a window that is too small says before its figures. */
static const char *complaint_of_size(void)
{
    static char start[128];
    const char *whole = _("Too small: need %dx%d, have %dx%d. Paused until it grows.");
    text_format(start, sizeof start, "%.*s", (int)strcspn(whole, "%"), whole);
    return start;
}

/* Turns the pages of whatever scrolls, and returns them all. */
static const char *read_all(void)
{
    static struct buffer text;
    const struct frame_info *notes = fixture.canvas.frame_info;
    buffer_truncate(&text, 0);
    for (;;) {
        const char *screen = fixture_screen();
        REQUIRE(notes->lost_characters == 0, "text is cut off at %dx%d:\n%s",
                fixture.canvas.columns, fixture.canvas.rows, screen);
        ASSERT_LACKS(screen, complaint_of_size());
        buffer_add_text(&text, screen);
        if (notes->scroll.first == notes->scroll.hidden)
            return text.bytes;
        ASSERT_HOLDS(screen, "PgDn ");
        fixture_type("\033[6~");
    }
}

/* The keys that the screen offers. They end with KEY_NONE. */
static void list_keys(key_code keys[MOST_KEYS])
{
    const struct canvas *canvas = &fixture.canvas;
    int count = 0;
    ui_draw(&fixture.app.ui, &fixture.canvas);
    for (int i = 0; i < canvas->columns * canvas->rows && count < MOST_KEYS - 1; i++) {
        if (canvas->cells[i].key && (count == 0 || keys[count - 1] != canvas->cells[i].key))
            keys[count++] = canvas->cells[i].key;
    }
    keys[count] = KEY_NONE;
}

static bool names_key(const char *text, key_code key)
{
    char word[32];
    struct key_name symbol = key_symbol(key);
    const char *rest = symbol.text;
    char stand_in = glyph_in_ascii(utf8_next(&rest, rest + strlen(rest)));
    if (fixture.canvas.look.ascii && stand_in)
        text_format(word, sizeof word, " %c%s ", stand_in, rest);
    else
        text_format(word, sizeof word, " %s ", symbol.text);
    return strstr(text, word) != NULL;
}

/* A key that the screen has no room for must be in its help, which it must then offer. */
static void check_size(const key_code *keys, int columns, int rows)
{
    struct buffer text = {0};
    fixture_resize(columns, rows);
    buffer_add_text(&text, read_all());
    for (; *keys; keys++) {
        if (!names_key(text.bytes, *keys) && names_key(text.bytes, '?')) {
            fixture_type("?");
            buffer_add_text(&text, read_all());
            fixture_type("?");
        }
        REQUIRE(names_key(text.bytes, *keys), "%s is out of reach at %dx%d:\n%.3000s",
                key_name(*keys).text, columns, rows, text.bytes);
    }
    buffer_free(&text);
}

/*
 * At 80 columns the key bar has the menu's key or Esc, or the key that closes the help. The menu
 * itself, whose bar alone has o, and the test of keys have nothing to go back to.
 */
static void check_way_back(void)
{
    const struct canvas *canvas = &fixture.canvas;
    char closing_help[32];
    text_format(closing_help, sizeof closing_help, "\n ? %s", _("back"));
    fixture_resize(80, 24);
    const char *screen = fixture_screen();
    bool found = strstr(screen, closing_help) || strstr(screen, _("Keys and terminal"));
    int first_row = canvas->rows - max_int(canvas->frame_info->bar_rows, 1);
    for (int i = first_row * canvas->columns; i < canvas->rows * canvas->columns; i++) {
        key_code key = canvas->cells[i].key;
        found = found || key == 'm' || key == KEY_ESCAPE || key == 'o';
    }
    REQUIRE(found, "the key bar has no way back:\n%.3000s", screen);
}

static void check_sizes(void)
{
    key_code keys[MOST_KEYS];
    check_way_back();
    fixture_resize(ROOMY_COLUMNS, ROOMY_ROWS);
    list_keys(keys);
    /* The last size is always used. It is wide, so the tests can then look for unbroken text. */
    for (size_t i = COUNT_OF(sizes) - DRAWING_VARIANTS(COUNT_OF(sizes)); i < COUNT_OF(sizes); i++)
        check_size(keys, sizes[i].columns, sizes[i].rows);
}

static void check_each_entry(int count)
{
    for (int i = 0; i < count; i++) {
        check_sizes();
        fixture_resize(ROOMY_COLUMNS, ROOMY_ROWS);
        fixture_type(DOWN);
    }
}

TEST_IN_EACH_LANGUAGE(every_level_and_its_cards_fit, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    for (int index = 0; index < library_pack_of_game(&library, game)->count; index++) {
        fixture_open(shipped_id(game, index));
        check_sizes();
        fixture_type(RIGHT);
        fixture_wait(100);
        check_sizes();
    }
    fixture_type("#");
    check_sizes();
    fixture_type("p");
    check_sizes();
    fixture_type("?");
    check_sizes();
}

/* The lessons are the one with the longest question, and the one with several experiments. */
TEST_IN_EACH_LANGUAGE(a_lesson_fits_with_each_of_its_captions, 2)
{
    fixture_open(turn ? "courses/bullets-5" : "courses/shade-4");
    check_each_entry(5);
    fixture_type("\r");
    check_each_entry(3);
    fixture_type("x\r");
    check_sizes();
    fixture_type("1\r" DOWN DOWN "\r");
    check_sizes();
    fixture_type("m");
    fixture_type("m");
    fixture_type("\r");
    ASSERT_SCREEN(translated_in("level heading", "Return Bullets"));
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(a_win_and_its_replay_fit, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    fixture_open(shipped_id(game, 0));
    perform_win(shipped_id(game, 0));
    fixture_wait(1500);
    check_sizes();
    fixture_start((struct navigation){TO_LEVELS, game});
    check_each_entry(library_pack_of_game(&library, game)->count + 4);
    fixture_type("\033[H" DOWN "v");
    fixture_wait(1000);
    check_sizes();
    fixture_type("?");
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(the_menu_and_the_settings_fit, 1)
{
    fixture_open("key/10");
    fixture_type(RIGHT DOWN);
    fixture_open(NULL);
    ASSERT_SCREEN(_("Continue"));
    check_each_entry(GAME_COUNT + 3);
    fixture_type("o");
    check_each_entry(60);
}

TEST_IN_EACH_LANGUAGE(bad_files_and_warnings_fit, 1)
{
    test_write_file(SETTINGS, "speed: fast\nwrong\nghost: maybe\nlava.left: nothing\n");
    test_write_file(OWN_LEVELS "bad.plan", "game: key\nmap:\n@..%..E\n");
    fixture_start((struct navigation){TO_LEVELS, library.games[3]});
    fixture_settle();
    check_sizes();
    fixture_wait(2000);
    fixture_type(END UP);
    ASSERT_SCREEN(_("bad file"));
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(a_pack_and_its_totals_fit, 1)
{
    test_write_file(OWN_LEVELS "a/pack.txt",
                    "title: A title that is longer than a narrow screen is wide\nauthor: Somebody "
                    "with just as long a name as that\n");
    test_write_file(OWN_LEVELS "a/1.plan", "game: key\nmap:\n@E\nplay: right\n");
    test_write_file(OWN_LEVELS "a/2.plan", "nonsense\n");
    test_write_file(OWN_LEVELS "b/1.plan", "game: key\nmap:\n@.E\n");
    fixture_open(NULL);
    check_each_entry(GAME_COUNT);
    fixture_type("\r");
    check_each_entry(2);
    fixture_type("\r" RIGHT "n");
    ASSERT_SCREEN(_("Totals"));
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(the_calendar_fits, 1)
{
    test_write_file(
        STATE "ledgers/lava",
        "2027-02-03 123.45 100 1 25 1\n2027-02-02 1 1 0 0 1\nendless 12 0\narcade 11 3\n");
    fixture_start((struct navigation){TO_LEVELS, library.games[2]});
    fixture_type(END UP UP UP UP);
    check_each_entry(4);
    fixture_type("c");
    check_sizes();
    fixture_type(UP);
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(the_test_of_keys_fits, 1)
{
    fixture_start((struct navigation){TO_KEY_TEST});
    fixture_type("asdasdasd");
    check_sizes();
}

/* The first words of a sentence, after any name or count, which no line break will part. */
static const char *opening_of(const char *sentence)
{
    enum { OPENING_BYTES = 12 }; /* four characters of Japanese */
    static char opening[OPENING_BYTES + 1];
    text_format(opening, sizeof opening, "%.*s", OPENING_BYTES,
                sentence + (sentence[0] == '%' ? strlen("%s") : 0));
    return opening;
}

TEST_IN_EACH_LANGUAGE(a_visit_fits, 1)
{
    fixture_visit(visitor(1), NULL);
    check_sizes();
    fixture_type(EMPTY_FIELD "guest\r");
    check_sizes();
    fixture_type(EMPTY_FIELD "影影影影影影影影影影影影影影影影\r");
    check_sizes();
    fixture_type(DOWN DOWN DOWN "\r\r" WIN);
    fixture_settle();
    check_sizes();
    fixture_type("l");
    ASSERT_SCREEN(_("Leaderboard: "));
    check_sizes();
}

static struct stand_in *arrive_with_a_long_name(int number)
{
    char name[128];
    char text[64];
    text_format(name, sizeof name, ARCADE "/players/%s/name", visitor(number).id);
    text_format(text, sizeof text, "影影影影影影影影影影影影影影%02d", number);
    test_write_file(name, text);
    return stand_in_arrive(number);
}

TEST_IN_EACH_LANGUAGE(a_busy_arcade_fits, 1)
{
    test_write_file(ARCADE "/motd", "A first line that is much longer than even a usual screen is "
                                    "wide, so that it has to be cut\nTwo\nThree\nFour\nFive\n");
    for (int i = 1; i < 10; i++) {
        struct stand_in *other = arrive_with_a_long_name(i);
        other->is_private = i % 2 == 0;
        stand_in_play(other, shipped_id(library.games[i % GAME_COUNT], i));
    }
    visit_as(1, "key/01");
    fixture_type(WIN "m");
    stand_ins_meet(1000);
    ASSERT_SCREEN(_("Latest records"));
    check_sizes();
    fixture_type("l");
    ASSERT_SCREEN(_("Standings"));
    check_sizes();
    fixture_type("mv");
    ASSERT_SCREEN(_("Who is here"));
    check_sizes();
    fixture_type(DOWN "\r");
    ASSERT_SCREEN(opening_of(_("%s does not want to be watched.")));
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(news_contests_and_records_fit, 1)
{
    club_player(1);
    club_add_pack();
    club_win(1, "club/1", CLUB_DETOUR);
    stand_in_leave(arrive_with_a_long_name(2));
    club_contest("club", 0, 600);
    club_win(2, "club/1", CLUB_GOLD);
    check_sizes();
    visit_as(1, NULL);
    ASSERT_SCREEN(_("Since your last visit"));
    check_sizes();
    for (const char *keys = "mx\tm"; *keys; keys++) {
        fixture_type((char[]){*keys, '\0'});
        check_sizes();
    }
    club_close("club");
    fixture_type("mv");
    ASSERT_SAYS(_("watch this record"));
    check_sizes();
    fixture_type("mnguest\r");
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(watching_and_being_watched_fit, GAME_COUNT)
{
    struct stand_in *other = arrive_with_a_long_name(1);
    stand_in_play(other, shipped_id(library.games[turn], 0));
    stand_in_advance(other, 3);
    visit_as(2, shipped_id(library.games[turn], 0));
    ck_assert(presence_watch(&other->presence, fixture.app.presence.visit_id));
    fixture_type("\r");
    stand_ins_meet(0);
    ASSERT_SCREEN(opening_of(ngettext("%d watching", "%d watching", 1)));
    check_sizes();
    fixture_type("mv\r");
    stand_ins_meet(0);
    ASSERT_SCREEN(strchr(_("● live"), ' '));
    check_sizes();
    fixture_type(" " LEFT);
    check_sizes();
    fixture_type("?");
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(a_full_race_fits, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct stand_in *others[MAX_RACERS - 1];
    visit_as(9, shipped_id(game, 0));
    fixture_type("mr");
    ASSERT_SCREEN(opening_of(
        _("Nobody else is in this race yet. Wait for company, or press Enter to race ghosts.")));
    check_sizes();
    for (int i = 0; i < MAX_RACERS - 1; i++) {
        others[i] = arrive_with_a_long_name(i + 1);
        stand_in_join_race(others[i], game);
    }
    stand_ins_meet(0);
    check_sizes();
    stand_ins_meet(RACE_COUNTDOWN);
    for (int i = 0; i < MAX_RACERS - 1; i++)
        stand_in_advance(others[i], i ? 3 : PLAY_MAX_INPUTS);
    stand_ins_meet(100);
    ASSERT_SCREEN(opening_of(game->real_time
                                 ? _("Go! The clock is running.")
                                 : _("Go! The fewest moves win, and then the first to finish.")));
    check_sizes();
    fixture_type("m");
    ASSERT_SAYS(_("You wait for the next race."));
    check_sizes();
    stand_ins_meet(60000);
    ASSERT_SCREEN(_("Results"));
    check_sizes();
}

TEST_IN_EACH_LANGUAGE(a_visitors_editor_fits_in_tmux, 1)
{
    /* The help, a board of one jump and its win, publishing, the list, the packs, and deleting. */
    static const char *const keys[] = {"?",    "?",    "j", " ",    " ", "j",    "t",
                                       "\r",   RIGHT,  " ", "t",    "b", "l",    "x",
                                       ESCAPE, ESCAPE, "n", "影\r", "n", ESCAPE, "\004"};
    arcade_store_daily_levels();
    visit_as(1, NULL);
    fixture_type(DOWN DOWN DOWN DOWN "e");
    check_way_back();
    fixture_resize(80, 23);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        fixture_type(keys[i]);
        read_all();
    }
    ck_assert_int_eq(test_count_files(ARCADE "/published/1.held", NULL), 1);
    ASSERT_SCREEN(_("Delete this level?"));
}

TEST_IN_EACH_LANGUAGE(the_editor_fits_in_tmux_and_says_what_it_needs, GAME_COUNT)
{
    fixture_start((struct navigation){TO_LEVELS, library.games[turn]});
    fixture_type("e");
    check_way_back();
    fixture_resize(80, 23);
    for (const char *keys = "c\r??"; *keys; keys++) {
        read_all();
        fixture_type((char[]){*keys, '\0'});
    }
    fixture_resize(60, 20);
    ASSERT_SCREEN(complaint_of_size());
    ASSERT_SCREEN("80x23");
    ASSERT_SCREEN("60x20");
    fixture_type(ESCAPE);
    ASSERT_SCREEN(_("Choose a level"));
}
