libshadechase_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/games.c src/app/games.h \
	src/app/routes.c src/app/routes.h

shadechase_SOURCES += \
	src/app/admin.c \
	src/app/arguments.c src/app/arguments.h \
	src/app/batch.c \
	src/app/charset.c src/app/charset.h \
	src/app/columns.c src/app/columns.h \
	src/app/commands.h \
	src/app/export.c \
	src/app/generating.c \
	src/app/host_scores.c src/app/host_scores.h \
	src/app/hosting.c \
	src/app/interactive.c \
	src/app/line_up.c src/app/line_up.h \
	src/app/look.c src/app/look.h \
	src/app/loop.c src/app/loop.h \
	src/app/main.c \
	src/app/report.c src/app/report.h \
	src/app/request.c src/app/request.h \
	src/app/scores.c \
	src/app/solving.c \
	src/app/source.c src/app/source.h \
	src/app/speech.c src/app/speech.h \
	src/app/time_limit.c src/app/time_limit.h \
	src/app/who.c src/app/who.h
