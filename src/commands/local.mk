shadechase_SOURCES += \
	src/commands/arguments.c src/commands/arguments.h \
	src/commands/commands.h \
	src/commands/compare.c src/commands/compare.h \
	src/commands/drive.c \
	src/commands/export.c \
	src/commands/generate.c \
	src/commands/import.c \
	src/commands/interactive.c \
	src/commands/list.c \
	src/commands/main.c \
	src/commands/operands.c src/commands/operands.h \
	src/commands/run.c \
	src/commands/score_output.h \
	src/commands/scores.c \
	src/commands/solve.c \
	src/commands/host/admin.c \
	src/commands/host/answers.h \
	src/commands/host/contests.c src/commands/host/contests.h \
	src/commands/host/get.c \
	src/commands/host/options.c src/commands/host/options.h \
	src/commands/host/published.c src/commands/host/published.h \
	src/commands/host/put.c \
	src/commands/host/request.c src/commands/host/request.h \
	src/commands/host/results.c src/commands/host/results.h \
	src/commands/host/scores.c \
	src/commands/host/serve.c \
	src/commands/host/visit.c \
	src/commands/host/who.c
