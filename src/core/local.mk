libshadechase_a_SOURCES += \
	src/core/catalogue.c src/core/catalogue.h \
	src/core/game.c src/core/game.h \
	src/core/level.c src/core/level.h \
	src/core/notation.c src/core/notation.h \
	src/core/play.c src/core/play.h \
	src/core/session.c src/core/session.h \
	src/core/view.c src/core/view.h
