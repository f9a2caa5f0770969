libshadechase_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/games.c src/app/games.h \
	src/app/routes.c src/app/routes.h

shadechase_SOURCES += \
	src/app/charset.c src/app/charset.h \
	src/app/look.c src/app/look.h \
	src/app/loop.c src/app/loop.h \
	src/app/speech.c src/app/speech.h
include src/search/local.mk
include src/view/local.mk
include src/tasks/local.mk
include src/screen_parts/local.mk
include src/console/local.mk
include src/commands/local.mk
