#include "search/generator.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "core/score.h"
#include "search/runner.h"
#include "search/solver.h"

enum {
    CANDIDATE_OVERHEAD =
        100,                 /* the positions charged for making a candidate, even an invalid one */
    RATING_PER_DOUBLING = 3, /* added for each doubling of the positions examined */
    MAX_CANDIDATES = 100000,
};

/* The search for a calm play may examine this many times as many positions as a candidate's. */
enum { CALM_BUDGET_FACTOR = 4 };

/* The most that releases 1.0 and 1.1 allowed a candidate, and so enough to solve their levels. */
enum { EARLIER_CANDIDATE_POSITIONS = 60000 };

/* The bytes for a level's title together with what follows it. */
enum { NAME_ROOM = 128 };

void map_builder_start(struct map_builder *builder, int columns, int rows, char blank)
{
    *builder = (struct map_builder){"", min_int(columns, MAP_BUILDER_COLUMNS),
                                    min_int(rows, MAP_BUILDER_ROWS)};
    memset(builder->cells, blank, sizeof builder->cells);
}

void map_builder_fill(struct map_builder *builder, int column, int row, int columns, int rows,
                      char symbol)
{
    for (int y = max_int(row, 0); y < min_int(row + rows, builder->rows); y++) {
        for (int x = max_int(column, 0); x < min_int(column + columns, builder->columns); x++)
            builder->cells[y][x] = symbol;
    }
}

void map_builder_put(struct map_builder *builder, int column, int row, char symbol)
{
    map_builder_fill(builder, column, row, 1, 1, symbol);
}

void map_builder_write(const struct map_builder *builder, const struct game *game, const char *name,
                       struct buffer *text)
{
    buffer_format(text, "game: %s\nformat: %d\n", game->id, PLAN_FORMAT);
    if (name)
        buffer_format(text, "name: %s\n", name);
    buffer_format(text, "%s\nmap:\n", builder->settings);
    for (int row = 0; row < builder->rows; row++)
        buffer_format(text, "%.*s\n", builder->columns, builder->cells[row]);
}

/* Returns the title that the seed chooses among those of the request's family. */
static const char *title_of_seed(struct generate_request request)
{
    struct rng rng = {hash_integer(request.seed)};
    int count = 1;
    while (request.family->titles[count])
        count++;
    return request.family->titles[rng_between(&rng, 0, count - 1)];
}

/* Builds a random level and loads it. Returns NULL if it is invalid or memory runs out. */
static struct level *make_candidate(const struct game *const *games,
                                    struct generate_request request, struct rng *rng)
{
    struct map_builder builder;
    struct buffer text = {0};
    struct error error;
    char name[NAME_ROOM];
    text_format(name, sizeof name, "%s", title_of_seed(request));
    if (request.name)
        text_append(name, sizeof name, " (%s)", request.name);
    request.family->build(&builder, rng, request.difficulty);
    if (request.family->hint[0])
        text_append(builder.settings, sizeof builder.settings, "hint: %s\n", request.family->hint);
    map_builder_write(&builder, request.game, name, &text);
    struct level *level = text.failed ? NULL : level_read(games, text.bytes, text.length, &error);
    buffer_free(&text);
    return level;
}

/*
 * Solves the candidate into its play, and adds the positions examined to `*spent`. Returns its
 * rating, or -1 if no win was found.
 */
static int rate_candidate(struct replay *candidate, long *spent, struct progress *progress)
{
    struct session session;
    const struct generator *generator = candidate->level->game->generator;
    struct search_budget budget = {generator->candidate_positions, progress};
    enum play_style style = generator->solves_calmly ? STYLE_CALM : STYLE_GENTLE;
    if (!session_start(&session, candidate->level))
        return -1;
    enum verdict verdict = solve(
        (struct search_request){
            .level = candidate->level, .from = session.state, .budget = &budget, .style = style},
        &candidate->play);
    session_free(&session);
    *spent += budget.spent;
    int rating = (int)candidate->play.run_count;
    for (long positions = budget.spent; positions > 1; positions /= 2)
        rating += RATING_PER_DOUBLING;
    return verdict == VERDICT_WON && candidate->play.length > 0 ? rating : -1;
}

/*
 * Returns false if the work was cancelled, or if memory has run out since there were `failures`.
 * The searches may then have given another result than the seed does.
 */
static bool was_undisturbed(unsigned failures, const struct progress *progress)
{
    return memory_failures() == failures && !progress_is_cancelled(progress);
}

/* Solves a level from its start, examining at most `positions`. Returns whether it found a win. */
static bool find_play(const struct level *level, enum play_style style, long positions,
                      struct play *play, struct progress *progress)
{
    struct session session;
    struct search_budget budget = {positions, progress};
    bool found = session_start(&session, level) &&
                 solve(
                     (struct search_request){
                         .level = level, .from = session.state, .budget = &budget, .style = style},
                     play) == VERDICT_WON;
    session_free(&session);
    return found;
}

/* Replaces the replay's play with a calm one, and returns true, if one is soon found. */
static bool prefer_calm_play(struct replay *replay, struct progress *progress)
{
    const struct game *game = replay->level->game;
    struct play calm = {0};
    if (!find_play(replay->level, STYLE_CALM,
                   CALM_BUDGET_FACTOR * game->generator->candidate_positions, &calm, progress))
        return false;
    play_free(&replay->play);
    replay->play = calm;
    return true;
}

/* Gives the replay in `work` the play that generate() would have found for its level. */
static void find_generated_play(void *work, struct progress *progress)
{
    struct replay *replay = work;
    const struct generator *generator = replay->level->game->generator;
    if (generator->solves_calmly &&
        find_play(replay->level, STYLE_CALM, generator->candidate_positions, &replay->play,
                  progress))
        return;
    if (!find_play(replay->level, STYLE_GENTLE, generator->candidate_positions, &replay->play,
                   progress)) {
        play_free(&replay->play);
        find_play(replay->level, STYLE_GENTLE, EARLIER_CANDIDATE_POSITIONS, &replay->play,
                  progress);
    }
    prefer_calm_play(replay, progress);
}

bool generated_play(struct replay *replay, struct progress *progress)
{
    unsigned failures = memory_failures();
    search_run((struct search_job){find_generated_play, replay, progress});
    return was_undisturbed(failures, progress);
}

bool generated_par(struct level *level, double *par, struct progress *progress)
{
    struct replay replay = {level};
    bool is_sure = generated_play(&replay, progress) && replay_score(&replay, par, progress);
    play_free(&replay.play);
    *par = is_sure ? *par : NO_SCORE;
    return is_sure;
}

/* Returns the score of the game's naive player on the level, or NO_SCORE if it does not win. */
static double naive_score(struct level *level, struct progress *progress)
{
    const struct generator *generator = level->game->generator;
    struct replay naive = {level};
    double score = NO_SCORE;
    if (generator->play_naively && generator->play_naively(level, &naive.play, progress))
        (void)replay_score(&naive, &score, progress); /* it leaves NO_SCORE if it fails */
    play_free(&naive.play);
    return score;
}

bool naive_player_takes_gold(const struct replay *replay, struct progress *progress)
{
    double score = naive_score(replay->level, progress);
    double par = NO_SCORE;
    return score != NO_SCORE && replay_score(replay, &par, progress) &&
           medal_for(score, par, &replay->notes) == MEDAL_GOLD;
}

/* Gives a solved draft its final play. Returns false if one of the game's critics rejects it. */
static bool finish_draft(struct replay *draft, struct progress *progress)
{
    const struct generator *generator = draft->level->game->generator;
    if (generator->accepts && !generator->accepts(draft))
        return false;
    /* In real time, only a calm play gives a par that a person can be asked to match. */
    if (!generator->solves_calmly && !prefer_calm_play(draft, progress) &&
        draft->level->game->real_time)
        return false;
    return !naive_player_takes_gold(draft, progress);
}

/* Returns the family that a seed chooses among those that make the difficulty. */
static const struct family *family_of_seed(struct generate_request request)
{
    struct rng rng = {request.seed};
    const struct family *chosen = NULL;
    int count = 0;
    for (const struct family *family = request.game->generator->families; family->id; family++) {
        if (family_makes(family, request.difficulty) && rng_between(&rng, 1, ++count) == 1)
            chosen = family;
    }
    return chosen;
}

/* The arguments and the results of generate(). */
struct generation {
    const struct game *const *games;
    struct generate_request request;
    struct replay replay;
    int rating;
};

static void run_generation(void *work, struct progress *progress)
{
    struct generation *generation = work;
    struct generate_request request = generation->request;
    struct replay *replay = &generation->replay;
    const struct generator *generator = request.game->generator;
    const int *range = &generator->thresholds[request.difficulty - 1];
    struct rng rng = {hash_combine(hash_integer(request.seed), request.difficulty)};
    unsigned failures = memory_failures();
    int best_distance = INT_MAX;
    long spent = 0;
    for (int i = 0; i < MAX_CANDIDATES && best_distance > 0 &&
                    (!replay->level || spent < generator->total_positions);
         i++) {
        if (!was_undisturbed(failures, progress))
            break;
        struct replay candidate = {make_candidate(generation->games, request, &rng)};
        int found = candidate.level ? rate_candidate(&candidate, &spent, progress) : -1;
        int distance = range[1] ? max_int(max_int(range[0] - found, found - (range[1] - 1)), 0) : 0;
        spent += CANDIDATE_OVERHEAD;
        if (found < 0 || distance >= best_distance || !finish_draft(&candidate, progress)) {
            replay_free(&candidate);
            continue;
        }
        replay_free(replay);
        *replay = candidate;
        generation->rating = found;
        best_distance = distance;
    }
    if (!was_undisturbed(failures, progress))
        replay_free(replay);
}

bool generate(const struct game *const *games, struct generate_request request,
              struct replay *replay, int *rating, struct progress *progress)
{
    if (!request.family)
        request.family = family_of_seed(request);
    struct generation generation = {games, request};
    search_run((struct search_job){run_generation, &generation, progress});
    *replay = generation.replay;
    *rating = generation.rating;
    return replay->level != NULL;
}
