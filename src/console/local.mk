libshadechase_a_SOURCES += \
	src/console/user_locale.c src/console/user_locale.h

shadechase_SOURCES += \
	src/console/columns.c src/console/columns.h \
	src/console/local_time.c src/console/local_time.h \
	src/console/report.c src/console/report.h \
	src/console/time_limit.c src/console/time_limit.h
