#include "commands/compare.h"

#include <stdlib.h>
#include <string.h>

#include "commands/source.h"
#include "console/report.h"

static bool read_plays(struct line_up *line_up, char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (!source_open_play(&line_up->replays[i], names[i]))
            return false;
        line_up->count++;
        if (level_fingerprint(line_up->replays[i].level) !=
            level_fingerprint(line_up->replays[0].level)) {
            report(
                _("%s is another level than %s; expected plays of one map with the same settings"),
                names[i], names[0]);
            return false;
        }
    }
    return true;
}

static bool has_own_name(const struct line_up *line_up, int index)
{
    const char *name = line_up->replays[index].level->name;
    for (int i = 0; i < line_up->count; i++) {
        if (i != index && strcmp(name, line_up->replays[i].level->name) == 0)
            return false;
    }
    return name[0] != '\0';
}

/* An id whole, and a file without its folders. */
static const char *shortened(const char *name)
{
    struct source source;
    const char *slash = strrchr(name, '/');
    return slash && !source_find_id(&source, name) ? slash + 1 : name;
}

bool line_up_open(char *const *names, int count, struct answer *answer)
{
    if (count > LINE_UP_MOST) {
        report(ngettext("%d play is too many to compare; the limit is %d",
                        "%d plays are too many to compare; the limit is %d", (unsigned long)count),
               count, LINE_UP_MOST);
        return false;
    }
    struct line_up *line_up = calloc(1, sizeof *line_up);
    *answer = (struct answer){TO_COMPARISON, .line_up = line_up};
    if (!line_up)
        report(_("out of memory"));
    if (!line_up || !read_plays(line_up, names, count)) {
        answer_free(answer);
        return false;
    }
    for (int i = 0; i < count; i++)
        text_format(line_up->labels[i].text, sizeof line_up->labels[i].text, "%s",
                    has_own_name(line_up, i) ? level_shown_name(line_up->replays[i].level)
                                             : shortened(names[i]));
    return true;
}
