/* What the picture of Lava Run must show: where the hero will land, and lava that is no coin. */
#include "art/lava.h"
#include "canvas/resolve.h"
#include "core/seekable_replay.h"
#include "games/lava/rules.h"
#include "search/generator.h"
#include "support/levels.h"
#include "support/plans.h"
#include "view/view.h"

enum { LEVELS = 28, COLUMNS = 80, ROWS = 22, LONGEST_PLAY = 3000 };

/* A landing is in sight for this long before it: the time to see it, and as long again to steer. */
enum { NOTICE_TICKS = TICKS_PER_SECOND / 2 };

/* The deepest drop, in tiles, whose foot fits in 80x24 together with a jump's height above. */
#define DEEPEST_SHOWN_DROP 9.2

/* Each of these has a camera of its own kind: close and gliding, wide and gliding, and leaping. */
static const struct look cameras[] = {
    {DEPTH_256}, {DEPTH_256, .ascii = true}, {DEPTH_256, .lean = true}};

/* One tick of a play. */
struct moment {
    struct box view, hero;
    bool flies;
    double fall_speed;
};

/* Plays a level's demo, drawing each tick, and returns how many `moments` it has stored. */
static int watch_demo(const struct replay *demo, struct look look, struct moment *moments)
{
    struct canvas canvas = {.look = look};
    struct seekable_replay seekable;
    struct scene scene;
    struct outcome outcome;
    int count = 0;
    ck_assert(seekable_start(&seekable, demo) && canvas_resize(&canvas, COLUMNS, ROWS));
    ck_assert_int_le(demo->play.length, LONGEST_PLAY);
    scene_start(&scene, demo->level, seekable.session.state);
    for (input_bits input = 0;
         !seekable_at_end(&seekable) && seekable_step(&seekable, &input, &outcome);) {
        scene_tick(&scene);
        scene_after_input(&scene, input, outcome);
        lava_view.draw_field(&scene, &canvas);
        moments[count++] = (struct moment){
            .view = viewport_visible_box(&scene.viewport),
            .hero = box_at(((const struct lava_state *)scene.state)->position, PLAYER_SIZE),
            .flies = lava_airborne(demo->level, scene.state),
            .fall_speed = ((const struct lava_state *)scene.state)->fall_speed};
    }
    seekable_free(&seekable);
    canvas_free(&canvas);
    return count;
}

/* Returns whether the view holds the top of the ground under a hero who stands at `hero`. */
static bool shows_ground(struct box view, struct box hero)
{
    double middle = (hero.left + hero.right) / 2;
    return middle >= view.left && middle <= view.right && hero.bottom >= view.top &&
           hero.bottom + 0.3 <= view.bottom;
}

TEST_EACH(the_hero_stays_in_sight_on_both_kinds_of_generated_tower, 2)
{
    static struct moment moments[LONGEST_PLAY];
    struct generate_request request = {.game = &lava_game,
                                       .difficulty = 1,
                                       .family = lava_generator.families,
                                       .turn = 1 + (unsigned)turn};
    while (strcmp(request.family->id, "tower") != 0)
        request.family++;
    struct replay demo;
    ck_assert(generate(library.games, request, &demo, NULL));
    for (size_t i = 0; i < COUNT_OF(cameras); i++) {
        for (int tick = watch_demo(&demo, cameras[i], moments) - 1; tick >= 0; tick--) {
            struct box view = moments[tick].view;
            struct box hero = moments[tick].hero;
            REQUIRE(hero.top >= view.top && hero.bottom <= view.bottom && hero.left >= view.left &&
                        hero.right <= view.right,
                    "the hero is out of sight at tick %d", tick);
        }
    }
    replay_free(&demo);
}

TEST_EACH(each_landing_of_a_demo_is_in_sight_beforehand,
          LEVELS *DRAWING_VARIANTS(COUNT_OF(cameras)))
{
    static struct moment moments[LONGEST_PLAY];
    const char *id = shipped_id(&lava_game, turn % LEVELS);
    struct replay demo;
    struct error error;
    ck_assert(level_load(&library, find_level(id), LOAD_WITH_PLAY, &demo, &error, NULL));
    int count = watch_demo(&demo, cameras[turn / LEVELS], moments);
    replay_free(&demo);
    int take_off = 0;
    ck_assert_uint_eq(library_pack_of_game(&library, &lava_game)->count, LEVELS);
    for (int tick = 1; tick < count; tick++) {
        const struct moment *now = &moments[tick];
        REQUIRE(now->hero.top >= now->view.top && now->hero.bottom <= now->view.bottom,
                "%s: the hero is out of sight at tick %d", id, tick);
        /* A spring, or a jump that is held, leaves the ground again within the tick. */
        bool bounces = now->fall_speed < 0 && now[-1].fall_speed >= 0;
        if (now->flies && !bounces)
            continue;
        for (int before = max_int(tick - NOTICE_TICKS, take_off); before < tick; before++)
            REQUIRE(shows_ground(moments[before].view, now->hero),
                    "%s: the landing of tick %d is out of sight at tick %d", id, tick, before);
        double drop = now->hero.bottom - moments[take_off].hero.bottom;
        REQUIRE(drop < 0 || drop > DEEPEST_SHOWN_DROP ||
                    shows_ground(moments[take_off].view, now->hero),
                "%s: the landing of tick %d is out of sight from the edge, at %d", id, tick,
                take_off);
        take_off = tick;
    }
}

/* Returns how many separate runs of filled pixels a row of a drawing has. */
static int runs_in_row(const struct drawing *drawing, int row)
{
    const colour_index *pixels = &drawing->pixels[(size_t)row * (size_t)drawing->width];
    int runs = 0;
    for (int x = 0; x < drawing->width; x++)
        runs += pixels[x] && (x == 0 || !pixels[x - 1]);
    return runs;
}

static bool is_forked(const struct drawing *drawing)
{
    for (int row = 0; row < drawing->height; row++) {
        if (runs_in_row(drawing, row) > 1)
            return true;
    }
    return false;
}

/* Coins in pixels are at least 3 wide. Beside narrower lava they are characters. */
TEST(in_every_theme_moving_lava_is_forked_and_a_coin_is_not)
{
    for (const struct theme *theme = lava_themes; theme->name; theme++) {
        for (const struct drawing *flame = theme->sprites[LAVA_FLAME]; flame->pixels; flame++)
            ck_assert(flame->width < 3 || is_forked(flame));
        for (const struct drawing *coin = theme->sprites[LAVA_MEDALLION]; coin->pixels; coin++)
            ck_assert(!is_forked(coin));
    }
}

TEST_EACH(without_colours_moving_lava_and_a_coin_are_different_characters, 3)
{
    const struct session *session =
        played("game: lava\nmap:\n.........\n.@..%c..o.\n#########\n", "=|v"[turn]);
    struct canvas canvas = {.look = {DEPTH_NONE}};
    struct buffer text = {0};
    struct scene scene;
    ck_assert(canvas_resize(&canvas, COLUMNS, ROWS));
    scene_start(&scene, session->level, session->state);
    lava_view.draw_field(&scene, &canvas);
    canvas_write_text(&canvas, &text);
    ASSERT_HOLDS(buffer_text(&text), "≈≈");
    ASSERT_HOLDS(buffer_text(&text), " ● ");
    buffer_free(&text);
    canvas_free(&canvas);
}
