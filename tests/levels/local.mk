tests_check_levels_SOURCES = \
	tests/levels/draft.c \
	tests/levels/published.c \
	tests/levels/split.c
