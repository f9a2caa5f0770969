tests_check_compilers_SOURCES = tests/compilers/drafts.c
