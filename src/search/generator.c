#include "search/generator.h"

#include <limits.h>
#include <string.h>

#include "core/score.h"
#include "search/solver.h"

enum { POSITIONS_A_DRAFT = 100, MEASURE_A_DOUBLING = 3, MOST_DRAFTS = 100000 };

/* The search for a calm play may look at so many times the positions of a draft's. */
enum { CALM_SHARE = 4 };

void sketch_start(struct sketch *sketch, int columns, int rows, char blank)
{
    *sketch = (struct sketch){"", min_int(columns, SKETCH_COLUMNS), min_int(rows, SKETCH_ROWS)};
    memset(sketch->cells, blank, sizeof sketch->cells);
}

void sketch_fill(struct sketch *sketch, int column, int row, int columns, int rows, char symbol)
{
    for (int y = max_int(row, 0); y < min_int(row + rows, sketch->rows); y++) {
        for (int x = max_int(column, 0); x < min_int(column + columns, sketch->columns); x++)
            sketch->cells[y][x] = symbol;
    }
}

void sketch_put(struct sketch *sketch, int column, int row, char symbol)
{
    sketch_fill(sketch, column, row, 1, 1, symbol);
}

void sketch_write(const struct sketch *sketch, const struct game *game, const char *name,
                  struct buffer *text)
{
    buffer_format(text, "game: %s\nformat: %d\n", game->id, PLAN_FORMAT);
    if (name)
        buffer_format(text, "name: %s\n", name);
    buffer_format(text, "%s\nmap:\n", sketch->settings);
    for (int row = 0; row < sketch->rows; row++)
        buffer_format(text, "%.*s\n", sketch->columns, sketch->cells[row]);
}

static struct level *read_draft(const struct game *const *games, struct generate_request order,
                                struct rng *rng)
{
    struct sketch sketch;
    struct buffer text = {0};
    struct error error;
    order.game->generator->draft(&sketch, rng, order.difficulty);
    sketch_write(&sketch, order.game, order.name, &text);
    struct level *level = text.failed ? NULL : level_read(games, text.bytes, text.length, &error);
    buffer_free(&text);
    return level;
}

/* Returns the measure, or -1 if no win was found. */
static int solve_draft(struct replay *draft, long *spent, struct progress *progress)
{
    struct session session;
    struct budget budget = {draft->level->game->generator->positions, progress};
    if (!session_start(&session, draft->level))
        return -1;
    enum verdict verdict = solve((struct search_request){.level = draft->level,
                                                         .from = session.state,
                                                         .budget = &budget,
                                                         .manner = MANNER_GENTLE},
                                 &draft->play);
    session_free(&session);
    *spent += budget.spent;
    int measure = (int)draft->play.run_count;
    for (long positions = budget.spent; positions > 1; positions /= 2)
        measure += MEASURE_A_DOUBLING;
    return verdict == VERDICT_WON && draft->play.length > 0 ? measure : -1;
}

static bool find_play(const struct level *level, enum manner manner, long positions,
                      struct play *play, struct progress *progress)
{
    struct session session;
    struct budget budget = {positions, progress};
    bool found =
        session_start(&session, level) && solve((struct search_request){.level = level,
                                                                        .from = session.state,
                                                                        .budget = &budget,
                                                                        .manner = manner},
                                                play) == VERDICT_WON;
    session_free(&session);
    return found;
}

/* Leaves the play alone if no calm one is soon found. On a board, a calm play is one fit for par.
 */
static void calm_down(struct replay *replay, struct progress *progress)
{
    const struct game *game = replay->level->game;
    struct play calm = {0};
    if (!find_play(replay->level, MANNER_CALM, CALM_SHARE * game->generator->positions, &calm,
                   progress))
        return;
    play_free(&replay->play);
    replay->play = calm;
}

double generated_par(struct level *level, struct progress *progress)
{
    struct replay replay = {level};
    double par = NO_SCORE;
    find_play(level, MANNER_GENTLE, level->game->generator->positions, &replay.play, progress);
    calm_down(&replay, progress);
    replay_score(&replay, &par, progress);
    play_free(&replay.play);
    return par;
}

bool generate(const struct game *const *games, struct generate_request order, struct replay *replay,
              int *measure, struct progress *progress)
{
    const struct generator *generator = order.game->generator;
    const int *band = &generator->thresholds[order.difficulty - 1];
    struct rng rng = {mix(scramble(order.seed), order.difficulty)};
    int least_miss = INT_MAX;
    long spent = 0;
    *replay = (struct replay){0};
    for (int i = 0;
         i < MOST_DRAFTS && least_miss > 0 && (!replay->level || spent < generator->total); i++) {
        if (progress_is_cancelled(progress))
            break;
        struct replay draft = {read_draft(games, order, &rng)};
        int found = draft.level ? solve_draft(&draft, &spent, progress) : -1;
        int miss = max_int(max_int(band[0] - found, found - (band[1] - 1)), 0);
        spent += POSITIONS_A_DRAFT;
        if (found < 0 || miss >= least_miss) {
            replay_free(&draft);
            continue;
        }
        replay_free(replay);
        *replay = draft;
        *measure = found;
        least_miss = miss;
    }
    if (replay->level)
        calm_down(replay, progress);
    /* The best draft so far is not the level that the seed stands for. */
    if (progress_is_cancelled(progress))
        replay_free(replay);
    return replay->level != NULL;
}
