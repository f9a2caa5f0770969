/* What the picture of Return Bullets must tell: what is coming, and when to raise the ring. */
#include "art/bullets.h"
#include "canvas/resolve.h"
#include "games/bullets/rules.h"
#include "support/plans.h"
#include "view/view.h"

#define QUIET ".\n.\n.\n"
#define REST QUIET QUIET QUIET QUIET QUIET QUIET

/* Returns a scene's field as text, which lasts until the next call. */
static const char *text_of(struct scene *scene)
{
    static struct buffer text;
    struct canvas canvas = {.look = {DEPTH_NONE}};
    ck_assert(canvas_resize(&canvas, 60, 22));
    bullets_view.draw_field(scene, &canvas);
    buffer_truncate(&text, 0);
    canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    return buffer_text(&text);
}

static const char *picture_of(const struct session *session)
{
    struct scene scene;
    scene_start(&scene, session->level, session->state);
    return text_of(&scene);
}

TEST_EACH(each_kind_of_shot_has_its_own_warning_and_shape, 4)
{
    static const struct {
        char symbol;
        const char *warning, *shape;
    } kinds[] = {{'v', "│", "▼"}, {'O', "!", "(O)"}, {'/', "×", "/"}, {'\\', "×", "\\"}};
    for (int flies = 0; flies < 2; flies++) {
        const char *picture = picture_of(played("game: bullets\nstart: 144\nmap:\n" QUIET
                                                "......%c\n" REST "play: wait*%d",
                                                kinds[turn].symbol, flies ? 60 : 20));
        ASSERT_HOLDS(picture, flies ? kinds[turn].shape : kinds[turn].warning);
        ck_assert(flies || !strstr(picture, kinds[turn].shape));
    }
}

TEST(the_core_shows_two_stages_of_damage_and_then_a_wreck)
{
    static const int hit_points[] = {6, 4, 2, 0};
    struct session *session = played("game: bullets\nmap:\n.\n");
    struct buffer before = {0};
    for (int i = 0; i < 4; i++) {
        ((struct bullets_state *)session->state)->core_hit_points = hit_points[i];
        ck_assert_str_ne(picture_of(session), buffer_text(&before));
        buffer_truncate(&before, 0);
        buffer_add_text(&before, picture_of(session));
    }
    buffer_free(&before);
}

TEST(the_editor_shows_the_phase_that_a_row_is_in)
{
    struct session *session =
        played("game: bullets\nstart: 144\nmap:\n" QUIET "......v\n=\n.\n.\n......O\n" REST);
    bullets_view.fast_forward(session->level, session->state, 7.0 * ROW_TICKS / TICKS_PER_SECOND,
                              NULL);
    ASSERT_HOLDS(picture_of(session), "(O)");
    ck_assert(!strstr(picture_of(session), "▼"));
}

TEST(a_ghost_without_a_name_hides_no_other_name)
{
    struct session *session = played("game: bullets\nstart: 144\nmap:\n.\n");
    struct player_pose pose = session->level->game->player_pose(session->state);
    struct scene scene;
    scene_start(&scene, session->level, session->state);
    pose.position.x /= 2;
    scene.ghosts[scene.ghost_count++] = (struct scene_ghost){pose};
    scene.ghosts[scene.ghost_count++] = (struct scene_ghost){pose, "Rival"};
    ASSERT_HOLDS(text_of(&scene), "Rival");
}

/* Shots that come straight down, pass wide, rebound from a wall, and cannot be returned. */
static const struct {
    const char *level;
    bool can_be_returned;
} approaches[] = {
    {"start: 80\nmap:\n" QUIET "..........v..........\n", true},
    {"start: 96\nring: 6\nspeed: 3\nmap:\n" QUIET "..........v..........\n", true},
    {"start: 104\nmap:\n" QUIET "..........v..........\n", false},
    {"start: 16\nring: 30\nmap:\n" QUIET "..../................\n", true},
    {"start: 80\nmap:\n" QUIET "..........O..........\n", false},
};

TEST_EACH(the_prompt_to_raise_the_ring_shows_just_when_that_would_return_a_bullet,
          COUNT_OF(approaches))
{
    int prompts = 0;
    for (int wait = 1; wait < 120; wait++) {
        struct session *session =
            played("game: bullets\n%s" REST "play: wait*%d", approaches[turn].level, wait);
        bool is_prompted = strstr(picture_of(session), "NOW");
        unsigned events = apply(session, BULLETS_REFLECT, 1).events;
        while (((const struct bullets_state *)session->state)->ring > 0)
            events |= apply(session, 0, 1).events;
        REQUIRE(is_prompted == ((events & BULLETS_RETURNED) != 0), "wrong after %d ticks", wait);
        prompts += is_prompted;
    }
    ck_assert_int_eq(prompts > 0, approaches[turn].can_be_returned);
}

TEST(the_charges_show_at_the_ship)
{
    struct session *session = played("game: bullets\nmap:\n.\n");
    ASSERT_HOLDS(picture_of(session), "●●●");
    apply(session, BULLETS_REFLECT, 1);
    ASSERT_HOLDS(picture_of(session), "●●·");
}

/* Returns how many cells show a colour, in the plain look and a field of this height. */
static int cells_with(const struct session *session, colour_index colour, int rows)
{
    struct canvas canvas = {.look = {DEPTH_256}};
    struct scene scene;
    int count = 0;
    ck_assert(canvas_resize(&canvas, 3 * rows, rows));
    scene_start(&scene, session->level, session->state);
    bullets_view.draw_field(&scene, &canvas);
    for (int i = 0; i < canvas.columns * rows; i++)
        count += canvas.cells[i].fore == scene_colour(&scene, colour) ||
                 canvas.cells[i].back == scene_colour(&scene, colour);
    canvas_free(&canvas);
    return count;
}

TEST(the_rings_reach_shows_while_it_can_be_raised)
{
    struct session *session = played("game: bullets\nmap:\n.\n");
    ck_assert_int_ge(cells_with(session, BULLETS_RING_GUIDE, 22), 5);
    apply(session, BULLETS_REFLECT, COOLDOWN_TICKS - 1);
    ck_assert_int_eq(cells_with(session, BULLETS_RING_GUIDE, 22), 0);
    apply(session, 0, 2);
    ck_assert_int_ge(cells_with(session, BULLETS_RING_GUIDE, 22), 5);
}

TEST(a_countdown_grows_with_the_window)
{
    const struct session *session =
        played("game: bullets\nmap:\n" QUIET "......v\n" REST "play: wait*20");
    int before = 0;
    for (int rows = 22; rows <= 70; rows += 24) {
        int cells = cells_with(session, BULLETS_LANE_PLATE, rows);
        ck_assert_int_gt(cells, before);
        before = cells;
    }
}
