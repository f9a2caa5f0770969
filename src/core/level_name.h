/* A level's name is English in its plan, and is translated only to be shown. */
#ifndef CORE_LEVEL_NAME_H
#define CORE_LEVEL_NAME_H

/* How the names that the program makes begin. Stored files hold them, so they never change. */
#define DAILY_NAME "Daily, "
#define ENDLESS_NAME "Endless, round "
#define LISTED_NAME "Level "

enum { LEVEL_NAME_ROOM = 160 };

/*
 * Returns a shipped level's name translated; a name that the program made, translated into `room`;
 * or else the name itself.
 */
const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM]);

#endif
