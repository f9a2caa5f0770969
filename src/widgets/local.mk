libshadechase_a_SOURCES += \
	src/widgets/bars.c src/widgets/bars.h \
	src/widgets/card.c src/widgets/card.h \
	src/widgets/game_frame.c src/widgets/game_frame.h \
	src/widgets/key_list.c src/widgets/key_list.h \
	src/widgets/level_title.c src/widgets/level_title.h \
	src/widgets/list.c src/widgets/list.h \
	src/widgets/logo.c src/widgets/logo.h \
	src/widgets/medal.c src/widgets/medal.h \
	src/widgets/month.c src/widgets/month.h \
	src/widgets/numbers.c src/widgets/numbers.h \
	src/widgets/page.c src/widgets/page.h \
	src/widgets/preview.c src/widgets/preview.h \
	src/widgets/scroll.c src/widgets/scroll.h \
	src/widgets/setting_help.c src/widgets/setting_help.h \
	src/widgets/text_field.c src/widgets/text_field.h
