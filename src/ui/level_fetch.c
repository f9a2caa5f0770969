#include "ui/level_fetch.h"

#include "host/daily.h"
#include "levels/generated.h"
#include "store/calendar.h"
#include "store/pack_files.h"
#include "store/totals.h"

/* The first release's saves have no note of their date. */
static int date_of(const struct catalogue *catalogue, const struct replay *replay)
{
    const struct game *game = NULL;
    if (!replay->notes.save_id[0])
        return 0;
    if (!replay->notes.expires)
        return daily_date_in_name(replay->level->name);
    return daily_id_read(catalogue, replay->notes.level_id, 0, &game);
}

/* Only the player's own save on their own machine may lead to other files. */
static struct level_ref find_among_files(const struct replay *replay, struct level_source source,
                                         struct progress *progress)
{
    const struct pack *pack = NULL;
    struct path path;
    if (source.host || !replay->notes.save_id[0])
        return (struct level_ref){0};
    text_format(path.text, sizeof path.text, "%s", replay->notes.pack);
    if (path.text[0] == '/')
        pack = pack_read(source.catalogue, path_shown(&path).text, &path, progress);
    else
        pack = own_loose_levels(source.store, replay->level->game, progress);
    struct level_ref ref = catalogue_identify_in(source.catalogue, pack, replay->level);
    if (ref.pack && replay->level->other_owners == 0)
        level_offer_theme(replay->level, pack->theme);
    return ref;
}

static struct level_ref identify(const struct replay *replay, struct level_source source,
                                 struct progress *progress)
{
    struct level_ref ref = {.date = date_of(source.catalogue, replay)};
    if (!ref.date && !replay->notes.pack[0])
        ref = catalogue_identify(source.catalogue, replay);
    if (!ref.date && !ref.pack && !replay->notes.round)
        ref = find_among_files(replay, source, progress);
    return ref;
}

static bool fetch_from_pack(struct level_choice *choice, struct level_source source,
                            struct error *error, struct progress *progress)
{
    const struct catalogue *catalogue = source.catalogue;
    if (!choice->ref.pack && store_wait(source.store, progress))
        choice->ref = first_to_play(source.store, catalogue,
                                    catalogue_pack(catalogue, choice->game), progress);
    if (!choice->ref.pack)
        return FAIL_MEMORY(error);
    choice->game = catalogue_game_of(catalogue, choice->ref);
    return catalogue_read(catalogue, choice->ref, &choice->replay, error);
}

bool level_fetch(struct level_choice *choice, struct level_source source, struct error *error,
                 struct progress *progress)
{
    struct replay *replay = &choice->replay;
    switch (choice->origin) {
    case LEVEL_GIVEN:
        if (!choice->ref.pack && !choice->ref.date)
            choice->ref = identify(replay, source, progress);
        return true;
    case LEVEL_IN_PACK:
        return fetch_from_pack(choice, source, error, progress);
    case LEVEL_DAILY:
        daily_level(source.catalogue, source.host, choice->game, choice->ref.date, replay,
                    progress);
        break;
    case LEVEL_ENDLESS:
        endless_level_make(source.catalogue, choice->game, choice->round, calendar_fresh_seed(),
                           replay, progress);
        replay->notes.round = choice->round;
        break;
    }
    return replay->level || FAIL_MEMORY(error);
}
