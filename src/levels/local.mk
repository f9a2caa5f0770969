libshadechase_a_SOURCES += \
	src/levels/find.c src/levels/find.h \
	src/levels/folder_contents.c src/levels/folder_contents.h \
	src/levels/generated.c src/levels/generated.h \
	src/levels/identify.c src/levels/identify.h \
	src/levels/level_id.c src/levels/level_id.h \
	src/levels/level_name.c src/levels/level_name.h \
	src/levels/level_text.c src/levels/level_text.h \
	src/levels/library.c src/levels/library.h \
	src/levels/load.c src/levels/load.h \
	src/levels/pack.c src/levels/pack.h \
	src/levels/pack_builder.c src/levels/pack_builder.h \
	src/levels/pack_files.c src/levels/pack_files.h \
	src/levels/pack_settings.c src/levels/pack_settings.h \
	src/levels/published_index.c src/levels/published_index.h \
	src/levels/published_packs.c src/levels/published_packs.h \
	src/levels/split.c src/levels/split.h
