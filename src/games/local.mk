libshadechase_a_SOURCES += \
	src/games/bullets/game.c \
	src/games/bullets/rules.c src/games/bullets/rules.h \
	src/games/bullets/view.c \
	src/games/key/game.c \
	src/games/key/rules.c src/games/key/rules.h \
	src/games/key/view.c \
	src/games/lava/course.c src/games/lava/course.h \
	src/games/lava/game.c \
	src/games/lava/rules.c src/games/lava/rules.h \
	src/games/lava/view.c \
	src/games/pegs/cursor.c src/games/pegs/cursor.h \
	src/games/pegs/game.c \
	src/games/pegs/rules.c src/games/pegs/rules.h \
	src/games/pegs/view.c \
	src/games/shade/game.c \
	src/games/shade/garden.c src/games/shade/garden.h \
	src/games/shade/rules.c src/games/shade/rules.h \
	src/games/shade/shadow.c src/games/shade/shadow.h \
	src/games/shade/sweep.c src/games/shade/sweep.h \
	src/games/shade/view.c
