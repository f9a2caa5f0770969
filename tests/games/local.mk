# The tests of the views name colours and sprites, whose headers are generated.
$(tests_check_games_OBJECTS): $(ART_CODE:.c=.h)
tests_check_games_SOURCES = \
	tests/games/action_families.c \
	tests/games/boards.c \
	tests/games/bullets.c \
	tests/games/bullets_view.c \
	tests/games/bullets_worlds.c \
	tests/games/flashes.c \
	tests/games/key_families.c \
	tests/games/key_worlds.c \
	tests/games/lava.c \
	tests/games/lava_view.c \
	tests/games/lava_worlds.c \
	tests/games/pegs_families.c \
	tests/games/pegs_worlds.c \
	tests/games/shade.c \
	tests/games/shade_generator.c \
	tests/games/shade_view.c \
	tests/games/shade_worlds.c
