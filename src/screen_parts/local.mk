libshadechase_a_SOURCES += \
	src/screen_parts/challenge.c src/screen_parts/challenge.h \
	src/screen_parts/contest_clock.c src/screen_parts/contest_clock.h \
	src/screen_parts/daily_text.c src/screen_parts/daily_text.h \
	src/screen_parts/lobby_text.c src/screen_parts/lobby_text.h \
	src/screen_parts/midnight.c src/screen_parts/midnight.h \
	src/screen_parts/name_field.c src/screen_parts/name_field.h \
	src/screen_parts/record_preview.c src/screen_parts/record_preview.h \
	src/screen_parts/replay_player.c src/screen_parts/replay_player.h \
	src/screen_parts/rivals.c src/screen_parts/rivals.h
