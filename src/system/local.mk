libshadechase_a_SOURCES += \
	src/system/byte_locks.c src/system/byte_locks.h \
	src/system/confinement.c src/system/confinement.h \
	src/system/file.c src/system/file.h \
	src/system/owner.c src/system/owner.h \
	src/system/paths.c src/system/paths.h \
	src/system/wall_clock.c src/system/wall_clock.h
