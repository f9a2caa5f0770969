libshadechase_a_SOURCES += \
	src/core/advice.c src/core/advice.h \
	src/core/best_first.c src/core/best_first.h \
	src/core/excerpt.c src/core/excerpt.h \
	src/core/game.c src/core/game.h \
	src/core/generator.c src/core/generator.h \
	src/core/level.c src/core/level.h \
	src/core/level_name.c src/core/level_name.h \
	src/core/notation.c src/core/notation.h \
	src/core/play.c src/core/play.h \
	src/core/polish.c src/core/polish.h \
	src/core/reading.c src/core/reading.h \
	src/core/replay.c src/core/replay.h \
	src/core/score.c src/core/score.h \
	src/core/session.c src/core/session.h \
	src/core/solver.c src/core/solver.h \
	src/core/steering.h \
	src/core/tape.c src/core/tape.h \
	src/core/view.c src/core/view.h
