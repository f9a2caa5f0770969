libshadechase_a_SOURCES += \
	src/games/bullets/draw_blasts.c \
	src/games/bullets/draw_core.c \
	src/games/bullets/draw_field.c \
	src/games/bullets/draw_panel.c \
	src/games/bullets/draw_ring.c \
	src/games/bullets/draw_shapes.c \
	src/games/bullets/draw_shots.c \
	src/games/bullets/draw_warnings.c \
	src/games/bullets/families.c src/games/bullets/families.h \
	src/games/bullets/formation.c \
	src/games/bullets/game.c \
	src/games/bullets/generate.c \
	src/games/bullets/patterns.c src/games/bullets/patterns.h \
	src/games/bullets/report.c \
	src/games/bullets/rules.c src/games/bullets/rules.h \
	src/games/bullets/solve.c \
	src/games/bullets/steering.c \
	src/games/bullets/view.c src/games/bullets/view.h \
	src/games/key/analysis.c src/games/key/analysis.h \
	src/games/key/design.c src/games/key/design.h \
	src/games/key/door_rooms.c \
	src/games/key/families.h \
	src/games/key/floor_plan.c src/games/key/floor_plan.h \
	src/games/key/game.c \
	src/games/key/generate.c \
	src/games/key/heat_rooms.c \
	src/games/key/lock_rooms.c \
	src/games/key/mould_rooms.c \
	src/games/key/naive.c src/games/key/naive.h \
	src/games/key/needless.c src/games/key/needless.h \
	src/games/key/panel.c \
	src/games/key/position.c src/games/key/position.h \
	src/games/key/room.c \
	src/games/key/room_grid.c src/games/key/room_grid.h \
	src/games/key/route.c src/games/key/route.h \
	src/games/key/rules.c src/games/key/rules.h \
	src/games/key/solve.c \
	src/games/key/view.c src/games/key/view.h \
	src/games/lava/actors.c src/games/lava/actors.h \
	src/games/lava/body.c src/games/lava/body.h \
	src/games/lava/camera.c src/games/lava/camera.h \
	src/games/lava/climbs.c src/games/lava/climbs.h \
	src/games/lava/course.c src/games/lava/course.h \
	src/games/lava/course_writer.c src/games/lava/course_writer.h \
	src/games/lava/families.c src/games/lava/families.h \
	src/games/lava/game.c \
	src/games/lava/generate.c \
	src/games/lava/hitboxes.c src/games/lava/hitboxes.h \
	src/games/lava/layouts.c src/games/lava/layouts.h \
	src/games/lava/obstacles.c src/games/lava/obstacles.h \
	src/games/lava/rules.c src/games/lava/rules.h \
	src/games/lava/scenery.c src/games/lava/scenery.h \
	src/games/lava/shelves.c src/games/lava/shelves.h \
	src/games/lava/solve.c \
	src/games/lava/steering.c \
	src/games/lava/view.c \
	src/games/pegs/analysis.c src/games/pegs/analysis.h \
	src/games/pegs/backward_boards.c \
	src/games/pegs/backward_jumps.c src/games/pegs/backward_jumps.h \
	src/games/pegs/board.c \
	src/games/pegs/board_grid.c src/games/pegs/board_grid.h \
	src/games/pegs/chain.c src/games/pegs/chain.h \
	src/games/pegs/cursor.c src/games/pegs/cursor.h \
	src/games/pegs/draft_checks.c src/games/pegs/draft_checks.h \
	src/games/pegs/families.h \
	src/games/pegs/field.c src/games/pegs/field.h \
	src/games/pegs/figure_boards.c \
	src/games/pegs/full_boards.c \
	src/games/pegs/game.c \
	src/games/pegs/generate.c \
	src/games/pegs/heuristic.c src/games/pegs/heuristic.h \
	src/games/pegs/layout.c src/games/pegs/layout.h \
	src/games/pegs/map_check.c src/games/pegs/map_check.h \
	src/games/pegs/outlines.c src/games/pegs/outlines.h \
	src/games/pegs/regions.c src/games/pegs/regions.h \
	src/games/pegs/rules.c src/games/pegs/rules.h \
	src/games/pegs/shorten.c src/games/pegs/shorten.h \
	src/games/pegs/solve.c \
	src/games/pegs/surface.c src/games/pegs/surface.h \
	src/games/pegs/symmetry.c src/games/pegs/symmetry.h \
	src/games/pegs/triangle.c src/games/pegs/triangle.h \
	src/games/pegs/view.c \
	src/games/shade/area.h \
	src/games/shade/cloud.c src/games/shade/cloud.h \
	src/games/shade/figures.c src/games/shade/figures.h \
	src/games/shade/game.c \
	src/games/shade/garden.c src/games/shade/garden.h \
	src/games/shade/gardener.c src/games/shade/gardener.h \
	src/games/shade/generate.c \
	src/games/shade/layout.c src/games/shade/layout.h \
	src/games/shade/light.c src/games/shade/light.h \
	src/games/shade/naive.c src/games/shade/naive.h \
	src/games/shade/routes.c src/games/shade/routes.h \
	src/games/shade/rules.c src/games/shade/rules.h \
	src/games/shade/scenery.c src/games/shade/scenery.h \
	src/games/shade/sections.c src/games/shade/sections.h \
	src/games/shade/shadow.c src/games/shade/shadow.h \
	src/games/shade/shapes.c src/games/shade/shapes.h \
	src/games/shade/solve.c \
	src/games/shade/stage.c src/games/shade/stage.h \
	src/games/shade/stage_kinds.h src/games/shade/stages_gardeners.c \
	src/games/shade/stages_land.c src/games/shade/stages_water.c \
	src/games/shade/steering.c \
	src/games/shade/sweep.c src/games/shade/sweep.h \
	src/games/shade/view.c \
	src/games/shade/walk.c src/games/shade/walk.h

# What each game tells a program that plays it.
libshadechase_a_SOURCES += \
	src/games/key/world.c src/games/lava/world.c src/games/pegs/world.c src/games/shade/world.c
