#include "base/utf8.h"
#include "draft/paint.h"
#include "draft/review.h"
#include "search/generator.h"
#include "search/solver.h"
#include "support/plans.h"

#define HEAD "; top\ngame: key\nformat: 1\n# why\nKey: 4\n\nmap:\n"
#define COMMENTED HEAD "; above\n@.\n; between\n.E\n; below\n\nplay: right\n; then\ndown\n"

static struct draft draft;
static struct error error;

static void open_draft(const char *text)
{
    draft_free(&draft);
    REQUIRE(draft_read(&draft, library.games, text, strlen(text), &error), "%s", error.message);
}

static const char *written(void)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    draft_write(&draft, &text);
    return text.bytes;
}

static const char *map_text(void)
{
    return strstr(written(), "map:\n") + strlen("map:\n");
}

TEST(comments_stay_where_they_stood)
{
    open_draft(COMMENTED);
    ck_assert_str_eq(written(), COMMENTED);
    ck_assert(draft_stretch(&draft, 0, 0, INPUT_DOWN, &error));
    ASSERT_HOLDS(written(), "; above\n@.\n..\n; between\n.E\n; below\n");
    ck_assert(draft_resize(&draft, 3, 1, &error));
    ASSERT_HOLDS(written(), "; above\n@.#\n; between\n; below\n");
    draft_set_play(&draft, &(struct play){0});
    ASSERT_HOLDS(written(), "; below\n; then\n");
    ASSERT_LACKS(written(), "play:");
}

TEST(every_shipped_level_is_written_as_it_was_read)
{
    for (struct level_id id = {0}; (id = library_next_level(&library, id)).pack;) {
        open_draft(level_id_entry(id)->text);
        REQUIRE(strcmp(written(), level_id_entry(id)->text) == 0, "%s differs",
                level_id_entry(id)->name);
    }
}

TEST(a_bare_map_becomes_a_whole_plan)
{
    open_draft("var plan = [\n  \"    \", ; sky\n  \" @ o\",\n  \"xx!x\"\n];\n");
    ck_assert_str_eq(written(), "game: lava\nformat: 1\n\nmap:\n....\n; sky\n.@.o\n##+#\n");
}

TEST_EACH(any_cell_that_is_read_is_read_again_wherever_it_is_moved, GAME_COUNT)
{
    int admitted = 0;
    for (uint32_t character = 1; character <= 0xFFFF; character++) {
        struct buffer text = {0};
        buffer_format(&text, "game: %s\nmap:\n.", library.games[turn]->id);
        buffer_add_character(&text, character);
        buffer_add_text(&text, ".\n");
        draft_free(&draft);
        bool read = draft_read(&draft, library.games, text.bytes, text.length, &error);
        buffer_free(&text);
        if (!read || draft.unknown_symbols.count == 0)
            continue;
        admitted++;
        REQUIRE(draft_stretch(&draft, 0, 0, INPUT_LEFT, &error) &&
                    draft_resize(&draft, 1, 1, &error),
                "%s", error.message);
        open_draft(written());
        REQUIRE(draft.map.columns == 1 &&
                    draft.unknown_symbols.characters[0] == utf8_narrow(character),
                "U+%04X is lost", character);
    }
    ck_assert_int_gt(admitted, 60000);
}

TEST_EACH(prose_is_not_taken_for_a_map_with_unknown_symbols, 2)
{
    const char *prose = turn ? "Write to me @ home, and thank you for the level.\n" : "todo\nfoo\n";
    ck_assert(!draft_read(&draft, library.games, prose, strlen(prose), &error));
    ASSERT_HOLDS(error.message, "unknown map symbol");
    open_draft("..\n@\u043E\n");
}

TEST(settings_change_in_place)
{
    open_draft(COMMENTED);
    draft_set(&draft, "key", "5");
    draft_set(&draft, "name", "影: one");
    ASSERT_HOLDS(written(), "# why\nkey: 5\nname: 影: one\n\nmap:\n");
    draft_set(&draft, "key", "");
    ASSERT_HOLDS(written(), "# why\nname: 影: one\n\nmap:\n");
}

TEST(what_there_is_only_one_of_moves)
{
    open_draft("game: pegs\nmap:\n@o.\n...\n");
    draft_fill(&draft, rectangle_at(1, 1, 2, 1), '*');
    ck_assert_str_eq(map_text(), "oo.\n.*.\n");
}

TEST(stretching_continues_walls_and_is_undone_by_its_opposite)
{
    open_draft("game: lava\nmap:\n.o.\n@..\n#++\n###\n");
    ck_assert(draft_stretch(&draft, 1, 0, INPUT_RIGHT, &error));
    ck_assert_str_eq(map_text(), ".o..\n@...\n#+++\n####\n");
    ck_assert(draft_stretch(&draft, 2, 0, INPUT_LEFT, &error));
    ck_assert_str_eq(map_text(), ".o.\n@..\n#++\n###\n");
    ck_assert(!draft_resize(&draft, 2001, 1, &error));
    ASSERT_HOLDS(error.message, "2000x500");
}

TEST(a_problem_is_traced_to_its_cell_past_the_comments)
{
    struct buffer text = {0};
    int column = 0;
    int row = 0;
    open_draft(HEAD "; above\n@.\n; one\n; two\nE@\n");
    draft_write(&draft, &text);
    struct review review = review_read(library.games, &text, NULL);
    review_run_play(&review, NULL);
    ck_assert_ptr_null(review.replay.level);
    ck_assert(draft_locate(&draft, review.problem.place, &column, &row));
    ck_assert_int_eq(column * 10 + row, 11);
    buffer_free(&text);
}

TEST(a_cancelled_review_says_nothing_against_the_play)
{
    struct progress progress = {.cancelled = true};
    struct buffer text = {0};
    buffer_add_text(&text, HEAD "@.E\nplay: right*2\n");
    struct review review = review_read(library.games, &text, &progress);
    ck_assert_int_eq(review.play_check, PLAY_CHECK_STOPPED);
    replay_free(&review.replay);

    review = review_read(library.games, &text, NULL);
    review_run_play(&review, &progress);
    ck_assert_int_eq(review.play_check, PLAY_CHECK_PENDING);
    review_run_play(&review, NULL);
    ck_assert_int_eq(review.play_check, PLAY_CHECK_WINS);
    replay_free(&review.replay);
    buffer_free(&text);
}

TEST_EACH(every_game_starts_from_a_level_that_can_be_won, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct map_builder builder;
    struct buffer text = {0};
    struct play way = {0};
    game->generator->build_starter(&builder);
    map_builder_write(&builder, game, NULL, &text);
    struct session *session = played("%s", text.bytes);
    ck_assert_int_eq(
        solve((struct search_request){session->level, session->state, &(struct search_budget){0}},
              &way),
        VERDICT_WON);
    ck_assert_int_gt(way.length, 0);
    play_free(&way);
    buffer_free(&text);
}
