libshadechase_a_SOURCES += \
	src/drive/answer.c src/drive/answer.h \
	src/drive/driver.c src/drive/driver.h \
	src/drive/positions.c src/drive/positions.h
