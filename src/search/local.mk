libshadechase_a_SOURCES += \
	src/search/advice.c src/search/advice.h \
	src/search/best_first.c src/search/best_first.h \
	src/search/generator.c src/search/generator.h \
	src/search/smooth.c src/search/smooth.h \
	src/search/solver.c src/search/solver.h
