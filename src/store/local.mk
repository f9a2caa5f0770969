libshadechase_a_SOURCES += \
	src/store/autosave.c src/store/autosave.h \
	src/store/backups.c src/store/backups.h \
	src/store/document.c src/store/document.h \
	src/store/ledger.c src/store/ledger.h \
	src/store/ledger_import.c src/store/ledger_import.h \
	src/store/own_levels.c src/store/own_levels.h \
	src/store/own_packs.c src/store/own_packs.h \
	src/store/quota.c src/store/quota.h \
	src/store/records.c src/store/records.h \
	src/store/repeat_delay.c src/store/repeat_delay.h \
	src/store/replay_file.c src/store/replay_file.h \
	src/store/saves.c src/store/saves.h \
	src/store/screenshots.c src/store/screenshots.h \
	src/store/settings.c src/store/settings.h \
	src/store/settings_file.c src/store/settings_file.h \
	src/store/store.c src/store/store.h \
	src/store/totals.c src/store/totals.h
