tests_check_core_SOURCES = \
	tests/core/conformance.c \
	tests/core/days.c \
	tests/core/drive.c \
	tests/core/events.c \
	tests/core/language.c \
	tests/core/manual.c \
	tests/core/session.c \
	tests/core/solvers.c
