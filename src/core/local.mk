libshadechase_a_SOURCES += \
	src/core/excerpt.c src/core/excerpt.h \
	src/core/game.c src/core/game.h \
	src/core/lesson.c src/core/lesson.h \
	src/core/level.c src/core/level.h \
	src/core/notation.c src/core/notation.h \
	src/core/play.c src/core/play.h \
	src/core/replay.c src/core/replay.h \
	src/core/score.c src/core/score.h \
	src/core/seekable_replay.c src/core/seekable_replay.h \
	src/core/session.c src/core/session.h \
	src/core/setting_value.c src/core/setting_value.h \
	src/core/steering.h
