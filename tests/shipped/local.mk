tests_check_shipped_SOURCES = \
	tests/shipped/claims.c \
	tests/shipped/gardens.c \
	tests/shipped/lessons.c \
	tests/shipped/simulated_play.c \
	tests/shipped/solver_bests.c \
	$(SIMULATED_PLAYER)
