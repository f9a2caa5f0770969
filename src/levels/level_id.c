#include "levels/level_id.h"

#include <inttypes.h>
#include <string.h>

#include "base/date.h"
#include "search/generator.h"

struct level_id level_id_in_pack(const struct pack *pack, int index)
{
    if (!pack || index < 0 || index >= pack->count)
        return NO_LEVEL;
    return (struct level_id){
        .tag = LEVEL_IN_PACK, .game = pack->levels[index].game, .pack = pack, .index = index};
}

struct level_id level_id_daily(const struct game *game, int date)
{
    return (struct level_id){.tag = LEVEL_DAILY, .game = game, .date = date};
}

struct level_id level_id_seeded(const struct game *game, int difficulty, uint64_t seed)
{
    return (struct level_id){
        .tag = LEVEL_SEEDED, .game = game, .difficulty = difficulty, .seed = seed};
}

/* Takes all of `text` as a whole number. Returns false if it is none, or is too large. */
static bool read_whole_number(struct span text, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < span_length(text); i++) {
        unsigned digit = (unsigned)(text.start[i] - '0');
        if (!ascii_is_digit(text.start[i]) || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return !span_is_empty(text);
}

struct level_id level_id_read_seeded(const struct game *game, struct span text)
{
    uint64_t difficulty = 0;
    uint64_t seed = 0;
    bool is_valid = read_whole_number(span_take_until(&text, "-"), &difficulty) &&
                    difficulty >= 1 && difficulty <= HARDEST && span_take(&text, '-') &&
                    read_whole_number(text, &seed);
    return is_valid ? level_id_seeded(game, (int)difficulty, seed) : NO_LEVEL;
}

struct level_id level_id_endless(const struct game *game, int round)
{
    return (struct level_id){.tag = LEVEL_ENDLESS, .game = game, .round = round};
}

struct level_id level_id_whole_pack(const struct pack *pack)
{
    return (struct level_id){
        .tag = LEVEL_WHOLE_PACK, .game = level_id_in_pack(pack, 0).game, .pack = pack};
}

struct level_id level_id_whole_game(const struct game *game)
{
    return (struct level_id){.tag = LEVEL_WHOLE_PACK, .game = game};
}

struct level_id level_id_next(struct level_id id)
{
    do
        id = level_id_in_pack(id.pack, id.index + 1);
    while (id.pack && level_id_entry(id)->is_bad);
    return id;
}

bool level_id_equal(struct level_id a, struct level_id b)
{
    return a.tag == b.tag && a.game == b.game && a.pack == b.pack && a.index == b.index &&
           a.date == b.date && a.round == b.round && a.difficulty == b.difficulty &&
           a.seed == b.seed;
}

struct pack_level *level_id_entry(struct level_id id)
{
    return id.tag == LEVEL_IN_PACK ? &id.pack->levels[id.index] : NULL;
}

struct level_id_text level_id_text(struct level_id id)
{
    struct level_id_text name = {""};
    if (id.tag == LEVEL_IN_PACK)
        text_format(name.text, sizeof name.text, "%s", level_id_entry(id)->name);
    else if (id.tag == LEVEL_DAILY)
        text_format(name.text, sizeof name.text, "%s/%s", id.game->id, date_text(id.date).text);
    else if (id.tag == LEVEL_SEEDED)
        text_format(name.text, sizeof name.text, "%s/%d-%" PRIu64, id.game->id, id.difficulty,
                    id.seed);
    return name;
}

bool level_id_is_portable(struct level_id id)
{
    return id.tag == LEVEL_DAILY || id.tag == LEVEL_SEEDED ||
           (id.tag == LEVEL_IN_PACK && id.pack && id.pack->has_ids);
}

/* A path is left out if it is too long for a note, or is not printable. */
void level_id_write_notes(struct level_id id, struct notes *notes)
{
    const char *path = id.pack ? id.pack->path : NULL;
    notes->level_id[0] = notes->pack[0] = '\0';
    if (level_id_is_portable(id))
        text_format(notes->level_id, sizeof notes->level_id, "%s", level_id_text(id).text);
    else if (path && strlen(path) < sizeof notes->pack && text_is_printable(path))
        text_format(notes->pack, sizeof notes->pack, "%s", path);
    if (id.tag == LEVEL_ENDLESS)
        notes->round = id.round;
}
