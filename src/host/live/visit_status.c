#include "host/live/visit_status.h"

#include <string.h>

#include "levels/level_name.h"

struct activity activity_of(enum activity_kind kind, const struct game *game,
                            const struct level *level)
{
    struct activity activity = {kind};
    text_format(activity.game, sizeof activity.game, "%s", game ? game->id : "");
    text_format(activity.level, sizeof activity.level, "%s", level ? level->name : "");
    return activity;
}

struct activity activity_of_race(enum activity_kind kind, struct level_id id,
                                 const struct level *level)
{
    struct activity activity = activity_of(kind, id.game, level);
    if (id.pack && !id.pack->game && strlen(id.pack->name) < sizeof activity.pack)
        text_format(activity.pack, sizeof activity.pack, "%s", id.pack->name);
    return activity;
}

struct activity_text activity_text(const struct host *host, const struct activity *activity,
                                   bool with_level)
{
    const struct game *game = game_find(host->library->games, span_of(activity->game));
    struct activity_text words;
    char room[LEVEL_NAME_ROOM];
    if (activity->kind == EDITING)
        text_format(words.text, sizeof words.text, "%s", _("in the editor"));
    else if (!game)
        text_format(words.text, sizeof words.text, "%s",
                    activity->kind == WATCHING ? C_("visitor", "watching") : _("in the menus"));
    else if (activity->kind == WAITING_TO_RACE)
        text_format(words.text, sizeof words.text, _("ready to race %s"),
                    activity->pack[0] ? activity->pack : translated(game->title));
    else if (activity->kind == RACING)
        text_format(words.text, sizeof words.text, _("racing in %s"),
                    activity->pack[0] ? activity->pack : translated(game->title));
    else
        text_format(words.text, sizeof words.text, "%s", translated(game->title));
    if (with_level && activity->level[0])
        text_append(words.text, sizeof words.text, ": %s",
                    level_name_translated(activity->level, room));
    return words;
}

const char *name_shown(const char *name)
{
    return strcmp(name, GUEST_NAME) == 0 ? _(GUEST_NAME) : name;
}

bool visit_status_equal(const struct visit_status *a, const struct visit_status *b)
{
    return strcmp(a->name, b->name) == 0 && a->is_private == b->is_private &&
           a->activity.kind == b->activity.kind &&
           strcmp(a->activity.game, b->activity.game) == 0 &&
           strcmp(a->activity.pack, b->activity.pack) == 0 &&
           strcmp(a->activity.level, b->activity.level) == 0;
}

bool visit_status_read(struct visit_status *status, const struct host *host,
                       struct visit_id visit_id)
{
    struct path path = visit_path(host, visit_id, "status");
    return live_read(&path, status, sizeof *status) && visit_id_equal(status->visit_id, visit_id) &&
           IS_STRING(status->id) && IS_STRING(status->name) && IS_STRING(status->activity.game) &&
           IS_STRING(status->activity.level) && IS_STRING(status->activity.pack) &&
           (unsigned)status->activity.kind < ACTIVITY_COUNT;
}

bool visit_status_write(const struct visit_status *status, const struct host *host)
{
    struct path path = visit_path(host, status->visit_id, "status");
    return live_write(&path, status, sizeof *status);
}
