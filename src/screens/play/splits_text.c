#include "screens/play/splits_text.h"

#include "base/language.h"

/* A milestone's name, in a struct so that it can be returned by value. */
struct milestone_text {
    char text[64];
};

static struct milestone_text milestone_text(struct milestone milestone)
{
    struct milestone_text name;
    if (!milestone.name || milestone.place)
        text_format(name.text, sizeof name.text, "%s",
                    milestone.name ? translated(milestone.name) : _("the finish"));
    else
        /* Translators: "coin" or the like, and its number. */
        text_format(name.text, sizeof name.text, C_("milestone", "%s %d"),
                    translated(milestone.name), milestone.count);
    return name;
}

void splits_show(const struct splits *best, unsigned events, struct scene *scene)
{
    const struct game *game = scene->level->game;
    if (best->count == 0 || scene->state->status != STATUS_PLAYING)
        return;
    double time = splits_time_at(best, game->milestone(scene->level, scene->state, events));
    if (time == NO_SCORE)
        return;
    double lead = score_gap(game->score(scene->state), time);
    char text[SCENE_MESSAGE_SIZE];
    if (lead == 0)
        text_format(text, sizeof text, _("Level with your best."));
    else
        text_format(text, sizeof text, lead > 0 ? _("%.2f s ahead.") : _("%.2f s behind."),
                    lead > 0 ? lead : -lead);
    if (scene_message_is_new(scene))
        text_append(text, sizeof text, " %s", scene->message);
    scene_show_message(scene, lead < 0 ? &colour_bad : &colour_good, "%s", text);
}

void splits_describe(const struct splits *own, const struct splits *best, char *text, size_t size)
{
    struct split_comparison comparison = splits_compare(own, best);
    struct stretch gain = comparison.gain;
    struct stretch loss = comparison.loss;
    struct stretch longest = splits_longest(own);
    text[0] = '\0';
    if (own->count == 0)
        return;
    if (comparison.stretches < 2 || (gain.seconds == 0 && loss.seconds == 0))
        text_format(text, size, _("The way to %s took longest: %.2f s."),
                    milestone_text(longest.end).text, longest.seconds);
    else if (loss.seconds == 0)
        text_format(text, size, _("You gained most on the way to %s: %.2f s."),
                    milestone_text(gain.end).text, gain.seconds);
    else if (gain.seconds == 0)
        text_format(text, size, _("You lost most on the way to %s: %.2f s."),
                    milestone_text(loss.end).text, loss.seconds);
    else
        text_format(text, size,
                    _("You gained most on the way to %s (%.2f s), and lost most on the way to %s "
                      "(%.2f s)."),
                    milestone_text(gain.end).text, gain.seconds, milestone_text(loss.end).text,
                    loss.seconds);
}
