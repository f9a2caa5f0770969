/*
 * A grid of cells, each a character, or pixels in two colours. Drawing outside a canvas
 * does nothing, so a part of a canvas both clips and moves the origin.
 */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "canvas/colour.h"

enum { CANVAS_MAX_COLUMNS = 1000, CANVAS_MAX_ROWS = 500, CELL_MAX_MARKS = 2 };

enum {
    GLYPH_PIXELS = 1,    /* the lower half is `fore`, or else the pixels of the cell's `shape` */
    GLYPH_CONTINUED = 2, /* the right half of a wide character */
};

struct cell {
    const struct colour *fore;
    const struct colour *back;
    uint32_t glyph;
    uint32_t marks[CELL_MAX_MARKS]; /* combining characters */
    unsigned width : 2;
    unsigned shape : 6; /* a bit for each pixel, in reading order; 0 for halves */
    unsigned key : 24;  /* that a click here stands for, or 0 */
};

enum depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

/* Into what pixels a cell is divided: 1 by 2, 2 by 2, or 2 by 3. */
enum division { INTO_HALVES, INTO_QUADRANTS, INTO_SEXTANTS };

/* What the terminal and the link can bear. */
struct look {
    enum depth depth;
    bool ascii;
    bool lean; /* the lean look: few cells may change, and the camera jumps */
    bool colour_blind;
    bool still;     /* no decoration moves */
    bool wide_text; /* although it is `ascii`, characters that always take two cells can be shown */
    enum division division; /* these two are the rich look, and need DEPTH_256 */
    bool true_colour;
    bool font_blocks; /* blocks come from a font, so they miss a cell's top line and spill over its
                         sides */
};

/* The lean look leaves out one frame in three. */
static inline bool look_shows_tick(struct look look, long tick)
{
    return !look.lean || tick % 3 != 0;
}

/* Text that is taller than its place. See widgets/scroll.h. */
struct scroll {
    int first;      /* the row at the top; it alone is kept from frame to frame */
    int hidden;     /* how many rows do not fit */
    int page;       /* how many do */
    bool by_arrows; /* nothing else there wants the arrow keys */
};

/* What drawing a frame has found, beside its cells. All parts of a canvas share these. */
struct canvas_notes {
    const struct cell *focus; /* what the player has chosen, if anything */
    bool has_list;
    int player_row; /* these two in a game; the second changes when its view scrolls */
    long view_start;
    int bar_rows; /* that the key bar takes */
    struct scroll scroll;
    int cuts; /* characters that fell off their part of the canvas, or onto others */
};

struct pixel_buffer;

struct canvas {
    struct cell *cells;
    int columns, rows;
    int stride;
    struct look look;
    struct canvas_notes *notes;        /* NULL in a picture, which may lose what it likes */
    bool scrolls;                      /* so rows above and below it are not lost */
    struct pixel_buffer *pixel_buffer; /* all parts of a canvas share it */
};

struct rectangle {
    int column, row, columns, rows;
};

static inline struct rectangle rectangle_at(int column, int row, int columns, int rows)
{
    return (struct rectangle){.column = column, .row = row, .columns = columns, .rows = rows};
}

/* A zeroed canvas is empty. On failure it is left as it was. */
bool canvas_resize(struct canvas *canvas, int columns, int rows);
void canvas_free(struct canvas *canvas);

/* A window on the same cells. The area must not start left of the canvas or above it. */
struct canvas canvas_part(const struct canvas *canvas, struct rectangle area);

/* The same for a picture. */
struct canvas canvas_picture(const struct canvas *canvas, struct rectangle area);

/* Forgets what the last frame has found. */
void canvas_begin_frame(struct canvas *canvas);
void canvas_focus(struct canvas *canvas, int column, int row);

/* For one whole row that is costly to write and seldom changes, as picture_recall is for scenery.
 */
bool canvas_recall_row(struct canvas *canvas, int row, uint64_t key);
void canvas_keep_row(const struct canvas *canvas, int row, uint64_t key);

/* NULL outside the canvas. */
struct cell *canvas_cell(const struct canvas *canvas, int column, int row);

/* Erases the wide characters that lie across the two ends of a row, before it is written whole. */
void canvas_break_wide(struct canvas *canvas, int row);

void canvas_clear(struct canvas *canvas, const struct colour *back);
void canvas_fill(struct canvas *canvas, struct rectangle area, const struct colour *back);

/* Puts a character of width 1 or 2. With NULL for `back`, the background stays. */
void canvas_put(struct canvas *canvas, int column, int row, uint32_t glyph,
                const struct colour *fore, const struct colour *back);

/* `corners` is the top left, top right, bottom left and bottom right, then the two sides. */
void canvas_frame(struct canvas *canvas, struct rectangle area, const char *corners,
                  const struct colour *colour);

#define FRAME_ROUND "╭╮╰╯─│"
#define FRAME_DOUBLE "╔╗╚╝═║"

/* Cells taken: 0, 1 or 2; or -1 for a character that cannot be shown. */
int glyph_width(uint32_t glyph);

static inline bool rectangle_holds(struct rectangle area, int column, int row)
{
    return column >= area.column && column < area.column + area.columns && row >= area.row &&
           row < area.row + area.rows;
}

#endif
