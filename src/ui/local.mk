libshadechase_a_SOURCES += \
	src/ui/adviser.c src/ui/adviser.h \
	src/ui/editor/editor.c src/ui/editor/editor.h \
	src/ui/editor/form.c src/ui/editor/form.h \
	src/ui/editor/input.c src/ui/editor/input.h \
	src/ui/editor/saving.c \
	src/ui/editor/sheet.c src/ui/editor/sheet.h \
	src/ui/editor/trial.c \
	src/ui/editor/view.c src/ui/editor/view.h \
	src/ui/errand.c src/ui/errand.h \
	src/ui/fresh_levels.c src/ui/fresh_levels.h \
	src/ui/help.c src/ui/help.h \
	src/ui/key_test.c src/ui/key_test.h \
	src/ui/leaderboard.c src/ui/leaderboard.h \
	src/ui/level_list.c src/ui/level_list.h \
	src/ui/level_list_fill.c \
	src/ui/level_list_view.c \
	src/ui/match.c src/ui/match.h \
	src/ui/match_hint.c src/ui/match_hint.h \
	src/ui/match_input.c src/ui/match_input.h \
	src/ui/match_store.c src/ui/match_store.h \
	src/ui/match_view.c src/ui/match_view.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/options.c src/ui/options.h \
	src/ui/rebind.c src/ui/rebind.h \
	src/ui/search_task.c src/ui/search_task.h \
	src/ui/task.c src/ui/task.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/visit.c src/ui/visit.h \
	src/ui/watch.c src/ui/watch.h
