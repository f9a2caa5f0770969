/* Tests writing text on a canvas, resolving its cells, and the camera. */
#include "canvas/pen.h"
#include "canvas/resolve.h"
#include "canvas/viewport.h"
#include "support/test.h"

static struct canvas canvas;

static struct pen fresh_pen(int columns, int rows, bool ascii)
{
    canvas.look = (struct look){DEPTH_NONE, ascii, false};
    ck_assert(canvas_resize(&canvas, columns, rows));
    return (struct pen){&canvas, 0, 0};
}

static void assert_shows(const char *wanted)
{
    struct buffer text = {0};
    canvas_write_text(&canvas, &text);
    ck_assert_str_eq(text.bytes, wanted);
    buffer_free(&text);
}

TEST(control_codes_never_reach_a_cell)
{
    struct pen pen = fresh_pen(12, 1, false);
    pen_write(&pen, &colour_text, "a\033[m\xC2\x9B\xFF\tb");
    assert_shows("a?[m?? b\n");
}

TEST(wide_and_combining_characters_take_their_width)
{
    struct pen pen = fresh_pen(8, 1, false);
    pen_write(&pen, &colour_text, "影e\xCC\x81");
    ck_assert_int_eq(pen.column, 3);
    pen_write_within(&pen, &colour_text, "一本の影", 4);
    assert_shows("影e\xCC\x81一…\n");
}

TEST(covering_half_a_wide_character_erases_it)
{
    struct pen pen = fresh_pen(5, 1, false);
    pen_write(&pen, &colour_text, "一本の");
    canvas_put(&canvas, 1, 0, 'x', &colour_text, NULL);
    assert_shows(" x本\n");
}

TEST(ascii_has_stand_ins)
{
    struct pen pen = fresh_pen(8, 1, true);
    pen_write(&pen, &colour_text, "←█影e\xCC\x81");
    assert_shows("<#?e\n");
}

TEST(paragraphs_wrap_at_spaces_or_else_anywhere)
{
    struct pen pen = fresh_pen(7, 5, false);
    pen_paragraph(&pen, &colour_text, "one two three\nlengthiest");
    assert_shows("one two\nthree\n\nlengthi\nest\n");
    ck_assert_int_eq(paragraph_rows(&canvas, "one two three\nlengthiest", 7), 5);
}

TEST(a_part_clips_and_moves_the_origin)
{
    fresh_pen(6, 2, false);
    struct canvas part = canvas_part(&canvas, rectangle_at(2, 1, 3, 9));
    pen_write(&(struct pen){&part, -1, 0}, &colour_text, "abcdef");
    assert_shows("\n  bcd\n");
}

TEST(a_cell_of_one_colour_is_a_space)
{
    const struct look look = {DEPTH_256, false, false};
    fresh_pen(1, 1, false);
    canvas.cells->fore = &colour_good;
    struct resolved_cell resolved = cell_resolve(canvas.cells, look);
    ck_assert(resolved.glyph == U'▄' && resolved.fore == colour_good.xterm &&
              resolved.back == colour_page.xterm);
    canvas.cells->back = &colour_good;
    resolved = cell_resolve(canvas.cells, look);
    ck_assert(resolved.glyph == ' ' && resolved.back == colour_good.xterm);
}

TEST(the_camera_has_a_still_zone_and_can_jump)
{
    ck_assert_int_eq(scroll_along_axis(0, 5, 90, 50, false), -20);
    ck_assert_int_eq(scroll_along_axis(100, 160, 90, 500, false), 100);
    ck_assert_int_eq(scroll_along_axis(100, 161, 90, 500, false), 101);
    ck_assert_int_eq(scroll_along_axis(100, 499, 90, 500, false), 410);
    int leapt = scroll_along_axis(100, 173, 90, 500, true);
    ck_assert_int_gt(leapt, 130);
    ck_assert_int_eq(scroll_along_axis(leapt, 173, 90, 500, true), leapt);
}
