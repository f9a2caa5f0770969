libshadechase_a_SOURCES += \
	src/canvas/ansi.c src/canvas/ansi.h \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/colour.c src/canvas/colour.h \
	src/canvas/grid.c src/canvas/grid.h \
	src/canvas/pen.c src/canvas/pen.h \
	src/canvas/picture.c src/canvas/picture.h \
	src/canvas/pixel_buffer.c src/canvas/pixel_buffer.h \
	src/canvas/resolve.c src/canvas/resolve.h \
	src/canvas/theme.h \
	src/canvas/tile.c src/canvas/tile.h \
	src/canvas/viewport.c src/canvas/viewport.h
