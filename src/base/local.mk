libshadechase_a_SOURCES += \
	src/base/address.c src/base/address.h \
	src/base/array.c src/base/array.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/cell_position.h \
	src/base/clock.c src/base/clock.h \
	src/base/csv.c src/base/csv.h \
	src/base/date.c src/base/date.h \
	src/base/error.c src/base/error.h \
	src/base/event.h \
	src/base/geometry.c src/base/geometry.h \
	src/base/hash.h \
	src/base/hash_table.c src/base/hash_table.h \
	src/base/history.c src/base/history.h \
	src/base/json.c src/base/json.h \
	src/base/language.c src/base/language.h \
	src/base/memory.c src/base/memory.h \
	src/base/poll_set.c src/base/poll_set.h \
	src/base/progress.h \
	src/base/random.h \
	src/base/text.c src/base/text.h \
	src/base/thread.c src/base/thread.h \
	src/base/utf8.c src/base/utf8.h \
	src/base/wake_pipe.c src/base/wake_pipe.h
