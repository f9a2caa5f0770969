libshadechase_a_SOURCES += \
	src/match/diagonal.c src/match/diagonal.h \
	src/match/guard.c src/match/guard.h \
	src/match/match.c src/match/match.h \
	src/match/mode.c src/match/mode.h \
	src/match/progress_chart.c src/match/progress_chart.h \
	src/match/restarts.c src/match/restarts.h \
	src/match/second_chance.c src/match/second_chance.h \
	src/match/splits.c src/match/splits.h \
	src/match/timeline.c src/match/timeline.h \
	src/match/track.c src/match/track.h
