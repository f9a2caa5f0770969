/* What is claimed of Last One's generated boards, and of the checks on them. */
#include "core/score.h"
#include "games/pegs/draft_checks.h"
#include "games/pegs/outlines.h"
#include "support/plans.h"

enum { FAMILIES = 14 };

static struct replay draft_of(const char *text)
{
    struct replay draft = {level_of(text)};
    draft.play = play_of(draft.level);
    return draft;
}

static double score_of(const struct replay *replay)
{
    double score = NO_SCORE;
    ck_assert(replay_score(replay, &score, NULL));
    return score;
}

TEST(the_naive_player_wins_where_any_jump_will_do_but_not_on_the_english_board)
{
    struct replay naive = {level_of("game: pegs\nmap:\noo.o*")};
    ck_assert(pegs_play_any_jumps(naive.level, &naive.play, NULL));
    ck_assert(score_of(&naive) == 1);
    replay_free(&naive);
    naive.level = level_of(shipped_text("pegs/08"));
    ck_assert(!pegs_play_any_jumps(naive.level, &naive.play, NULL));
    ck_assert_int_eq(naive.play.length, 0);
    replay_free(&naive);
}

static const struct {
    const char *text;
    bool needs_planning;
} drafts[] = {
    /* There is only one order. */
    {"game: pegs\nmap:\noo.o*\nplay: a1-c1-e1", false},
    /* Each jump is a move. */
    {"game: pegs\nmap:\n*.o\n#o#\n#o#\nplay: b3-b1 c1-a1", false},
    /* The peg from f3 can come up in the middle of the long move, and break it in two. */
    {"game: pegs\nmap:\noo.o..*\n#####o#\n#####o#\nplay: f3-f1 a1-c1-e1-g1", true},
};

TEST_EACH(a_par_needs_planning_if_another_order_takes_more_moves, COUNT_OF(drafts))
{
    struct replay draft = draft_of(drafts[turn].text);
    ck_assert(score_of(&draft) != NO_SCORE);
    ck_assert(pegs_par_needs_planning(&draft) == drafts[turn].needs_planning);
    replay_free(&draft);
}

TEST_EACH(a_generated_par_is_found_again_and_not_every_win_is_gold, FAMILIES)
{
    const struct family *family = &pegs_generator.families[turn];
    struct replay replay;
    double par = NO_SCORE;
    ck_assert(!pegs_generator.families[FAMILIES].id);
    ck_assert(generate(
        library.games,
        (struct generate_request){
            .game = &pegs_game, .seed = 2, .difficulty = family->easiest, .family = family},
        &replay, NULL));
    ck_assert(generated_par(replay.level, &par, NULL) && par == score_of(&replay));
    ck_assert(pegs_par_needs_planning(&replay) && pegs_luck_suits_length(&replay));
    ck_assert(!naive_player_takes_gold(&replay, NULL));
    replay_free(&replay);
}

/* A kind of outline that has no board of the size that a difficulty asks for would never return. */
TEST_EACH(a_family_has_boards_on_every_turn_at_each_of_its_difficulties, FAMILIES)
{
    enum { TURNS = 12, MOST_DRAFTS = 3000 };
    const struct family *family = &pegs_generator.families[turn];
    struct rng rng = {1};
    for (int difficulty = family->easiest; difficulty <= family->hardest; difficulty++) {
        for (unsigned day = 0; day < TURNS; day++) {
            struct map_builder builder = {.turn = day};
            for (int i = 0; i < MOST_DRAFTS && builder.rows <= 1; i++)
                family->build(&builder, &rng, difficulty);
            REQUIRE(builder.rows > 1, "%s %d, turn %u", family->id, difficulty, day);
        }
    }
}

static double par_of_the_pyramid(const char *settings)
{
    char text[256];
    double par = NO_SCORE;
    text_format(text, sizeof text,
                "game: pegs\n%smap:\n##...##\n##.o.##\n..ooo..\n.oo@oo.\nooooooo\n##...##\n##...##",
                settings);
    struct level *level = level_of(text);
    ck_assert(generated_par(level, &par, NULL));
    level_free(level);
    return par;
}

TEST(a_daily_board_of_an_earlier_release_keeps_its_longer_par)
{
    ck_assert(par_of_the_pyramid("hint: Today's boards have one.\n") == 8);
    ck_assert(par_of_the_pyramid("") > 8);
}

static outline_function *const outlines[] = {
    outline_diamond,      outline_english,     outline_french,         outline_blocks,
    outline_rectangle,    outline_polygon,     outline_bridge,         outline_wings,
    outline_hourglass,    outline_square_ring, outline_staggered_ring, outline_spire,
    outline_chevron,      outline_steps,       outline_bracket,        outline_long_polygon,
    outline_tall_polygon, outline_trefoil,     outline_square_windows, outline_staggered_windows};

TEST_EACH(an_outline_is_symmetrical_and_its_holes_are_in_step, COUNT_OF(outlines))
{
    struct rng rng = {1};
    for (int i = 0; i < 20; i++) {
        struct board_grid grid = outlines[turn](&rng);
        struct board_grid twinned = grid;
        struct hole first = board_grid_pick(&grid, &rng, ".");
        for (int k = 0; k < 20; k++) {
            struct hole hole = board_grid_pick(&grid, &rng, ".");
            board_grid_put_twins(&twinned, hole, '.');
            ck_assert(!grid.triangular ||
                      (hole.column + hole.row + first.column + first.row) % 2 == 0);
        }
        ck_assert_mem_eq(twinned.cells, grid.cells, sizeof grid.cells);
    }
}

/* Returns the signature of a staggered board that has only these three holes. */
static uint64_t signature_of(struct hole empty, struct hole peg, struct hole goal)
{
    struct board_grid grid = board_grid_blank(true);
    board_grid_put(&grid, empty, '.');
    board_grid_put(&grid, peg, 'o');
    board_grid_put(&grid, goal, '*');
    return board_grid_signature(&grid);
}

TEST(a_signature_is_kept_by_a_mirror_or_a_sixth_of_a_turn_but_not_by_another_goal)
{
    struct hole middle = {6, 2};
    uint64_t signature = signature_of(middle, (struct hole){8, 2}, (struct hole){8, 4});
    ck_assert(signature == signature_of(middle, (struct hole){4, 2}, (struct hole){4, 4}));
    ck_assert(signature == signature_of(middle, (struct hole){7, 3}, (struct hole){4, 4}));
    ck_assert(signature != signature_of(middle, (struct hole){8, 2}, (struct hole){9, 3}));
}

TEST(a_board_is_written_on_only_one_of_seven_turns)
{
    struct rng rng = {1};
    struct board_grid grid = outline_english(&rng);
    struct map_builder builder;
    int written = 0;
    for (builder.turn = 0; builder.turn < 7; builder.turn++) {
        board_grid_write(&grid, &rng, &builder);
        written += builder.rows == 7;
    }
    ck_assert_int_eq(written, 1);
}

TEST(a_third_of_a_turn_keeps_a_hole_on_the_trefoil)
{
    struct rng rng = {1};
    for (int i = 0; i < 50; i++) {
        struct board_grid grid = outline_trefoil(&rng);
        int holes = board_grid_count(&grid, ".");
        outline_put_thirds(&grid, board_grid_pick(&grid, &rng, "."), 'o');
        ck_assert_int_eq(board_grid_count(&grid, ".o"), holes);
        ck_assert(board_grid_count(&grid, "o") == 3 || board_grid_count(&grid, "o") == 1);
    }
}

static bool luck_suits(const char *text)
{
    struct replay draft = draft_of(text);
    bool suits = pegs_luck_suits_length(&draft);
    replay_free(&draft);
    return suits;
}

TEST(luck_must_win_a_short_game_and_lose_a_long_one)
{
    ck_assert(luck_suits(shipped_text("pegs/01")));
    ck_assert(luck_suits(shipped_text("pegs/08")));
    /* Any order of these sixteen jumps wins. */
    char text[512] = "game: pegs\nmap:\no#o#o#o#o#o#o#o\no#o#o#o#o#o#o#o\np#p#p#p#p#p#p#p\n"
                     "#o#o#o#o#o#o#o#o\n#o#o#o#o#o#o#o#o\n#p#p#p#p#p#p#p#p\nplay:";
    for (int i = 0; i < 16; i++)
        text_append(text, sizeof text, i % 2 ? " %c4-%c6" : " %c1-%c3", 'a' + i, 'a' + i);
    ck_assert(!luck_suits(text));
}
