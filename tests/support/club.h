/* Packs, players and contests in the arcade of support/arcade.h. */
#ifndef SUPPORT_CLUB_H
#define SUPPORT_CLUB_H

#include "host/contests/contest.h"
#include "support/stand_in.h"

/* The keys that win club/1 in 2, 4 and 6 moves. The first is par. */
#define CLUB_GOLD RIGHT RIGHT
#define CLUB_DETOUR RIGHT LEFT RIGHT RIGHT
#define CLUB_LONG_DETOUR RIGHT LEFT CLUB_DETOUR

/* The keys that choose the first of the host's own packs, in a menu without "Continue". */
#define FIRST_HOSTED_PACK "\033[H" DOWN DOWN DOWN DOWN DOWN

/* Adds the pack "club": the corridors "Short" and "Long", and then a copy of lava/01. */
void club_add_pack(void);

/* Publishes and approves the corridor "By NUMBER", of NUMBER + 4 moves, by that player. */
void club_publish(int number);

/* Registers "Player NUMBER" without a visit, unless they have a name. */
struct host club_player(int number);

/* Sets up a contest on a pack, as `admin` does, which opens so many seconds from now. */
struct contest club_contest(const char *pack, int opens_in, int seconds);

/* Closes the contest on a pack. */
void club_close(const char *pack);

/* Visits as "Player NUMBER", types keys at a level, and waits until a win is stored. */
void club_win(int number, const char *level, const char *keys);

#endif
