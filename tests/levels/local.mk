tests_check_levels_SOURCES = \
	tests/levels/draft.c \
	tests/levels/pack_settings.c \
	tests/levels/published.c \
	tests/levels/split.c
