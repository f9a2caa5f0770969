libshadechase_a_SOURCES += \
	src/view/scene.c src/view/scene.h \
	src/view/shown_number.c src/view/shown_number.h \
	src/view/view.h
