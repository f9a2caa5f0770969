# In the order of play. An id is the folder and the number, and once released keeps its level.
LEVELS = \
	levels/shade/01-still-noon.plan \
	levels/shade/02-one-shadow.plan \
	levels/shade/03-joined-walkway.plan \
	levels/shade/04-dazzling-shortcut.plan \
	levels/bullets/01-return-one.plan \
	levels/lava/01-first-steps.plan \
	levels/lava/02-simple.plan \
	levels/lava/03-long-cellar.plan \
	levels/lava/04-heads-up.plan \
	levels/key/01-three-then-two.plan \
	levels/key/02-side-door.plan \
	levels/pegs/01-cross.plan \
	levels/pegs/02-english-board.plan

nobase_dist_pkgdata_DATA = $(LEVELS)
nodist_libshadechase_a_SOURCES = levels/shipped.c
EXTRA_DIST += levels/embed.sh
CLEANFILES += levels/shipped.c

levels/shipped.c: levels/embed.sh levels/local.mk $(LEVELS)
	$(AM_V_GEN)$(MKDIR_P) levels && \
	(cd $(srcdir) && $(SHELL) levels/embed.sh $(LEVELS:.plan=)) >$@.new && mv $@.new $@
