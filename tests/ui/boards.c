/* The board games as a player meets them: the text of the board, the cursor, the mouse and undo. */
#include "canvas/resolve.h"
#include "games/key/rules.h"
#include "games/pegs/cursor.h"
#include "games/pegs/layout.h"
#include "support/ui_fixture.h"

/* The peg at a1 can jump to c1, and from there to e1. */
#define CHAIN "game: pegs\nmap:\noo.o.\n....o\n"

static uint32_t focused_glyph(void)
{
    fixture_screen();
    ck_assert_ptr_nonnull(fixture.canvas.frame_info->focus);
    return fixture.canvas.frame_info->focus->glyph;
}

static struct event at_text(enum event_kind kind, const char *text)
{
    return (struct event){kind, .column = fixture_column_of(text), .row = fixture_row_of(text)};
}

/* Presses the button on the first of a text, and returns the event that would release it there. */
static struct event press_on(const char *text)
{
    struct event event = at_text(EVENT_CLICK, text);
    fixture_event(event);
    event.kind = EVENT_CLICK_RELEASE;
    return event;
}

static void click_on(const char *text)
{
    fixture_event(press_on(text));
}

/* A click beside the board takes the card away. */
static void open_board(const char *level)
{
    fixture_open(level);
    fixture_screen();
    fixture_event((struct event){EVENT_CLICK, .row = 1});
}

static const struct look looks[] = {
    {DEPTH_256},
    {DEPTH_8},
    {DEPTH_256, .ascii = true},
    {DEPTH_NONE},
};

/* Returns the character in the middle of a tile, counted as if the tile had `rows` rows. */
static uint32_t glyph_at(const struct canvas *canvas, struct rectangle tile, int rows)
{
    return canvas_cell(canvas, tile.column + (tile.columns - 1) / 2, tile.row + rows / 2)->glyph;
}

TEST_EACH(each_thing_in_a_room_carries_its_name_at_every_size, COUNT_OF(looks))
{
    static const uint32_t names[] = U"░·x·5@"
                                    U"38i+~U"
                                    U"←→↑↓E·";
    struct session *session = played("game: key\nkey: 5\nmap:\n#.U@U.\n38i+~U\n<>^vE.\n");
    struct melt_state *state = (struct melt_state *)session->state;
    struct canvas canvas = {.look = looks[turn]};
    struct scene scene;
    state->x = 5;
    state->length = 3;
    state->moulds[0] = MOULD_CRACKED;
    state->moulds[1] = 5;
    for (int size = 0; size < 60 * 15; size++) {
        ck_assert(canvas_resize(&canvas, 14 + size % 60, 5 + size / 60));
        state->facing = 1U << size % 4;
        scene_start(&scene, session->level, session->state);
        scene.ghost_count = 1;
        scene.ghosts[0].pose.position = (struct vector){size % 6, size % 18 >= 6};
        melt_view.draw_field(&scene, &canvas);
        struct box first = scene.first_tile;
        struct grid grid = {.left = (int)first.left,
                            .top = (int)first.top,
                            .tile_columns = (int)(first.right - first.left),
                            .tile_rows = (int)(first.bottom - first.top)};
        for (int i = 0; names[i]; i++)
            REQUIRE(glyph_at(&canvas, grid_tile(&grid, i % 6, i / 6), grid.tile_rows) == names[i],
                    "cell %d has no name in a tile of %dx%d", i, grid.tile_columns, grid.tile_rows);
        ck_assert(canvas_cell(&canvas, scene.focus_column, scene.focus_row)->glyph == '@');
    }
    canvas_free(&canvas);
}

static void assert_holes_are_named(struct scene *scene, struct canvas *canvas)
{
    const struct board *board = scene->level->data;
    const struct pegs_state *state = (const struct pegs_state *)scene->state;
    pegs_view.draw_field(scene, canvas);
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        struct rectangle area = layout_hole_area(&cursor_of(scene)->grid, hole);
        uint32_t name = holes_include(board->targets, hole) ? U'★' : U'·';
        if (holes_include(state->pegs, hole))
            name = pegs_jump_directions(board, state, hole) ? U'◉' : U'●';
        REQUIRE(!holes_include(board->holes, hole) || glyph_at(canvas, area, area.rows - 1) == name,
                "hole %d has no name at %dx%d", i, canvas->columns, canvas->rows);
    }
}

TEST_EACH(each_hole_carries_its_name_at_every_size, 28)
{
    struct session *session = played_without_play(shipped_text(shipped_id(&pegs_game, turn)));
    struct canvas canvas = {0};
    struct scene scene;
    for (int size = 0; size < 40; size++) {
        canvas.look = looks[size % COUNT_OF(looks)];
        ck_assert(canvas_resize(&canvas, 40 + size * 2, 11 + size));
        scene_start(&scene, session->level, session->state);
        assert_holes_are_named(&scene, &canvas);
    }
    canvas_free(&canvas);
}

TEST(the_edge_of_a_board_follows_its_shape)
{
    struct session *session = played("game: pegs\nmap:\n#o#\noo.\n#o#\n");
    struct canvas canvas = {.look = {DEPTH_NONE}};
    struct buffer text = {0};
    struct scene scene;
    ck_assert(canvas_resize(&canvas, 11, 5));
    scene_start(&scene, session->level, session->state);
    scene.preview = true;
    pegs_view.draw_field(&scene, &canvas);
    canvas_write_text(&canvas, &text);
    ck_assert_str_eq(buffer_text(&text), "   ╭───╮\n"
                                         "╭──╯ ● ╰──╮\n"
                                         "│ ◉  ●  · │\n"
                                         "╰──╮ ● ╭──╯\n"
                                         "   ╰───╯\n");
    buffer_free(&text);
    canvas_free(&canvas);
}

TEST(the_terminals_cursor_stands_on_the_player_or_the_chosen_hole)
{
    open_board("key/12");
    fixture_type(RIGHT);
    ck_assert(focused_glyph() == '@');
    open_board(CHAIN);
    fixture_type(" ");
    ck_assert(focused_glyph() == U'◆');
    fixture_type(RIGHT);
    ck_assert(focused_glyph() == U'×');
}

TEST(a_peg_stays_chosen_only_while_it_can_jump_again)
{
    open_board("game: pegs\nmap:\noo.o.\n.....\noo...\n");
    fixture_type(" " RIGHT " ");
    ASSERT_SAYS("It can jump again.");
    fixture_type(RIGHT " ");
    fixture_wait(1000);
    ck_assert_str_eq(fixture_log(), "a1-c1 c1-e1");
    ASSERT_LACKS(fixture_screen(), "◆");
}

TEST(an_arrow_with_no_jump_leaves_the_peg_that_stayed_chosen)
{
    open_board(CHAIN);
    fixture_type(" " LEFT);
    ASSERT_SAYS("That jump would leave the board.");
    fixture_type(RIGHT " " LEFT);
    fixture_wait(1000);
    ASSERT_SCREEN("Cursor     b1");
    ASSERT_SCREEN("Chosen     none");
}

TEST(a_peg_follows_the_pointer_and_jumps_where_it_is_dropped)
{
    open_board(CHAIN);
    for (int jump = 0; jump < 2; jump++) {
        press_on(jump == 0 ? "◉" : "◆");
        struct event drag = at_text(EVENT_DRAG, "×  ");
        fixture_event(drag);
        ck_assert_int_eq(fixture_column_of("◆"), drag.column);
        drag.kind = EVENT_CLICK_RELEASE;
        fixture_event(drag);
        fixture_wait(1000);
    }
    ck_assert_str_eq(fixture_log(), "a1-c1 c1-e1");
}

TEST(a_peg_that_is_dropped_elsewhere_goes_back_and_stays_chosen)
{
    open_board(CHAIN);
    struct event release = press_on("◉");
    fixture_event((struct event){EVENT_DRAG, .column = 79});
    fixture_event((struct event){EVENT_CLICK_RELEASE, .column = 79});
    ck_assert_int_eq(fixture_column_of("◆"), release.column);
    press_on("◆");
    fixture_event(at_text(EVENT_CLICK_RELEASE, "●"));
    ASSERT_SAYS("A jump goes two holes");
    ck_assert_int_eq(fixture_column_of("◆"), release.column);
}

TEST(a_second_click_on_a_peg_puts_it_back)
{
    open_board(CHAIN);
    click_on("◉");
    click_on("◆");
    ASSERT_SAYS("Put back.");
}

TEST(one_undo_or_redo_covers_one_click)
{
    open_board("game: key\nmap:\n@...3..2.E\n");
    fixture_type(RIGHT);
    click_on("★3★");
    click_on("★2★");
    ASSERT_SCREEN("Moves 8");
    fixture_type("z");
    ASSERT_SCREEN("Moves 4");
    fixture_type("z");
    ASSERT_SCREEN("Moves 1");
    fixture_type("y");
    ASSERT_SCREEN("Moves 4");
    /* Keys that retrace the second click make moves that stand alone. */
    fixture_type(RIGHT RIGHT "z");
    ASSERT_SCREEN("Moves 5");
    fixture_type("r" RIGHT RIGHT RIGHT "z");
    ASSERT_SCREEN("Moves 2");
}

TEST(melting_key_shows_its_par_with_or_without_a_panel)
{
    open_board("key/01");
    ASSERT_SCREEN("Par 7");
    fixture_resize(40, 16);
    ASSERT_SCREEN("Par 7");
}

TEST(the_standard_board_keeps_its_tiles_when_tmux_takes_a_row)
{
    fixture_open("pegs/08");
    int usual = fixture_column_of("★");
    fixture_resize(SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS - 1);
    ck_assert_int_eq(fixture_column_of("★"), usual);
    ck_assert_int_eq(fixture_row_of("7 ") - fixture_row_of("6 "), 3);
}

TEST(choosing_the_peg_that_stayed_chosen_keeps_it)
{
    open_board("game: pegs\nmap:\noo.o.\n.....\noo...\n");
    fixture_type(" " RIGHT "  " RIGHT " ");
    ck_assert_str_eq(fixture_log(), "a1-c1 c1-e1");
}

TEST(a_long_title_card_leaves_the_figures_of_a_board_in_sight)
{
    fixture_open("game: pegs\ntriangular: 1\nsweep: 2\nmap:\nP#o#o#.#o#p\n");
    ASSERT_SAYS("star,");
    ASSERT_SCREEN("Moves      0");
    ASSERT_SCREEN("Goal       2 stars");
    ASSERT_SCREEN("Sweep      2 to go");
}

TEST(the_letters_of_the_columns_keep_clear_of_the_edge_where_there_is_room)
{
    open_board("pegs/08");
    ASSERT_SCREEN("─c──────d──────e─");
    open_board("game: pegs\nmap:\noo.oo\nooooo\nooooo\nooooo\nooooo\n");
    ck_assert_int_lt(fixture_row_of(" c  "), fixture_row_of("─╮"));
}
