#include "match/second_chance.h"

int going_back_cost(const struct match *match)
{
    const struct session *session = &match->session;
    bool has_begun = match->level->game->real_time ? session->play.length > 0 : session->moves > 0;
    return has_begun && match_status(match) == STATUS_PLAYING && session->undone == 0
               ? hint_cost(match)
               : 0;
}

int hint_cost(const struct match *match)
{
    return match->mode->charges_second_chances && !(match->notes.assistance & ASSISTED_BY_HINT);
}

bool can_afford(const struct match *match, int cost)
{
    return !match->mode->charges_second_chances || match->notes.lives > cost;
}
