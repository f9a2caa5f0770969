tests_check_ui_SOURCES = \
	tests/ui/boards.c \
	tests/ui/building.c \
	tests/ui/cards.c \
	tests/ui/controls.c \
	tests/ui/daily.c \
	tests/ui/editor.c \
	tests/ui/endless.c \
	tests/ui/generated.c \
	tests/ui/glide.c \
	tests/ui/hints.c \
	tests/ui/keyboards.c \
	tests/ui/lessons.c \
	tests/ui/marks.c \
	tests/ui/numbers.c \
	tests/ui/options.c \
	tests/ui/packs.c \
	tests/ui/platinum.c \
	tests/ui/pointer.c \
	tests/ui/reads.c \
	tests/ui/screens.c \
	tests/ui/sizes.c \
	tests/ui/splits.c \
	tests/ui/tasks.c \
	tests/ui/watch.c \
	tests/player/typist.c
