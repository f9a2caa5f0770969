tests_check_canvas_SOURCES = \
	tests/canvas/canvas.c \
	tests/canvas/picture.c
