libshadechase_a_SOURCES += \
	src/screen_parts/daily_text.c src/screen_parts/daily_text.h \
	src/screen_parts/lobby_text.c src/screen_parts/lobby_text.h \
	src/screen_parts/midnight.c src/screen_parts/midnight.h \
	src/screen_parts/replay_player.c src/screen_parts/replay_player.h \
	src/screen_parts/rivals.c src/screen_parts/rivals.h
