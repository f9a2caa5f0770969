libshadechase_a_SOURCES += \
	src/ui/bindings.c src/ui/bindings.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/help.c src/ui/help.h \
	src/ui/key_test.c src/ui/key_test.h \
	src/ui/keyboard.c src/ui/keyboard.h \
	src/ui/level_list.c \
	src/ui/logo.c src/ui/logo.h \
	src/ui/match.c src/ui/match.h \
	src/ui/match_view.c src/ui/match_view.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/preview.c src/ui/preview.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/widgets.c src/ui/widgets.h
