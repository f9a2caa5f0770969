/* A match by itself: no screen, no file and no clock. */
#include "match/match.h"

#include "input/bindings.h"
#include "support/levels.h"
#include "support/plans.h"

#define BURNING "game: lava\nmap:\n...\n@.o\n+##\n"

static struct match match;
static int heard[MATCH_OUT_OF_MEMORY + 1];

static void count_event(void *context, const struct match_event *event)
{
    (void)context;
    heard[event->kind]++;
}

static void open_match(enum mode_id mode, const char *text, struct level_id id)
{
    struct match_request request = {&modes[mode], .replay = {level_of(text)}};
    request.id = id;
    match_close(&match);
    ck_assert(match_open(&match, &request, NULL));
    match_request_free(&request);
    match.observer = count_event;
    match_configure(&match, SCHEME_HELD, true);
}

static void run_until_at_rest(void)
{
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && match_wants_ticks(&match); tick++)
        match_tick(&match);
    ck_assert(!match_wants_ticks(&match));
}

TEST(strokes_and_ticks_are_all_that_it_needs)
{
    open_match(MODE_SINGLE, "game: shade\nmap:\n.\n..@...........E\n.\n", NO_LEVEL);
    match_tick(&match);
    ck_assert(match.phase == PHASE_TITLE && match.session.play.length == 0);
    match_apply_stroke(&match, binding_action(&default_bindings, match.level->game, KEY_RIGHT),
                       &(struct stroke){STROKE_PRESS, KEY_RIGHT, KEY_RIGHT});
    run_until_at_rest();
    ck_assert(match_status(&match) == STATUS_WON && match.phase == PHASE_ENDED);
    ck_assert(heard[MATCH_WON] == 1 && heard[MATCH_ENDED] == 1);
    ck_assert_int_eq(heard[MATCH_APPLIED], match.session.play.length);
    ck_assert(match_is_over(&match) && !match_has_next(&match));
}

TEST(an_arcade_run_spends_its_lives_and_then_orders_a_new_run)
{
    struct match_request request;
    open_match(MODE_ARCADE, BURNING, find_level("lava/05"));
    for (int lives = match.level->game->arcade_lives; lives > 0; lives--) {
        ck_assert(match.notes.lives == lives && !match.wants_next);
        match_start(&match);
        run_until_at_rest();
    }
    ck_assert(match.wants_next && match_is_over(&match) && match.mode->next(&match, &request));
    ck_assert_str_eq(level_id_entry(request.id)->name, "lava/01");
    ck_assert(request.mode == match.mode && !request.continues_run);
}

static const struct {
    enum mode_id mode;
    const char *level; /* as which a corridor is played */
    bool has_next;
    enum level_id_tag tag;
    const char *next;
} sequels[] = {
    {MODE_SINGLE, "key/01", true, LEVEL_IN_PACK, "key/02"},
    {MODE_SINGLE, "key/28", false},
    {MODE_SINGLE, "", false},
    {MODE_CHALLENGE, "key/01", true, LEVEL_IN_PACK, "key/02"},
    {MODE_ENDLESS, "", true, LEVEL_ENDLESS, ""},
    {MODE_TRIAL, "key/01", false},
};

TEST_EACH(the_mode_says_what_follows_a_win, COUNT_OF(sequels))
{
    struct match_request request;
    open_match(sequels[turn].mode, "game: key\nmap:\n@E\n", find_level(sequels[turn].level));
    ck_assert(!match_may_move_on(&match));
    match_move(&match, INPUT_RIGHT);
    ck_assert(match_may_move_on(&match));
    ck_assert_int_eq(match.mode->next(&match, &request), sequels[turn].has_next);
    if (!sequels[turn].has_next)
        return;
    ck_assert_int_eq(request.id.tag, sequels[turn].tag);
    struct level_id_text next = level_id_text(request.id);
    ck_assert_str_eq(next.text, sequels[turn].next);
}
