tests_check_plan_SOURCES = \
	tests/plan/reading.c
