libshadechase_a_SOURCES += \
	src/view/shown_number.c src/view/shown_number.h \
	src/view/view.c src/view/view.h
