tests_check_store_SOURCES = \
	tests/store/backups.c \
	tests/store/format_1.c \
	tests/store/ledger_import.c \
	tests/store/records.c tests/store/release_1_1.c \
	tests/store/saves.c \
	tests/store/settings.c \
	tests/store/troubles.c
