libshadechase_a_SOURCES += \
	src/screens/calendar.c src/screens/calendar.h \
	src/screens/editor/form.c src/screens/editor/form.h \
	src/screens/editor/input.c src/screens/editor/input.h \
	src/screens/editor/pose.c src/screens/editor/pose.h \
	src/screens/editor/reviewer.c src/screens/editor/reviewer.h \
	src/screens/editor/saving.c src/screens/editor/saving.h \
	src/screens/editor/screen.c src/screens/editor/screen.h \
	src/screens/editor/sheet.c src/screens/editor/sheet.h \
	src/screens/editor/state.c src/screens/editor/state.h \
	src/screens/editor/trial.c src/screens/editor/trial.h \
	src/screens/editor/view.c src/screens/editor/view.h \
	src/screens/help.c src/screens/help.h \
	src/screens/key_test.c src/screens/key_test.h \
	src/screens/leaderboard.c src/screens/leaderboard.h \
	src/screens/level_list/entries.c src/screens/level_list/entries.h \
	src/screens/level_list/screen.c src/screens/level_list/screen.h \
	src/screens/level_list/tasks.c src/screens/level_list/tasks.h \
	src/screens/level_list/view.c src/screens/level_list/view.h \
	src/screens/menu/offer.c src/screens/menu/offer.h \
	src/screens/menu/screen.c src/screens/menu/screen.h \
	src/screens/menu/view.c src/screens/menu/view.h \
	src/screens/pack_end.c src/screens/pack_end.h \
	src/screens/play/appraisal.c src/screens/play/appraisal.h \
	src/screens/play/board.c src/screens/play/board.h \
	src/screens/play/hint.c src/screens/play/hint.h \
	src/screens/play/keys.c \
	src/screens/play/loading.c src/screens/play/loading.h \
	src/screens/play/pointer.c src/screens/play/pointer.h \
	src/screens/play/results.c src/screens/play/results.h \
	src/screens/play/screen.c src/screens/play/screen.h \
	src/screens/play/state.h \
	src/screens/play/view.c src/screens/play/view.h \
	src/screens/settings/rebind.c src/screens/settings/rebind.h \
	src/screens/settings/screen.c src/screens/settings/screen.h \
	src/screens/watch.c src/screens/watch.h \
	src/screens/welcome.c src/screens/welcome.h
