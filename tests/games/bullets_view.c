/* What the picture of Return Bullets must tell, where it has only characters to tell it with. */
#include "canvas/resolve.h"
#include "games/bullets/rules.h"
#include "support/plans.h"
#include "view/view.h"

#define QUIET ".\n.\n.\n"
#define REST QUIET QUIET QUIET QUIET QUIET QUIET

/* It lasts until the next call. */
static const char *picture_of(const struct session *session)
{
    static struct buffer text;
    struct canvas canvas = {.look = {DEPTH_NONE}};
    struct scene scene;
    ck_assert(canvas_resize(&canvas, 60, 22));
    scene_start(&scene, session->level, session->state);
    bullets_view.draw_field(&scene, &canvas);
    buffer_truncate(&text, 0);
    canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    return buffer_text(&text);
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
    struct canvas canvas = {.look = {DEPTH_NONE}};
    struct buffer text = {0};
    struct scene scene;
    ck_assert(canvas_resize(&canvas, 60, 22));
    scene_start(&scene, session->level, session->state);
    pose.position.x /= 2;
    scene.ghosts[scene.ghost_count++] = (struct scene_ghost){pose};
    scene.ghosts[scene.ghost_count++] = (struct scene_ghost){pose, "Rival"};
    bullets_view.draw_field(&scene, &canvas);
    canvas_write_text(&canvas, &text);
    ASSERT_HOLDS(buffer_text(&text), "Rival");
    buffer_free(&text);
    canvas_free(&canvas);
}
