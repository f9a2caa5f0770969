libshadechase_a_SOURCES += \
	src/widgets/card.c src/widgets/card.h \
	src/widgets/game_frame.c src/widgets/game_frame.h \
	src/widgets/key_list.c src/widgets/key_list.h \
	src/widgets/logo.c src/widgets/logo.h \
	src/widgets/preview.c src/widgets/preview.h \
	src/widgets/text_field.c src/widgets/text_field.h
