/*
 * A canvas is a grid of terminal cells in memory, on which every screen draws. A cell holds either
 * a character or a few pixels in two colours. Drawing outside a canvas does nothing, so a part of a
 * canvas (canvas_part) both clips what is drawn and moves the origin.
 *
 * Text is written with canvas/pen.h, and pixels are drawn with canvas/picture.h. canvas/resolve.h
 * turns the finished cells into what a given terminal can show.
 */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "canvas/colour.h"

/* The largest size of a canvas, and the most combining characters that a cell keeps. */
enum { CANVAS_MAX_COLUMNS = 1000, CANVAS_MAX_ROWS = 500, CELL_MAX_MARKS = 2 };

/* Values of a cell's `glyph` that are not characters. */
enum {
    GLYPH_PIXELS = 1, /* the cell shows pixels, as its `shape` says; a blank cell is one of these */
    GLYPH_CONTINUED = 2, /* the right half of a wide character */
};

/* One character position of the terminal. */
struct cell {
    const struct colour *fore;
    const struct colour *back;
    uint32_t glyph;                 /* a Unicode character, GLYPH_PIXELS or GLYPH_CONTINUED */
    uint32_t marks[CELL_MAX_MARKS]; /* combining characters; unused ones are 0 */
    unsigned width : 2;             /* in columns: 1 or 2, and 0 for GLYPH_CONTINUED */
    /*
     * For GLYPH_PIXELS: a bit for each pixel, in reading order, which is set if the pixel has the
     * colour `fore`. 0 means that the lower half is `fore` and the upper half is `back`.
     */
    unsigned shape : 6;
    unsigned key : 24; /* the key_code that a click on this cell stands for, or 0 */
};

/* How many colours the terminal shows. */
enum colour_depth { DEPTH_NONE, DEPTH_8, DEPTH_256 };

/* How a cell is divided into pixels: 1 wide by 2 high, 2 by 2, or 2 by 3. */
enum cell_division { INTO_HALVES, INTO_QUADRANTS, INTO_SEXTANTS };

/*
 * A look is a style of drawing. It depends on the terminal, the speed of the connection and the
 * player's settings. The manual names three looks: lean sets `lean` and `still`, rich has a finer
 * `division`, and plain has neither.
 */
struct look {
    enum colour_depth depth;
    bool ascii; /* only ASCII characters may be sent */
    bool lean;  /* few cells may change in a frame, so the camera moves in large, rare steps */
    bool colour_blind; /* the colour-blind palette is used */
    bool still;        /* decorations must not be animated */
    bool wide_text;    /* despite `ascii`, characters that always take two cells can be shown */
    enum cell_division division; /* anything finer than INTO_HALVES needs DEPTH_256 */
    bool true_colour;            /* 24-bit colour is used; only in the rich look */
    /*
     * The terminal takes block characters from a font, so they miss the top line of a cell and
     * spill over its sides.
     */
    bool font_blocks;
};

/* Returns whether to draw a frame for this tick of a game. The lean look skips one in three. */
static inline bool look_shows_tick(struct look look, long tick)
{
    return !look.lean || tick % 3 != 0;
}

/* The scrolling of text that is taller than its area. widgets/scroll.h uses it. */
struct scroll {
    int first;      /* the row of the text that is shown at the top */
    int hidden;     /* how many rows do not fit */
    int page;       /* how many rows fit */
    bool by_arrows; /* the arrow keys scroll too, since the screen has no other use for them */
};

/*
 * What the code that draws a frame records, beside the cells, for the code that sends the frame and
 * handles input. canvas_begin_frame resets all of it except `scroll.first`.
 */
struct frame_info {
    const struct cell *focus; /* where the cursor is put, for screen readers to follow; or NULL */
    bool has_list;            /* a list is shown, so the mouse wheel can move its selection */
    int player_row;           /* the row of the player's figure; changes near it are sent first */
    long view_start;          /* during play, a number that changes whenever the view scrolls */
    int bar_rows;             /* how many rows the bar of key hints takes */
    struct scroll scroll;
    /* How many characters were clipped or overwrote other text; see canvas/pen.h. */
    int lost_characters;
};

struct pixel_buffer;

/*
 * A grid of cells, or a rectangular part of one. A zeroed canvas is empty. Only a canvas that was
 * given its size by canvas_resize owns its memory; its parts share that memory.
 */
struct canvas {
    struct cell *cells; /* the top left cell */
    int columns, rows;
    int stride; /* how many cells lie between the starts of two rows */
    struct look look;
    struct frame_info *frame_info; /* NULL in a part that canvas_picture_part made */
    bool scrolls; /* text above or below this part can be scrolled to, so is not counted as lost */
    struct pixel_buffer *pixel_buffer; /* the memory in which pictures are drawn */
};

/* An area of cells: its top left corner and its size. */
struct rectangle {
    int column, row, columns, rows;
};

/* Returns the rectangle with the given corner and size. */
static inline struct rectangle rectangle_at(int column, int row, int columns, int rows)
{
    return (struct rectangle){.column = column, .row = row, .columns = columns, .rows = rows};
}

/*
 * Gives the canvas a new size, limited to between 1 and the maximum, and clears it. Its look is
 * kept, and its old parts become invalid. Returns false, with the canvas unchanged, if memory runs
 * out.
 */
bool canvas_resize(struct canvas *canvas, int columns, int rows);

/* Frees a canvas and zeroes it. Never call this on a part. */
void canvas_free(struct canvas *canvas);

/*
 * Returns a canvas that draws on `area` of this one, clipped to it. The part is empty if the corner
 * of `area` is outside the canvas.
 */
struct canvas canvas_part(const struct canvas *canvas, struct rectangle area);

/*
 * Returns a part as canvas_part does, but without `frame_info`, so that text which is clipped or
 * overwritten there is not counted as lost. Use it for a game's world or a preview.
 */
struct canvas canvas_picture_part(const struct canvas *canvas, struct rectangle area);

/* Returns a canvas with this one's look, a width and no cells, on which to measure a layout. */
static inline struct canvas canvas_for_measuring(const struct canvas *canvas, int columns)
{
    return (struct canvas){.columns = columns, .look = canvas->look};
}

/*
 * Resets `frame_info` for a new frame. The cells are left as they are. Do not call it on a part
 * from canvas_picture_part.
 */
void canvas_begin_frame(struct canvas *canvas);

/*
 * Records the cell that the player has selected, at which the terminal's cursor is put. It does
 * nothing on a part from canvas_picture_part.
 */
void canvas_focus(struct canvas *canvas, int column, int row);

/*
 * Copies the cached row into `row`, if canvas_cache_row stored it with the same `key`, width and
 * character set. Returns false, changing nothing, otherwise. `row` must be inside the canvas.
 */
bool canvas_restore_row(struct canvas *canvas, int row, uint64_t key);

/*
 * Caches a whole row that is costly to write and seldom changes, under a `key` that identifies its
 * contents. A canvas and its parts cache only one row between them. `row` must be inside the
 * canvas.
 */
void canvas_cache_row(const struct canvas *canvas, int row, uint64_t key);

/* Returns the cell at a column and row, or NULL if that is outside the canvas. */
struct cell *canvas_cell(const struct canvas *canvas, int column, int row);

/* Returns whether a cell shows an item, the player or a danger, which a label must not cover. */
static inline bool cell_shows_item(const struct cell *cell)
{
    return cell->fore->layer >= LAYER_ITEM || cell->back->layer >= LAYER_ITEM;
}

/*
 * Erases any wide character that covers the first or the last cell of a row. Call it before writing
 * the row's cells directly, so that no half of a character is left outside a part.
 */
void canvas_erase_wide_at_ends(struct canvas *canvas, int row);

/* Makes every cell blank, in the colour `back`. */
void canvas_clear(struct canvas *canvas, const struct colour *back);

/* Makes the cells of `area` blank, in the colour `back`. */
void canvas_fill(struct canvas *canvas, struct rectangle area, const struct colour *back);

/* Puts a character of width 1 or 2, if all of it fits. A NULL `back` keeps the background. */
void canvas_put(struct canvas *canvas, int column, int row, uint32_t glyph,
                const struct colour *fore, const struct colour *back);

/*
 * Draws a border on the outermost cells of `area`. `pieces` is six characters: the top left, top
 * right, bottom left and bottom right corners, then the horizontal and the vertical line.
 */
void canvas_border(struct canvas *canvas, struct rectangle area, const char *pieces,
                   const struct colour *colour);

/* The usual style of border, as the `pieces` of canvas_border. */
#define BORDER_ROUND "╭╮╰╯─│"

/* Returns how many cells a character takes (0, 1 or 2), or -1 if it cannot be shown. */
int glyph_width(uint32_t glyph);

/* Returns whether a cell is inside `area`. */
static inline bool rectangle_contains(struct rectangle area, int column, int row)
{
    return column >= area.column && column < area.column + area.columns && row >= area.row &&
           row < area.row + area.rows;
}

#endif
