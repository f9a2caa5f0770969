libshadechase_a_SOURCES += \
	src/levels/draft.c src/levels/draft.h \
	src/levels/paint.c src/levels/paint.h \
	src/levels/review.c src/levels/review.h
