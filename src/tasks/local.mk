libshadechase_a_SOURCES += \
	src/tasks/search_task.c src/tasks/search_task.h \
	src/tasks/seek_task.c src/tasks/seek_task.h \
	src/tasks/task.c src/tasks/task.h
