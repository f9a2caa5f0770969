libshadechase_a_SOURCES += \
	src/ui/idle.c src/ui/idle.h \
	src/ui/navigation.c src/ui/navigation.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/stack.c src/ui/stack.h \
	src/ui/task_wait.c src/ui/task_wait.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/warning.c src/ui/warning.h
