libshadechase_a_SOURCES += \
	src/search/best_first.c src/search/best_first.h \
	src/search/daily_request.c src/search/daily_request.h \
	src/search/fastest.c src/search/fastest.h \
	src/search/generator.c src/search/generator.h \
	src/search/hint_search.c src/search/hint_search.h \
	src/search/runner.c src/search/runner.h \
	src/search/shipped_bests.c \
	src/search/smooth.c src/search/smooth.h \
	src/search/solver.c src/search/solver.h \
	src/search/solver_best.c src/search/solver_best.h \
	src/search/trim.c src/search/trim.h
