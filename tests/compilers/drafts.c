/*
 * A date must give the same level with every compiler, and CI runs this suite with gcc and clang.
 * C leaves the order of arguments and operands open, so a family that drew two random numbers in
 * one expression would break that.
 */
#include "base/array.h"
#include "base/hash.h"
#include "search/generator.h"
#include "support/plans.h"

enum { DRAFTS_OF_A_DIFFICULTY = 3 };

/* Returns `hash` with some drafts of `family` added, of each difficulty that it makes. */
static uint64_t hash_drafts(uint64_t hash, const struct game *game, const struct family *family)
{
    struct rng rng = {1};
    unsigned turn = 0;
    for (int difficulty = family->easiest; difficulty <= family->hardest; difficulty++) {
        for (int i = 0; i < DRAFTS_OF_A_DIFFICULTY; i++) {
            struct map_builder builder = {.turn = turn++};
            struct buffer text = {0};
            family->build(&builder, &rng, difficulty);
            map_builder_write(&builder, game, family->id, &text);
            ck_assert(!text.failed);
            hash = hash_bytes(hash, text.bytes, text.length);
            buffer_free(&text);
        }
    }
    return hash;
}

TEST_EACH(every_family_builds_the_same_drafts_everywhere, GAME_COUNT)
{
    /* These are in the order of library.games. */
    static const uint64_t pinned[] = {707077, 885117, 860130, 349900, 882513};
    ck_assert_int_eq(COUNT_OF(pinned), GAME_COUNT);
    const struct game *game = library.games[turn];
    uint64_t hash = HASH_START;
    for (const struct family *family = game->generator->families; family->id; family++)
        hash = hash_drafts(hash, game, family);
    ck_assert_uint_eq(hash % 1000000, pinned[turn]);
}
