libshadechase_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/games.c src/app/games.h \
	src/app/routes.c src/app/routes.h

shadechase_SOURCES += \
	src/app/localization.c src/app/localization.h \
	src/app/look.c src/app/look.h \
	src/app/loop.c src/app/loop.h
