/* Tests drawing pixels and turning them into cells. */
#include "canvas/picture.h"
#include "base/array.h"
#include "canvas/resolve.h"
#include "support/test.h"
#include "term/models.h"

enum { SKY = 1, HAZE, ROCK, HERO, SHADY_ROCK };

static const struct colour colours[] = {
    [SKY] = {17, .rgb = 0x102040},
    [HAZE] = {18, .rgb = 0x183058},
    [ROCK] = {.xterm = 250, .layer = LAYER_SOLID, .rgb = 0xC0C0B0, .shaded = SHADY_ROCK},
    [HERO] = {22, .layer = LAYER_PLAYER, .rgb = 0x305060},
    [SHADY_ROCK] = {240},
};
static const struct drawing hero[] = {{1, 2, (const colour_index[]){HERO, ROCK}},
                                      {2, 3, (const colour_index[]){HERO, 0, HERO, HERO, ROCK, 0}},
                                      {0}};
static const struct drawing by_look[] = {
    {.width = 1, .height = 2, .pixels = (const colour_index[]){HERO, HERO}, .looks = FOR_RICH},
    {.width = 9,
     .height = 1,
     .pixels = (const colour_index[9]){[4] = ROCK},
     .looks = FOR_LEAN | FOR_TEXT},
    {1, 1, (const colour_index[]){HAZE}},
    {0}};
static const struct theme theme = {"test", colours, (const struct drawing *const[]){hero, by_look}};

static struct canvas canvas;

static struct picture begin(enum cell_division division, int columns, int rows)
{
    canvas.look =
        (struct look){DEPTH_256, .division = division, .true_colour = division != INTO_HALVES};
    ck_assert(canvas_resize(&canvas, columns, rows));
    struct picture picture = picture_begin(&canvas, &theme, NULL);
    picture_clear(&picture, SKY);
    return picture;
}

static struct resolved_cell shown(const struct picture *picture)
{
    picture_show(picture);
    return cell_resolve(canvas.cells, canvas.look);
}

/* The bits are those of the characters' names in Unicode, such as SEXTANT-1245. */
static const struct {
    enum cell_division division;
    unsigned pixels;
    uint32_t glyph;
} shapes[] = {
    {INTO_SEXTANTS, 1, 0x1FB00},  {INTO_SEXTANTS, 20, 0x1FB13}, {INTO_SEXTANTS, 21, U'▌'},
    {INTO_SEXTANTS, 22, 0x1FB14}, {INTO_SEXTANTS, 42, U'▐'},    {INTO_SEXTANTS, 43, 0x1FB28},
    {INTO_SEXTANTS, 62, 0x1FB3B}, {INTO_QUADRANTS, 6, U'▞'},    {INTO_QUADRANTS, 13, U'▙'},
    {INTO_QUADRANTS, 3, U'▀'},
};

TEST_EACH(two_colours_in_a_cell_are_shown_exactly, COUNT_OF(shapes))
{
    struct picture picture = begin(shapes[turn].division, 1, 1);
    for (int i = 0; i < picture.width * picture.height; i++)
        picture_pixel(&picture, i % 2, i / 2, shapes[turn].pixels >> i & 1 ? ROCK : SKY);
    struct resolved_cell cell = shown(&picture);
    ck_assert_uint_eq(cell.glyph, shapes[turn].glyph);
    ck_assert_int_eq(cell.fore, DIRECT_COLOUR | 0xC0C0B0);
    ck_assert_int_eq(cell.back, DIRECT_COLOUR | 0x102040);
}

TEST(of_three_colours_the_two_most_alike_merge_but_never_at_an_actors_cost)
{
    struct picture picture = begin(INTO_SEXTANTS, 1, 1);
    picture_fill(&picture, pixel_rect_at(0, 0, 2, 1), HAZE);
    picture_pixel(&picture, 1, 2, ROCK);
    ck_assert_uint_eq(shown(&picture).glyph, 0x1FB1E);
    picture_pixel(&picture, 1, 2, HERO);
    ck_assert_int_eq(shown(&picture).fore, DIRECT_COLOUR | 0x305060);
}

TEST(a_sprite_takes_the_drawing_for_its_size_and_is_clipped)
{
    struct picture picture = begin(INTO_SEXTANTS, 1, 1);
    picture_sprite(&picture, box_from_sides(0, 0, 1, 2), (struct sprite_style){0, true});
    ck_assert_mem_eq(picture.pixels, ((colour_index[]){SKY, HERO, HERO, HERO, SKY, ROCK}), 6);
    picture = begin(INTO_HALVES, 1, 1);
    picture_sprite(&picture, box_from_sides(0, -1, 1, 1), (struct sprite_style){0});
    picture_sprite(&picture, box_from_sides(-900, 5, -800, 900), (struct sprite_style){0});
    ck_assert_mem_eq(picture.pixels, ((colour_index[]){ROCK, SKY}), 2);
    picture_shade(&picture, pixel_rect_at(-5, -5, 10, 10));
    ck_assert_mem_eq(picture.pixels, ((colour_index[]){SHADY_ROCK, SKY}), 2);
}

static const struct {
    struct look look;
    colour_index drawn;
} drawn_by_look[] = {
    {{DEPTH_256}, HAZE},
    {{DEPTH_256, .lean = true}, ROCK},
    {{DEPTH_256, .ascii = true}, ROCK},
    {{DEPTH_NONE}, ROCK},
    {{DEPTH_256, .division = INTO_SEXTANTS}, HERO},
};

TEST_EACH(a_look_takes_its_own_drawing_whatever_the_size, COUNT_OF(drawn_by_look))
{
    struct picture picture = begin(drawn_by_look[turn].look.division, 1, 1);
    canvas.look = drawn_by_look[turn].look;
    picture_sprite(&picture, box_from_sides(0, 0, 1, 2), (struct sprite_style){1});
    ck_assert_int_eq(picture.pixels[picture.width * picture.height - 1], drawn_by_look[turn].drawn);
}

TEST(scenery_comes_back_only_for_the_same_key_and_place)
{
    struct picture picture = begin(INTO_QUADRANTS, 3, 2);
    ck_assert(!picture_restore(&picture, 7));
    picture_cache(&picture, 7);
    picture_clear(&picture, ROCK);
    ck_assert(!picture_restore(&picture, 8) && picture_restore(&picture, 7));
    ck_assert_int_eq(picture.pixels[23], SKY);
    picture.left++;
    ck_assert(!picture_restore(&picture, 7));
}

static const struct {
    const char *answer;
    enum cell_division division;
} answers[] = {
    {">|kitty(0.26.5)", INTO_SEXTANTS},
    {">|kitty(0.9)", INTO_HALVES},
    {">|iTerm2 3.6.10", INTO_SEXTANTS},
    {">|iTerm2 3.5.4", INTO_QUADRANTS},
    {">|XTerm(379)", INTO_QUADRANTS},
    {">|tmux 3.3a", INTO_HALVES},
    {"", INTO_HALVES},
};

TEST_EACH(only_a_terminal_that_is_known_gets_fine_blocks, COUNT_OF(answers))
{
    ck_assert_int_eq(model_division(answers[turn].answer), answers[turn].division);
}
