tests_check_host_SOURCES = \
	tests/host/admission.c tests/host/confining.c \
	tests/host/contests.c \
	tests/host/editing.c \
	tests/host/fairness.c \
	tests/host/keeping.c \
	tests/host/players.c \
	tests/host/racing.c \
	tests/host/returning.c \
	tests/host/visits.c \
	tests/host/watching.c
