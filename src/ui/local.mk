libshadechase_a_SOURCES += \
	src/ui/answer.c src/ui/answer.h \
	src/ui/daily_words.c src/ui/daily_words.h \
	src/ui/deck.c src/ui/deck.h \
	src/ui/idle.c src/ui/idle.h \
	src/ui/level_fetch.c src/ui/level_fetch.h \
	src/ui/lobby_words.c src/ui/lobby_words.h \
	src/ui/rivals.c src/ui/rivals.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/search_task.c src/ui/search_task.h \
	src/ui/seek_task.c src/ui/seek_task.h \
	src/ui/stack.c src/ui/stack.h \
	src/ui/task.c src/ui/task.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/waiting.c src/ui/waiting.h \
	src/ui/warning.c src/ui/warning.h
