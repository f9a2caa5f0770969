#include "canvas/resolve.h"

#include "base/array.h"

enum {
    UPPER_HALF = 0x2580, /* the character ▀ */
    LOWER_HALF = 0x2584, /* the character ▄ */
    TOP_PIXELS = 3,      /* the bits of a cell's `shape` for its top row */
};

/* An ASCII replacement for every other character that the program itself draws. */
static const struct {
    uint32_t glyph;
    char ascii;
} ascii_replacements[] = {
    {U'█', '#'}, {U'▓', '#'}, {U'▒', '%'},  {U'░', ':'}, {U'▄', '_'},  {U'▀', '"'},  {U'■', '#'},
    {U'─', '-'}, {U'━', '='}, {U'═', '='},  {U'│', '|'}, {U'║', '#'},  {U'├', '+'},  {U'╭', '.'},
    {U'╮', '.'}, {U'╰', '`'}, {U'╯', '\''}, {U'╔', '#'}, {U'╗', '#'},  {U'╚', '#'},  {U'╝', '#'},
    {U'←', '<'}, {U'→', '>'}, {U'↑', '^'},  {U'↓', 'v'}, {U'↖', '\\'}, {U'↘', '\\'}, {U'↗', '/'},
    {U'↙', '/'}, {U'◄', '<'}, {U'►', '>'},  {U'▲', '^'}, {U'▼', 'v'},  {U'●', 'o'},  {U'◉', 'O'},
    {U'○', '_'}, {U'◆', '*'}, {U'◇', '-'},  {U'·', '.'}, {U'♥', '*'},  {U'☼', '*'},  {U'⚑', 'F'},
    {U'≡', '='}, {U'≈', '~'}, {U'×', 'x'},  {U'…', '~'}, {U'★', '*'},  {U'┤', '+'},  {U'┬', '+'},
    {U'┴', '+'}, {U'┼', '+'}, {U'┏', '#'},  {U'┗', '#'}, {U'┓', '#'},  {U'┛', '#'},  {U'┃', '#'},
    {U'▁', '.'}, {U'▂', '.'}, {U'▃', '_'},  {U'▅', '='}, {U'▆', '='},  {U'▇', '#'},  {U'♦', '$'},
};

char glyph_in_ascii(uint32_t glyph)
{
    if (glyph < 0x80)
        return (char)glyph;
    for (size_t i = 0; i < COUNT_OF(ascii_replacements); i++) {
        if (ascii_replacements[i].glyph == glyph)
            return ascii_replacements[i].ascii;
    }
    return 0;
}

/* Returns whichever of a cell's two colours is on the higher layer. */
static const struct colour *on_top(const struct cell *cell)
{
    return cell->fore->layer >= cell->back->layer ? cell->fore : cell->back;
}

static struct resolved_cell resolve_without_colours(const struct cell *cell, bool ascii)
{
    struct resolved_cell resolved = {.glyph = cell->glyph,
                                     .fore = DEFAULT_COLOUR,
                                     .back = DEFAULT_COLOUR,
                                     .inverse = cell->back->inverse};
    if (cell->glyph != GLYPH_PIXELS) {
        resolved.bold = cell->fore->bold;
        return resolved;
    }
    const struct colour *top = on_top(cell);
    resolved.glyph = top->texture ? top->texture : ' ';
    if (!ascii && top->texture == FULL_BLOCK && cell->fore->texture != cell->back->texture)
        resolved.glyph = top == cell->fore ? LOWER_HALF : UPPER_HALF;
    return resolved;
}

/* Returns the terminal's colour for a role, in the form that struct resolved_cell holds. */
static int colour_number(const struct colour *colour, struct look look)
{
    if (look.depth == DEPTH_256 && look.colour_blind && colour->safe)
        return colour->safe;
    /* Where the palette has exactly this colour, its number takes fewer bytes to send. */
    if (look.true_colour && colour->rgb && colour->rgb != rgb_of_256(colour->xterm))
        return DIRECT_COLOUR | (int)colour->rgb;
    if (look.depth == DEPTH_256)
        return colour->xterm;
    return look.colour_blind && colour->basic == GREEN ? CYAN : (int)colour->basic;
}

static struct resolved_cell resolve_character(uint32_t glyph, const struct colour *fore,
                                              const struct colour *back, struct look look)
{
    struct resolved_cell resolved = {.glyph = glyph,
                                     .fore = colour_number(fore, look),
                                     .back = colour_number(back, look),
                                     .bold = fore->bold};
    /* Two roles can fall on the same one of eight colours. */
    if (resolved.fore == resolved.back && look.depth == DEPTH_8)
        resolved.fore = resolved.back == BLACK || resolved.back == BLUE ? WHITE : BLACK;
    /* Many terminals show bold black as grey. */
    if (resolved.fore == BLACK && look.depth == DEPTH_8)
        resolved.bold = false;
    return resolved;
}

/* Returns the block character whose filled pixels are the bits of `shape`. */
static uint32_t glyph_of_shape(unsigned shape, enum cell_division division)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    enum { FIRST_SEXTANT = 0x1FB00, LEFT_SEXTANTS = 0x15, RIGHT_SEXTANTS = 0x2A };
    if (division != INTO_SEXTANTS)
        return quadrants[shape % 16];
    /* Unicode's range of sextants omits the left and right half blocks, which it already had. */
    if (shape == LEFT_SEXTANTS || shape == RIGHT_SEXTANTS)
        return shape == LEFT_SEXTANTS ? U'▌' : U'▐';
    return FIRST_SEXTANT + shape - 1 - (shape > LEFT_SEXTANTS) - (shape > RIGHT_SEXTANTS);
}

/* Resolves a cell of GLYPH_PIXELS for a terminal that has colours. */
static struct resolved_cell resolve_pixels(const struct cell *cell, struct look look)
{
    int upper = colour_number(cell->back, look);
    int lower = colour_number(cell->fore, look);
    /* A font's blocks miss the top line of a cell, so a filled top is drawn as background. */
    if (look.font_blocks && upper != lower && (cell->shape & TOP_PIXELS) == TOP_PIXELS) {
        unsigned all = look.division == INTO_SEXTANTS ? 0x3F : 0x0F;
        return (struct resolved_cell){.glyph = glyph_of_shape(cell->shape ^ all, look.division),
                                      .fore = upper,
                                      .back = lower};
    }
    if (cell->shape && upper != lower)
        return (struct resolved_cell){
            .glyph = glyph_of_shape(cell->shape, look.division), .fore = lower, .back = upper};
    /* Keeping a moving colour as the foreground saves changes of colour along its edges. */
    if (upper != lower && !look.ascii && !look.font_blocks && cell->back->fast_moving &&
        cell->back->layer > cell->fore->layer)
        return (struct resolved_cell){.glyph = UPPER_HALF, .fore = upper, .back = lower};
    /* The lower half block leaves fewer thin lines between cells than the upper one does. */
    if (upper != lower && !look.ascii)
        return (struct resolved_cell){.glyph = LOWER_HALF, .fore = lower, .back = upper};
    const struct colour *top = on_top(cell);
    if (top->pattern)
        return resolve_character(top->texture, top->pattern, top, look);
    /* Whole cells are too coarse to tell items and players by shape, so they show their texture. */
    if (look.ascii && top->layer >= LAYER_ITEM && top->texture)
        return resolve_character(top->texture, &colour_dark_text, top, look);
    /* A space is fewer bytes, but a full block spares a small object two changes of background. */
    bool block = top->fast_moving && top->layer >= LAYER_ITEM && !look.ascii && !look.font_blocks;
    return (struct resolved_cell){.glyph = block ? FULL_BLOCK : ' ',
                                  .fore = colour_number(top, look),
                                  .back = colour_number(top, look)};
}

struct resolved_cell cell_resolve(const struct cell *cell, struct look look)
{
    struct resolved_cell resolved;
    if (look.depth == DEPTH_NONE)
        resolved = resolve_without_colours(cell, look.ascii);
    else if (cell->glyph == GLYPH_PIXELS)
        resolved = resolve_pixels(cell, look);
    else
        resolved = resolve_character(cell->glyph, cell->fore, cell->back, look);
    if (look.ascii && cell->width != 2) {
        char ascii = glyph_in_ascii(resolved.glyph);
        resolved.glyph = ascii ? (uint32_t)ascii : '?';
    }
    return resolved;
}

void cell_write(const struct cell *cell, struct resolved_cell resolved, struct buffer *text)
{
    buffer_add_character(text, resolved.glyph);
    for (int i = 0; i < CELL_MAX_MARKS && cell->marks[i]; i++)
        buffer_add_character(text, cell->marks[i]);
}

void canvas_write_text(const struct canvas *canvas, struct buffer *text)
{
    for (int row = 0; row < canvas->rows; row++) {
        size_t end_of_text = text->length;
        for (int column = 0; column < canvas->columns; column++) {
            const struct cell *cell = canvas_cell(canvas, column, row);
            if (cell->glyph == GLYPH_CONTINUED)
                continue;
            struct resolved_cell resolved = cell_resolve(cell, canvas->look);
            cell_write(cell, resolved, text);
            if (resolved.glyph != ' ')
                end_of_text = text->length;
        }
        buffer_truncate(text, end_of_text);
        buffer_add_text(text, "\n");
    }
}
