libshadechase_a_SOURCES += \
	src/edit/draft.c src/edit/draft.h \
	src/edit/paint.c src/edit/paint.h \
	src/edit/review.c src/edit/review.h
