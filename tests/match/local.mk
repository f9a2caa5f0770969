tests_check_match_SOURCES = \
	tests/match/match.c \
	tests/match/splits.c \
	tests/match/timeline.c
