#include "term/painter.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "canvas/resolve.h"
#include "term/changes.h"
#include "term/sgr_filter.h"

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#include <ncursesw/term.h>
#else
#include <curses.h>
#include <term.h>
#endif

/* term.h makes a macro of every capability's name. */
#undef columns

/*
 * The pipe is emptied after this many cells, since ncurses would block for ever on a full one. A
 * pipe holds at least 8 kB, and a cell takes at most 48 bytes, or 96 if its neighbour is sent
 * again.
 */
enum { BATCH_CELLS = 80 };

/* The colour numbers that serve as placeholders for 24-bit colours. */
enum { FIRST_PLACEHOLDER = 16, MOST_PLACEHOLDERS = 240 };

/* The size of the list of terminal types to try. */
enum { MOST_TYPES = 7, TYPE_SIZE = 80 };

struct painter {
    SCREEN *screen;
    FILE *sink;                        /* the end of the pipe that ncurses writes to */
    int source;                        /* the end of the pipe that we read */
    char types[MOST_TYPES][TYPE_SIZE]; /* the one asked for, then its family, then xterm's */
    const char *type;                  /* the first of `types` that terminfo knows */
    struct buffer painted;             /* the frame so far, as ncurses wrote it */
    struct sgr_filter filter;
    struct changes changes;
    int placeholders;    /* how many are in use */
    struct canvas shown; /* empty when the terminal's contents are unknown */
};

/* Makes ncurses write what has been painted, and moves that from the pipe to `painted`. */
static void flush_batch(struct painter *painter)
{
    char block[4096];
    refresh();
    for (ssize_t count = sizeof block; count == sizeof block;) {
        count = read(painter->source, block, sizeof block);
        if (count > 0)
            buffer_add(&painter->painted, block, (size_t)count);
    }
}

const char *painter_capability(const char *name)
{
    /* The names that we ask for are all of strings, so the answer is never (char *)-1. */
    return tigetstr(name);
}

static bool open_pipe(struct painter *painter)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    painter->source = ends[0];
    painter->sink = fdopen(ends[1], "w");
    if (!painter->sink)
        (void)close(ends[1]);
    return painter->sink && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

/* A pipe has no size, so ncurses is given one until the first frame brings the real one. */
static bool set_environment(void)
{
    return setenv("LINES", "24", 1) == 0 && setenv("COLUMNS", "80", 1) == 0 &&
           setenv("NCURSES_NO_PADDING", "1", 1) == 0;
}

static bool start_screen(struct painter *painter, const char *type)
{
    static const char *const fallbacks[] = {"xterm-256color", "xterm", "vt100"};
    char(*types)[TYPE_SIZE] = painter->types;
    size_t count = 0;
    int family = type && !strchr(type, '/') ? (int)strcspn(type, ".-") : 0;
    /* Direct-colour descriptions read colour numbers as RGB, so they fall back too. */
    if (family > 0 && !strstr(type, "-direct"))
        text_format(types[count++], TYPE_SIZE, "%s", type);
    if (family > 0) {
        text_format(types[count++], TYPE_SIZE, "%.*s-256color", family, type);
        text_format(types[count++], TYPE_SIZE, "%.*s", family, type);
    }
    if (family > 0 && text_starts_with(type, "tmux"))
        text_format(types[count++], TYPE_SIZE, "screen-256color");
    for (size_t i = 0; i < COUNT_OF(fallbacks); i++)
        text_format(types[count++], TYPE_SIZE, "%s", fallbacks[i]);
    for (size_t i = 0; i < count && !painter->screen; i++) {
        painter->type = types[i];
        /* setupterm is tried first, because newterm leaks memory when it fails. */
        int reason = 0;
        if (setupterm(types[i], fileno(painter->sink), &reason) == OK &&
            del_curterm(cur_term) == OK)
            painter->screen = newterm(types[i], painter->sink, stdin);
    }
    return painter->screen != NULL;
}

static void configure(struct painter *painter)
{
    if (has_colors() && start_color() == OK)
        use_default_colors();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idlok(stdscr, FALSE);
    /* This output, which sets the terminal up, is discarded: term/modes.c does that. */
    flush_batch(painter);
    /* Until it has once been left and resumed, ncurses makes a write of every cursor movement. */
    endwin();
    flush_batch(painter);
}

struct painter *painter_open(const char *type, struct error *error)
{
    struct painter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    painter->source = -1;
    if (!set_environment() || !open_pipe(painter))
        error_set(error, NOWHERE, _("cannot set up drawing: out of memory or of files"));
    else if (!start_screen(painter, type))
        error_set(error, NOWHERE, _("no terminal descriptions found; install ncurses-base"));
    else if (!painter_capability("cup") || !painter_capability("clear"))
        error_set(
            error, NOWHERE,
            _("the terminal type '%s' cannot move its cursor; set TERM, for example to xterm"),
            type);
    else {
        configure(painter);
        return painter;
    }
    painter_close(painter);
    return NULL;
}

void painter_close(struct painter *painter)
{
    if (!painter)
        return;
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    /* What is left in the pipe is not wanted, so there is nothing that closing could lose. */
    if (painter->sink)
        (void)fclose(painter->sink);
    if (painter->source >= 0)
        (void)close(painter->source);
    canvas_free(&painter->shown);
    changes_free(&painter->changes);
    buffer_free(&painter->painted);
    free(painter);
}

const char *painter_type(const struct painter *painter)
{
    return painter->type;
}

enum colour_depth painter_depth(const struct painter *painter)
{
    (void)painter;
    if (!has_colors() || COLORS < 8)
        return DEPTH_NONE;
    return COLORS >= 256 ? DEPTH_256 : DEPTH_8;
}

void painter_invalidate(struct painter *painter)
{
    canvas_free(&painter->shown);
}

static bool reset_screen(struct painter *painter, const struct canvas *canvas)
{
    if (!canvas_resize(&painter->shown, canvas->columns, canvas->rows) ||
        resize_term(canvas->rows, canvas->columns) == ERR)
        return false;
    memset(painter->shown.cells, 0,
           (size_t)canvas->columns * (size_t)canvas->rows * sizeof(struct cell));
    painter->shown.look = canvas->look;
    erase();
    clearok(curscr, TRUE);
    flush_batch(painter);
    painter->filter = (struct sgr_filter){0};
    painter->placeholders = 0;
    return true;
}

/*
 * Returns the colour number that ncurses is given for a 24-bit colour. If none is left, the result
 * is wrong, and painter_paint paints the whole frame again.
 */
static int placeholder_for(struct painter *painter, int colour)
{
    int *real_colours = painter->filter.real_colours + FIRST_PLACEHOLDER;
    int index = 0;
    while (index < painter->placeholders && real_colours[index] != colour)
        index++;
    if (index == MOST_PLACEHOLDERS)
        return FIRST_PLACEHOLDER;
    real_colours[index] = colour;
    painter->placeholders += index == painter->placeholders;
    return FIRST_PLACEHOLDER + index;
}

/*
 * Erases the cell if it is the right half of a wide character. ncurses keeps that half when the
 * left one is covered. If a batch ended there, it would erase the new character when the right half
 * is painted over.
 */
static void erase_right_half(const struct painter *painter, int column, int row)
{
    const struct cell *old = canvas_cell(&painter->shown, column, row);
    if (old && old->glyph == GLYPH_CONTINUED)
        mvaddch(row, column, ' ');
}

static void paint_cell(struct painter *painter, const struct cell *cell, struct look look,
                       int column, int row)
{
    struct resolved_cell resolved = cell_resolve(cell, look);
    if (look.true_colour) {
        resolved.fore = placeholder_for(painter, resolved.fore);
        resolved.back = placeholder_for(painter, resolved.back);
    }
    wchar_t text[CELL_MAX_MARKS + 2] = {(wchar_t)resolved.glyph};
    for (int i = 0; i < CELL_MAX_MARKS; i++)
        text[i + 1] = (wchar_t)cell->marks[i];
    int pair = look.depth == DEPTH_NONE ? 0 : alloc_pair(resolved.fore, resolved.back);
    attr_t attributes =
        (resolved.bold ? A_BOLD : A_NORMAL) | (resolved.inverse ? A_REVERSE : A_NORMAL);
    cchar_t character;
    erase_right_half(painter, column + (cell->width == 2 ? 2 : 1), row);
    if (setcchar(&character, text, attributes, (short)(pair < 0 ? 0 : pair), NULL) == OK)
        mvadd_wch(row, column, &character);
}

/* Makes ncurses send an unchanged cell again, by toggling an attribute that the filter drops. */
static void force_resend(const struct canvas *canvas, int column, int row)
{
    const struct cell *cell = canvas_cell(canvas, column, row);
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0;
    cchar_t character;
    if (cell && cell->width == 1 && mvin_wch(row, column, &character) == OK &&
        getcchar(&character, text, &attributes, &pair, NULL) == OK &&
        setcchar(&character, text, (attributes & ~A_COLOR) ^ A_BLINK, pair, NULL) == OK)
        add_wch(&character);
}

/*
 * Returns true if `old` is a block that may have spilt into its neighbours, where replacing it by
 * `new` would leave a streak.
 */
static bool leaves_streaks(const struct cell *old, const struct cell *new, struct look look)
{
    bool is_block = old->glyph == GLYPH_PIXELS || (old->glyph >= U'▁' && old->glyph <= U'█');
    if (!look.font_blocks || !old->fore || !is_block)
        return false;
    struct resolved_cell before = cell_resolve(old, look);
    return before.glyph != ' ' &&
           (new->glyph == GLYPH_CONTINUED || before.glyph != cell_resolve(new, look).glyph ||
            before.fore != cell_resolve(new, look).fore);
}

static void paint_row(struct painter *painter, const struct canvas *canvas, int row, int *batched)
{
    const struct cell *cells = canvas_cell(canvas, 0, row);
    struct cell *shown = canvas_cell(&painter->shown, 0, row);
    int last_sent = -1;     /* the last column that will be sent */
    int last_streaked = -1; /* the last column with a streak from its left neighbour */
    if (memcmp(cells, shown, (size_t)canvas->columns * sizeof *cells) == 0)
        return;
    for (int column = 0; column < canvas->columns; column++) {
        bool differs = memcmp(&cells[column], &shown[column], sizeof *cells) != 0;
        if (!differs && column != last_streaked)
            continue;
        if (differs && leaves_streaks(&shown[column], &cells[column], canvas->look)) {
            if (last_sent != column - 1)
                force_resend(canvas, column - 1, row);
            last_streaked = column + 1;
        }
        shown[column] = cells[column];
        last_sent = column;
        if (!differs)
            force_resend(canvas, column, row);
        else if (cells[column].glyph != GLYPH_CONTINUED)
            paint_cell(painter, &cells[column], canvas->look, column, row);
        if (++*batched % BATCH_CELLS == 0)
            flush_batch(painter);
    }
}

/* Moves the cursor to the focused cell. The cursor is hidden, but a screen reader follows it. */
static void place_cursor(struct painter *painter, const struct canvas *canvas)
{
    int index = (int)(canvas->frame_info->focus - canvas->cells);
    leaveok(stdscr, FALSE);
    move(index / canvas->stride, index % canvas->stride);
    flush_batch(painter);
    leaveok(stdscr, TRUE);
}

static bool looks_alike(struct look a, struct look b)
{
    return a.depth == b.depth && a.ascii == b.ascii && a.colour_blind == b.colour_blind &&
           a.division == b.division && a.true_colour == b.true_colour &&
           a.font_blocks == b.font_blocks;
}

bool painter_must_redraw(const struct painter *painter, const struct canvas *canvas)
{
    const struct canvas *shown = &painter->shown;
    return shown->columns != canvas->columns || shown->rows != canvas->rows ||
           !looks_alike(shown->look, canvas->look);
}

static void paint_rows(struct painter *painter, const struct canvas *canvas)
{
    int batched = 0;
    for (int row = 0; row < canvas->rows; row++)
        paint_row(painter, canvas, row, &batched);
    if (batched % BATCH_CELLS != 0)
        flush_batch(painter);
}

/* Paints a frame of the lean look, in the order of term/changes.h. False if memory runs out. */
static bool paint_by_colour(struct painter *painter, const struct canvas *canvas, size_t byte_limit)
{
    struct changes *changes = &painter->changes;
    if (!changes_find(changes, &painter->shown, canvas, byte_limit))
        return false;
    for (size_t i = 0, batched = 0; i < changes->count; i++) {
        const struct cell_change *change = &changes->cells[i];
        const struct cell *cell = canvas_cell(canvas, change->column, change->row);
        *canvas_cell(&painter->shown, change->column, change->row) = *cell;
        if (cell->glyph != GLYPH_CONTINUED)
            paint_cell(painter, cell, canvas->look, change->column, change->row);
        if (++batched == BATCH_CELLS || i + 1 == changes->count ||
            change[1].batch != change->batch) {
            flush_batch(painter);
            batched = 0;
        }
    }
    return true;
}

bool painter_paint(struct painter *painter, const struct canvas *canvas, size_t byte_limit,
                   struct buffer *bytes)
{
    const struct canvas *shown = &painter->shown;
    bool is_incremental = !painter_must_redraw(painter, canvas);
    buffer_truncate(&painter->painted, 0);
    if (is_incremental && !canvas->look.lean)
        paint_rows(painter, canvas);
    else if (is_incremental && !paint_by_colour(painter, canvas, byte_limit))
        return false;
    if (!is_incremental || painter->placeholders == MOST_PLACEHOLDERS) {
        buffer_truncate(&painter->painted, 0);
        if (!reset_screen(painter, canvas))
            return false;
        paint_rows(painter, canvas);
    }
    shown->frame_info->view_start = canvas->frame_info->view_start;
    if (painter->painted.length > 0 && canvas->frame_info->focus)
        place_cursor(painter, canvas);
    sgr_filter_frame(&painter->filter, buffer_text(&painter->painted), bytes);
    return !painter->painted.failed && !bytes->failed;
}
