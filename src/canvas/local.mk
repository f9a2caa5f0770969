libshadechase_a_SOURCES += \
	src/canvas/ansi.c src/canvas/ansi.h \
	src/canvas/canvas.c src/canvas/canvas.h \
	src/canvas/colour.c src/canvas/colour.h \
	src/canvas/easel.c src/canvas/easel.h \
	src/canvas/grid.c src/canvas/grid.h \
	src/canvas/lens.c src/canvas/lens.h \
	src/canvas/pen.c src/canvas/pen.h \
	src/canvas/picture.c src/canvas/picture.h \
	src/canvas/resolve.c src/canvas/resolve.h \
	src/canvas/theme.h
