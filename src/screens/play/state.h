/* The play screen's private state, shared by screen.c and keys.c. */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "screen_parts/rivals.h"
#include "screens/play/hint.h"
#include "screens/play/pointer.h"
#include "screens/play/results.h"
#include "screens/play/screen.h"
#include "store/autosave.h"

struct playing {
    struct screen screen;
    struct play_setup setup;
    struct match_request first_request; /* until the screen is first shown */
    char coming_news[NEWS_SIZE];        /* for the match that is being loaded */

    struct match match; /* without a level until the first has been loaded */
    struct scene scene;
    struct autosave autosave;
    struct results results;
    struct hint hint;
    struct pointer pointer;
    char news[NEWS_SIZE]; /* for the title card */
    struct play win;      /* the latest */
    unsigned attempts;    /* how many have been begun */
    long earlier_ticks;   /* that the attempts before this one at its level have taken */
    struct rivals rivals; /* those that the screen was given, or else the ghost in `results` */
    bool rival_hidden;    /* the setting for ghosts is only about the player's own */
    bool shows_numbers;
    milliseconds restart_time;
    struct rectangle field; /* as last drawn, to place a click */
};

/* In screen.c. */
/* Hands the match the settings and the lag in force. */
void playing_configure(struct playing *playing);
/* Moves on if the match asks for that. */
void playing_follow_match(struct playing *playing);
/* Loads the match that the mode orders next, or leaves if there is none. */
void playing_move_on(struct playing *playing, const char *news);
/* Loads another level of the match's pack, if there is one at that place. */
void playing_choose_level(struct playing *playing, int index);
bool playing_shows_ghost(const struct playing *playing);
bool playing_offers_leaderboard(const struct playing *playing);

/* In keys.c. */
void playing_stroke(struct screen *screen, const struct stroke *stroke);
void playing_event(struct screen *screen, const struct event *event);
/* For the key that closed the help. */
void playing_obey_after_help(struct playing *playing, const struct stroke *stroke);

#endif
