libshadechase_a_SOURCES += \
	src/term/changes.c src/term/changes.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/link.c src/term/link.h \
	src/term/models.c src/term/models.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/sgr_filter.c src/term/sgr_filter.h \
	src/term/win32.c src/term/win32.h

shadechase_SOURCES += \
	src/term/modes.c src/term/modes.h \
	src/term/painter.c src/term/painter.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h
