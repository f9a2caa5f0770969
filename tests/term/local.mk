tests_check_term_SOURCES = \
	tests/term/changes.c \
	tests/term/decoder.c \
	tests/term/link.c \
	tests/term/sgr_filter.c
