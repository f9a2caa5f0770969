libshadechase_a_SOURCES += \
	src/store/file.c src/store/file.h \
	src/store/paths.c src/store/paths.h \
	src/store/settings.c src/store/settings.h
