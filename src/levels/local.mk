libshadechase_a_SOURCES += \
	src/levels/catalogue.c src/levels/catalogue.h \
	src/levels/draft.c src/levels/draft.h \
	src/levels/generated.c src/levels/generated.h \
	src/levels/level_choice.h \
	src/levels/pack.c src/levels/pack.h \
	src/levels/paint.c src/levels/paint.h \
	src/levels/review.c src/levels/review.h \
	src/levels/shelf.c src/levels/shelf.h \
	src/levels/split.c src/levels/split.h
