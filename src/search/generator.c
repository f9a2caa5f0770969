#include "search/generator.h"

#include <string.h>

#include "base/memory.h"
#include "core/score.h"
#include "search/best_first.h"
#include "search/runner.h"
#include "search/solver.h"

/* A family that has made no good draft after this many is given up. */
enum { MOST_DRAFTS = 100000 };

/* The most positions that releases 1.0 and 1.1 allowed a draft, and so enough for their levels. */
enum { EARLIER_POSITIONS = 60000 };

/* Release 1.1 allowed the search for a calm play this many times the positions of a draft. */
enum { EARLIER_CALM_FACTOR = 4 };

/* A seed chooses among this many turns. Any count up to ten divides it, so all are as likely. */
enum { TURNS_OF_SEEDS = 2520 };

/* The bytes for a level's title together with what follows it. */
enum { NAME_SIZE = 128 };

void map_builder_start(struct map_builder *builder, int columns, int rows, char blank)
{
    builder->settings[0] = '\0';
    builder->columns = min_int(columns, MAP_BUILDER_COLUMNS);
    builder->rows = min_int(rows, MAP_BUILDER_ROWS);
    memset(builder->cells, blank, sizeof builder->cells);
}

void map_builder_add_settings(struct map_builder *builder, const char *format, ...)
{
    size_t length = strlen(builder->settings);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(builder->settings + length, sizeof builder->settings - length, format,
                     arguments);
    va_end(arguments);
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

static unsigned turn_of(struct generate_request request)
{
    return request.turn ? request.turn : (unsigned)(hash_integer(request.seed) % TURNS_OF_SEEDS);
}

static const char *choose_title(struct generate_request request)
{
    unsigned count = 1;
    while (request.family->titles[count])
        count++;
    return request.family->titles[turn_of(request) % count];
}

/*
 * Builds a random level, after `rejected` others, and loads it. Returns NULL if it is invalid or
 * memory runs out.
 */
static struct level *build_draft(const struct game *const *games, struct generate_request request,
                                 int rejected, struct rng *rng)
{
    int turns_passed = rejected / request.game->generator->drafts_of_a_turn;
    struct map_builder builder = {.turn = turn_of(request) + (unsigned)turns_passed};
    struct buffer text = {0};
    struct error error;
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s", choose_title(request));
    if (request.name)
        text_append(name, sizeof name, " (%s)", request.name);
    request.family->build(&builder, rng, request.difficulty);
    map_builder_add_settings(&builder, "hint: %s\n", request.family->hint);
    map_builder_write(&builder, request.game, name, &text);
    struct level *level = text.failed ? NULL : level_read(games, text.bytes, text.length, &error);
    buffer_free(&text);
    return level;
}

/*
 * Returns false if the work was cancelled, or if memory has run out since there were `failures`.
 * The searches may then have given another result than the seed does.
 */
static bool was_undisturbed(unsigned failures, const struct progress *progress)
{
    return memory_failures() == failures && !progress_is_cancelled(progress);
}

/* The type of solve() and of solve_best_first. */
typedef enum verdict search_function(struct search_request request, struct play *answer);

/* Searches as release 1.1 did in a real-time game, whatever the game's solver now tries first. */
static enum verdict solve_best_first(struct search_request request, struct play *answer)
{
    return best_first_search(&request, answer);
}

/*
 * Solves the replay's level from its start, examining at most `positions`. If it finds a win, it
 * replaces the replay's play with that and returns true.
 */
static bool find_play(struct replay *replay, search_function *search, enum play_style style,
                      long positions, struct progress *progress)
{
    struct session session;
    struct search_budget budget = {positions, progress};
    struct play play = {0};
    bool found = session_start(&session, replay->level) &&
                 search((struct search_request){.level = replay->level,
                                                .from = session.state,
                                                .budget = &budget,
                                                .style = style},
                        &play) == VERDICT_WON;
    session_free(&session);
    if (found) {
        play_free(&replay->play);
        replay->play = play;
    }
    return found;
}

/* Gives a draft the play that sets its par. Returns false if it has none, or is not accepted. */
static bool solve_draft(struct replay *draft, struct progress *progress)
{
    const struct generator *generator = draft->level->game->generator;
    return find_play(draft, solve, STYLE_CALM, generator->draft_positions, progress) &&
           draft->play.length > 0 && generator->accepts(draft);
}

/*
 * Gives the replay in `work` the play that its level was made with. A level without a hint is of
 * release 1.0 or 1.1, whose par on a board came from the first win that was found.
 */
static void find_generated_play(void *work, struct progress *progress)
{
    struct replay *replay = work;
    if (replay->level->hint[0] && solve_draft(replay, progress))
        return;
    play_free(&replay->play);
    const struct game *game = replay->level->game;
    if (find_play(replay, solve, STYLE_GENTLE, EARLIER_POSITIONS, progress) && game->real_time) {
        long positions = game->generator->earlier_positions;
        find_play(replay, solve_best_first, STYLE_CALM,
                  EARLIER_CALM_FACTOR * (positions ? positions : EARLIER_POSITIONS), progress);
    }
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
    if (generator->play_naively(level, &naive.play, progress))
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

/* The arguments and the result of generate(). */
struct generation {
    const struct game *const *games;
    struct generate_request request;
    struct replay replay;
};

static void run_generation(void *work, struct progress *progress)
{
    struct generation *generation = work;
    struct generate_request request = generation->request;
    struct replay *replay = &generation->replay;
    struct rng rng = {hash_combine(hash_integer(request.seed), request.difficulty)};
    unsigned failures = memory_failures();
    for (int i = 0; i < MOST_DRAFTS && !replay->level && was_undisturbed(failures, progress); i++) {
        replay->level = build_draft(generation->games, request, i, &rng);
        if (replay->level &&
            (!solve_draft(replay, progress) || naive_player_takes_gold(replay, progress)))
            replay_free(replay);
    }
    if (!was_undisturbed(failures, progress))
        replay_free(replay);
}

bool generate(const struct game *const *games, struct generate_request request,
              struct replay *replay, struct progress *progress)
{
    if (!request.family)
        request.family = family_of_seed(request);
    struct generation generation = {games, request};
    search_run((struct search_job){run_generation, &generation, progress});
    *replay = generation.replay;
    return replay->level != NULL;
}
