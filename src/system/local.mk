libshadechase_a_SOURCES += \
	src/system/calendar.c src/system/calendar.h \
	src/system/file.c src/system/file.h \
	src/system/paths.c src/system/paths.h
