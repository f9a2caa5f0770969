/* What a frame of the lean look sends. */
#include "term/changes.h"

#include "support/test.h"

enum { COLUMNS = 40, ROWS = 20, PLAYER_ROW = 10, RUN_LENGTH = 4 };

static const struct colour lawn = {.xterm = 149, YELLOW};
static const struct colour shadow = {.xterm = 23, BLUE};

static struct canvas shown, canvas;
static struct changes changes;

/* Gives every row two runs of changed cells, one of each colour. */
static void move_a_shadow(void)
{
    shown.look = canvas.look = (struct look){DEPTH_256, .lean = true};
    ck_assert(canvas_resize(&shown, COLUMNS, ROWS) && canvas_resize(&canvas, COLUMNS, ROWS));
    canvas_begin_frame(&shown);
    canvas_begin_frame(&canvas);
    canvas.frame_info->player_row = PLAYER_ROW;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < RUN_LENGTH; column++) {
            canvas_put(&canvas, column, row, ' ', &lawn, &lawn);
            canvas_put(&canvas, COLUMNS / 2 + column, row, ' ', &shadow, &shadow);
        }
    }
}

/* Copies one frame's changes to `shown`. Returns the rows that were sent, as bits. */
static unsigned send_frame(size_t byte_limit)
{
    unsigned rows = 0;
    ck_assert(changes_find(&changes, &shown, &canvas, byte_limit));
    for (const struct cell_change *cell = changes.cells; cell < changes.cells + changes.count;
         cell++) {
        *canvas_cell(&shown, cell->column, cell->row) =
            *canvas_cell(&canvas, cell->column, cell->row);
        rows |= 1U << cell->row;
    }
    return rows;
}

static void finish(void)
{
    changes_free(&changes);
    canvas_free(&canvas);
    canvas_free(&shown);
}

TEST(each_colour_is_named_once)
{
    int batches = 1;
    move_a_shadow();
    ck_assert_uint_eq(send_frame(0), (1U << ROWS) - 1);
    ck_assert_int_eq((int)changes.count, (intmax_t)2 * RUN_LENGTH * ROWS);
    for (size_t i = 1; i < changes.count; i++)
        batches += changes.cells[i].batch != changes.cells[i - 1].batch;
    ck_assert_int_eq(batches, 2);
    ck_assert_uint_eq(send_frame(0), 0);
    finish();
}

TEST(the_least_limit_sends_the_player_at_once_and_every_row_in_the_end)
{
    move_a_shadow();
    unsigned sent = send_frame(1);
    ck_assert_uint_eq(sent, 0x1FU << (PLAYER_ROW - 2) | 1U << 1 | 1U);
    for (int frame = 0; frame < ROWS; frame++)
        sent |= send_frame(1);
    ck_assert_uint_eq(sent, (1U << ROWS) - 1);
    finish();
}

TEST(a_view_that_has_scrolled_goes_whole)
{
    move_a_shadow();
    canvas.frame_info->view_start = 1;
    ck_assert_uint_eq(send_frame(1), (1U << ROWS) - 1);
    finish();
}
