#include "screens/play/lives_text.h"

#include "base/language.h"

void lives_show_event(const struct match *match, enum match_event_kind kind, struct scene *scene)
{
    int lives = match->notes.lives;
    if (kind == MATCH_LIFE_SPENT && lives > 0)
        scene_show_message(scene, &colour_note,
                           ngettext("That cost a life. %d is left.",
                                    "That cost a life. %d are left.", (unsigned long)lives),
                           lives);
    else if (kind == MATCH_NO_LIFE_TO_SPEND)
        scene_show_message(scene, &colour_bad, _("No life to spare. A restart ends the run."));
}

void lives_describe_loss(const struct match *match, char *text, size_t size)
{
    int lives = match->notes.lives;
    if (!match->mode->charges_second_chances)
        text[0] = '\0';
    else if (lives == 0)
        text_format(text, size, _("The run has ended in round %d."), match->notes.round);
    else
        text_format(text, size,
                    ngettext("%d life is left.", "%d lives are left.", (unsigned long)lives),
                    lives);
}
