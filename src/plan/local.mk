libshadechase_a_SOURCES += \
	src/plan/choices.c src/plan/choices.h \
	src/plan/encoding.c src/plan/encoding.h \
	src/plan/joined.c src/plan/joined.h \
	src/plan/map.c src/plan/map.h \
	src/plan/map_rows.c src/plan/map_rows.h \
	src/plan/narrow.c src/plan/narrow.h \
	src/plan/plan.c src/plan/plan.h \
	src/plan/script.c src/plan/script.h \
	src/plan/script_lists.c src/plan/script_lists.h \
	src/plan/span.c src/plan/span.h
