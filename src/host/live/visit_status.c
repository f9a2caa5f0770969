#include "host/live/visit_status.h"
#include "core/level_name.h"

#include <string.h>

struct pastime pastime_of(enum activity activity, const struct game *game,
                          const struct level *level)
{
    struct pastime pastime = {activity};
    text_format(pastime.game, sizeof pastime.game, "%s", game ? game->id : "");
    text_format(pastime.level, sizeof pastime.level, "%s", level ? level->name : "");
    return pastime;
}

struct pastime_text pastime_text(const struct host *host, const struct pastime *pastime,
                                 bool with_level)
{
    const struct game *game = game_find(host->catalogue->games, span_of(pastime->game));
    struct pastime_text words;
    char room[LEVEL_NAME_ROOM];
    if (!game)
        text_format(words.text, sizeof words.text, "%s",
                    pastime->activity == WATCHING ? C_("visitor", "watching") : _("in the menus"));
    else if (pastime->activity == WAITING_TO_RACE)
        text_format(words.text, sizeof words.text, _("ready to race %s"), translated(game->title));
    else if (pastime->activity == RACING)
        text_format(words.text, sizeof words.text, _("racing in %s"), translated(game->title));
    else
        text_format(words.text, sizeof words.text, "%s", translated(game->title));
    if (with_level && pastime->level[0])
        text_append(words.text, sizeof words.text, ": %s",
                    level_name_translated(pastime->level, room));
    return words;
}

const char *name_shown(const char *name)
{
    return strcmp(name, GUEST_NAME) == 0 ? _(GUEST_NAME) : name;
}

bool badge_equal(const struct badge *a, const struct badge *b)
{
    return strcmp(a->name, b->name) == 0 && a->is_private == b->is_private &&
           a->pastime.activity == b->pastime.activity &&
           strcmp(a->pastime.game, b->pastime.game) == 0 &&
           strcmp(a->pastime.level, b->pastime.level) == 0;
}

bool badge_read(struct badge *badge, const struct host *host, struct token token)
{
    struct path path = visit_path(host, token, "badge");
    return live_read(&path, badge, sizeof *badge) && token_equal(badge->token, token) &&
           IS_STRING(badge->id) && IS_STRING(badge->name) && IS_STRING(badge->pastime.game) &&
           IS_STRING(badge->pastime.level) && (unsigned)badge->pastime.activity < ACTIVITY_COUNT;
}

bool badge_write(const struct badge *badge, const struct host *host)
{
    struct path path = visit_path(host, badge->token, "badge");
    return live_write(&path, badge, sizeof *badge);
}
