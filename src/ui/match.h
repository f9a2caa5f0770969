/* The screen on which a level is played, from its title card to its end. */
#ifndef UI_MATCH_H
#define UI_MATCH_H

#include "core/catalogue.h"
#include "core/session.h"
#include "core/view.h"
#include "ui/controls.h"

struct ui;

enum phase {
    PHASE_TITLE, /* waiting under the title card */
    PHASE_READY, /* waiting after a restart */
    PHASE_RUNNING,
    PHASE_ENDING, /* the last moment of a real-time game stays in view */
    PHASE_ENDED,
};

struct match {
    struct level *level;
    const struct shipped *shipped; /* NULL for a level from a file */
    struct session session;
    struct scene scene;
    struct controls controls;
    enum phase phase;
    bool paused;
    bool helping;
    const char *pause_reason; /* NULL if the player asked */
    int ending_ticks;
    char news[128]; /* for the title card: how the level before ended */
    bool arcade;
    int lives;
    milliseconds restart_time;
    struct rectangle field; /* as last drawn, to place a click */
};

extern const struct screen match_screen;

/* Takes the level over, and frees it on failure, which only lack of memory causes. */
bool match_open(struct ui *ui, struct level *level, const struct shipped *shipped);

/* These warn the player if they fail. */
bool match_open_shipped(struct ui *ui, const struct shipped *shipped);
bool match_open_arcade(struct ui *ui, const struct game *game);

/* Applies a whole play at once, and shows where it leads without any card. */
bool match_replay(struct match *match, const struct play *play);

void match_free(struct match *match);

#endif
