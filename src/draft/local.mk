libshadechase_a_SOURCES += \
	src/draft/draft.c src/draft/draft.h \
	src/draft/paint.c src/draft/paint.h \
	src/draft/review.c src/draft/review.h
