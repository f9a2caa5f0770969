libshadechase_a_SOURCES += \
	src/host/daily.c src/host/daily.h \
	src/host/host.c src/host/host.h \
	src/host/identity.c src/host/identity.h \
	src/host/leaderboard.c src/host/leaderboard.h \
	src/host/names.c src/host/names.h \
	src/host/players.c src/host/players.h \
	src/host/seats.c src/host/seats.h
