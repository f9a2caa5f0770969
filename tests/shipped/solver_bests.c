/* The solver's bests that are built in, and the search for those of other levels. */
#include "search/solver.h"
#include "search/solver_best.h"
#include "support/plans.h"

/* Returns the session after a level's play in tests/data/solver-best, or else after its own. */
static struct session *best_play_of(const struct game *game, const char *id)
{
    char name[64];
    const char *text = shipped_text(id);
    text_format(name, sizeof name, "solver-best/%s", game->id);
    struct buffer plays = test_read_file(test_data_path(name));
    const char *line = strstr(buffer_text(&plays), id);
    const char *words = line ? line + strlen(id) : "";
    struct session *session =
        line ? played("%.*s\nplay:\n%.*s", (int)(strstr(text, "\nplay:") - text), text,
                      (int)strcspn(words, "\n"), words)
             : played("%s", text);
    buffer_free(&plays);
    return session;
}

TEST_EACH(every_solvers_best_has_a_play_that_a_person_could_repeat, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    for (int i = 0; i < library_pack_of_game(&library, game)->count; i++) {
        const char *id = shipped_id(game, i);
        const struct session *session = played("%s", shipped_text(id));
        double par = game->score(session->state);
        struct solver_best best = shipped_solver_best(session->level);
        /* Melting Key's search is exact and quick, so it stores no plays. */
        if (strcmp(game->id, "key") == 0) {
            struct solver_best found = solver_best_search(session->level, NULL);
            ck_assert_msg(found.score == best.score && found.proven && best.proven, "%s", id);
            continue;
        }
        session = best_play_of(game, id);
        ck_assert_msg(session->state->status == STATUS_WON &&
                          score_gap(best.score, game->score(session->state)) == 0,
                      "%s", id);
        for (size_t run = 0; game->real_time && run + 1 < session->play.run_count; run++)
            ck_assert_msg(session->play.runs[run].count >= FAIR_HOLD_TICKS, "%s", id);
        double limit = platinum_limit(game, best, par);
        ck_assert_msg(earns_platinum(best.score, limit) && limit <= par, "%s", id);
        ck_assert_msg(earns_platinum(par, limit) == earns_platinum(par, best.score), "%s", id);
        ck_assert_msg(!game->real_time || !best.proven, "%s", id);
    }
}

TEST_EACH(the_search_finds_what_is_built_in, 4)
{
    static const char *const ids[] = {"shade/02", "lava/01", "bullets/02", "pegs/03"};
    const struct level *level = played("%s", shipped_text(ids[turn]))->level;
    struct solver_best found = solver_best_search(level, NULL);
    ck_assert_double_eq(score_gap(found.score, shipped_solver_best(level).score), 0);
    ck_assert_int_eq(found.proven, shipped_solver_best(level).proven);
}

TEST(another_level_has_none_built_in_and_one_that_cannot_be_won_has_no_score)
{
    const struct level *level = played("game: key\nmap:\n@#E\n")->level;
    ck_assert_double_eq(shipped_solver_best(level).score, 0);
    ck_assert_double_eq(solver_best_search(level, NULL).score, NO_SCORE);
}
