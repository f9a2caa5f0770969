libshadechase_a_SOURCES += \
	src/host/badge.c src/host/badge.h \
	src/host/bell.c src/host/bell.h \
	src/host/bulletin.c src/host/bulletin.h \
	src/host/daily.c src/host/daily.h \
	src/host/feed.c src/host/feed.h \
	src/host/host.c src/host/host.h \
	src/host/identity.c src/host/identity.h \
	src/host/keys.c src/host/keys.h \
	src/host/leaderboard.c src/host/leaderboard.h \
	src/host/live.c src/host/live.h \
	src/host/lobby.c src/host/lobby.h \
	src/host/log.c src/host/log.h \
	src/host/names.c src/host/names.h \
	src/host/players.c src/host/players.h \
	src/host/presence.c src/host/presence.h \
	src/host/seats.c src/host/seats.h \
	src/host/standings.c src/host/standings.h
