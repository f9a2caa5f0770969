libshadechase_a_SOURCES += \
	src/match/restarts.c src/match/restarts.h
