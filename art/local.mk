# Each file of art becomes a header with its names, and a source with its colours and pixels.
ART_FILES = art/common.art art/shade.art art/bullets.art art/lava.art art/key.art art/pegs.art
ART_CODE = art/common.c art/shade.c art/bullets.c art/lava.c art/key.c art/pegs.c

nodist_libshadechase_a_SOURCES += $(ART_CODE)
EXTRA_DIST += $(ART_FILES) art/compile.awk
CLEANFILES += $(ART_CODE) $(ART_CODE:.c=.h)

# A header is replaced only if it differs, so that a changed pixel rebuilds one file.
.art.c:
	$(AM_V_GEN)$(MKDIR_P) art && name=`basename $@ .c` && \
	for part in h c; do \
	    LC_ALL=C $(AWK) -v art=$$name -v part=$$part -f $(srcdir)/art/compile.awk $< \
	        >art/$$name.$$part~ || exit; \
	done && \
	if cmp -s art/$$name.h~ art/$$name.h; then rm art/$$name.h~; else mv art/$$name.h~ art/$$name.h; fi && \
	mv $@~ $@

$(ART_CODE): art/compile.awk
art/common.h: art/common.c
	@:
art/shade.h: art/shade.c
	@:
art/bullets.h: art/bullets.c
	@:
art/lava.h: art/lava.c
	@:
art/key.h: art/key.c
	@:
art/pegs.h: art/pegs.c
	@:

# No compiler has yet told which files need the headers when a fresh tree is built.
$(libshadechase_a_OBJECTS): $(ART_CODE:.c=.h)
