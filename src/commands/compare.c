#include "commands/compare.h"

#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "commands/operands.h"
#include "console/report.h"
#include "levels/find.h"
#include "levels/level_name.h"
#include "system/wall_clock.h"

/* Loads each named level with its play, and checks that all are the same level. */
static bool read_plays(struct compared_plays *compared, char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (!operand_load_play(names[i], &compared->replays[i]))
            return false;
        compared->count++;
        if (level_fingerprint(compared->replays[i].level) !=
            level_fingerprint(compared->replays[0].level)) {
            report(
                _("%s is another level than %s; expected plays of one map with the same settings"),
                names[i], names[0]);
            return false;
        }
    }
    return true;
}

/* Returns true if the level of play `index` has a name that none of the others has. */
static bool has_unique_name(const struct compared_plays *compared, int index)
{
    const char *name = compared->replays[index].level->name;
    for (int i = 0; i < compared->count; i++) {
        if (i != index && strcmp(name, compared->replays[i].level->name) == 0)
            return false;
    }
    return name[0] != '\0';
}

/* Returns a label for an operand: a level's id as it is, or a file's name without its folders. */
static const char *short_label(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash && level_find_by_id(&library, name, wall_clock_today()).tag == LEVEL_UNKNOWN
               ? slash + 1
               : name;
}

bool compared_plays_open(char *const *names, int count, struct navigation *navigation)
{
    if (count > MOST_COMPARED_PLAYS) {
        report(ngettext("%d play is too many to compare; the limit is %d",
                        "%d plays are too many to compare; the limit is %d", (unsigned long)count),
               count, MOST_COMPARED_PLAYS);
        return false;
    }
    struct compared_plays *compared = calloc(1, sizeof *compared);
    *navigation = (struct navigation){TO_COMPARISON, .compared = compared};
    if (!compared)
        report(_("out of memory"));
    if (!compared || !read_plays(compared, names, count)) {
        navigation_free(navigation);
        return false;
    }
    char room[LEVEL_NAME_ROOM];
    for (int i = 0; i < count; i++)
        text_format(compared->labels[i].text, sizeof compared->labels[i].text, "%s",
                    has_unique_name(compared, i)
                        ? level_name_translated(compared->replays[i].level->name, room)
                        : short_label(names[i]));
    return true;
}
