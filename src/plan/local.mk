libshadechase_a_SOURCES += \
	src/plan/choices.c src/plan/choices.h \
	src/plan/encoding.c src/plan/encoding.h \
	src/plan/map.c src/plan/map.h \
	src/plan/plan.c src/plan/plan.h \
	src/plan/rows.c src/plan/rows.h \
	src/plan/script.c src/plan/script.h \
	src/plan/span.c src/plan/span.h
