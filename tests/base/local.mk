tests_check_base_SOURCES = \
	tests/base/base.c \
	tests/base/history.c
