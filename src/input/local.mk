libshadechase_a_SOURCES += \
	src/input/bindings.c src/input/bindings.h \
	src/input/controls.c src/input/controls.h \
	src/input/glide.c src/input/glide.h \
	src/input/key_names.c src/input/key_names.h \
	src/input/keyboard.c src/input/keyboard.h \
	src/input/lag.c src/input/lag.h \
	src/input/menu_keys.c src/input/menu_keys.h \
	src/input/scheme.c src/input/scheme.h
