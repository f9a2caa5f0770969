/*
 * What the picture of Shade Chase must show at a glance: the player, and which shade is a cloud's.
 */
#include "art/shade.h"
#include "canvas/resolve.h"
#include "games/shade/rules.h"
#include "support/plans.h"
#include "view/view.h"

enum { LEVELS = 28, COLUMNS = 80, ROWS = 22 };

static struct canvas canvas;
static struct scene scene;

static void draw(const struct session *session, struct look look)
{
    canvas.look = look;
    ck_assert(canvas_resize(&canvas, COLUMNS, ROWS));
    scene_start(&scene, session->level, session->state);
    shade_view.draw_field(&scene, &canvas);
}

/* Returns how far a colour is from grey in the palette of 256, from 0 to 255. */
static int chroma_of(const struct colour *colour)
{
    uint32_t rgb = rgb_of_256(colour->xterm);
    int red = (int)(rgb >> 16);
    int green = (int)(rgb >> 8 & 0xFF);
    int blue = (int)(rgb & 0xFF);
    return max_int(red, max_int(green, blue)) - min_int(red, min_int(green, blue));
}

TEST_EACH(the_player_is_large_and_has_the_only_pure_colour_in_a_garden, LEVELS)
{
    enum { PURE = 200, FEWEST_PIXELS = 18 };
    int pixels = 0;
    draw(played_without_play(shipped_text(shipped_id(&shade_game, turn))),
         (struct look){DEPTH_256});
    for (int i = 0; i < 2 * COLUMNS * ROWS; i++) {
        const struct colour *colour = i % 2 ? canvas.cells[i / 2].fore : canvas.cells[i / 2].back;
        pixels += colour->layer == LAYER_PLAYER;
        REQUIRE(colour->layer == LAYER_PLAYER || chroma_of(colour) < PURE, "colour %d is too loud",
                colour->xterm);
    }
    ck_assert_int_ge(pixels, FEWEST_PIXELS);
    ck_assert_int_ge(chroma_of(scene_colour(&scene, SHADE_COAT)), PURE);
    ck_assert_int_ge(chroma_of(scene_colour(&scene, SHADE_COAT_SEEN)), PURE);
}

TEST_EACH(a_cloud_differs_from_a_shadow_at_every_depth_of_colour, 3)
{
    static const enum colour_depth depths[] = {DEPTH_NONE, DEPTH_8, DEPTH_256};
    struct look look = {depths[turn]};
    for (const struct theme *theme = shade_themes; theme->name; theme++) {
        const struct colour *cloud = &theme->colours[SHADE_CLOUD];
        const struct colour *shadow = &theme->colours[SHADE_SHADOW];
        struct resolved_cell a = cell_resolve(&(struct cell){cloud, cloud, GLYPH_PIXELS}, look);
        struct resolved_cell b = cell_resolve(&(struct cell){shadow, shadow, GLYPH_PIXELS}, look);
        ck_assert(a.glyph != b.glyph || a.back != b.back);
    }
}

static const uint32_t arrows[HEADINGS] = {U'►', U'▼', U'◄', U'▲'};

static bool shows(uint32_t glyph)
{
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (canvas.cells[i].glyph == glyph)
            return true;
    }
    return false;
}

TEST_EACH(arrows_show_each_way_that_a_gardens_clouds_drift_and_no_other, LEVELS)
{
    const struct session *session =
        played_without_play(shipped_text(shipped_id(&shade_game, turn)));
    const struct garden *garden = session->level->data;
    for (int lean = 0; lean < 2; lean++) {
        draw(session, (struct look){DEPTH_256, .lean = lean});
        for (int heading = 0; heading < HEADINGS; heading++)
            ck_assert_int_eq(shows(arrows[heading]), garden->cloud_headings >> heading & 1);
    }
}
