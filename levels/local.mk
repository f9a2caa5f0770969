# In the order of play. An id is the folder and the number, and once released keeps its level.
LEVELS = \
	levels/shade/01-still-noon.plan \
	levels/shade/02-one-shadow.plan \
	levels/shade/03-joined-walkway.plan \
	levels/shade/04-dazzling-shortcut.plan \
	levels/shade/05-where-two-meet.plan \
	levels/shade/06-clock-hand.plan \
	levels/shade/07-stepping-stones.plan \
	levels/shade/08-drawbridge.plan \
	levels/shade/09-swift-sun.plan \
	levels/shade/10-courtyard.plan \
	levels/shade/11-low-hedges.plan \
	levels/shade/12-last-light.plan \
	levels/shade/13-three-canals.plan \
	levels/shade/14-a-passing-cloud.plan \
	levels/shade/15-island-pavilions.plan \
	levels/shade/16-crosswinds.plan \
	levels/shade/17-against-the-wind.plan \
	levels/shade/18-the-snail-shell.plan \
	levels/shade/19-the-ferry.plan \
	levels/shade/20-the-great-lake.plan \
	levels/shade/21-the-gardener.plan \
	levels/shade/22-the-hedge-maze.plan \
	levels/shade/23-the-orchard.plan \
	levels/shade/24-the-gatekeepers.plan \
	levels/shade/25-hot-on-your-heels.plan \
	levels/shade/26-under-cover.plan \
	levels/shade/27-round-the-fountain.plan \
	levels/shade/28-the-palace.plan \
	levels/bullets/01-return-one.plan \
	levels/bullets/02-three-lanes.plan \
	levels/bullets/03-aimed-at-you.plan \
	levels/bullets/04-a-thin-ring.plan \
	levels/bullets/05-two-for-one.plan \
	levels/bullets/06-open-window.plan \
	levels/bullets/07-mind-the-gap.plan \
	levels/bullets/08-slow-rain.plan \
	levels/bullets/09-staircase.plan \
	levels/bullets/10-needles.plan \
	levels/bullets/11-pincer.plan \
	levels/bullets/12-all-at-once.plan \
	levels/bullets/13-crosswind.plan \
	levels/bullets/14-off-the-wall.plan \
	levels/bullets/15-dead-weight.plan \
	levels/bullets/16-hammer-and-tongs.plan \
	levels/bullets/17-portcullis.plan \
	levels/bullets/18-fools-gold.plan \
	levels/bullets/19-shower-of-sparks.plan \
	levels/bullets/20-blast-furnace.plan \
	levels/bullets/21-adrift.plan \
	levels/bullets/22-lure.plan \
	levels/bullets/23-kelp-forest.plan \
	levels/bullets/24-second-skin.plan \
	levels/bullets/25-jellyfish.plan \
	levels/bullets/26-riptide.plan \
	levels/bullets/27-trench.plan \
	levels/bullets/28-leviathan.plan \
	levels/lava/01-first-steps.plan \
	levels/lava/02-simple.plan \
	levels/lava/03-long-cellar.plan \
	levels/lava/04-heads-up.plan \
	levels/lava/05-pillars.plan \
	levels/lava/06-leaking-roof.plan \
	levels/lava/07-chimney.plan \
	levels/lava/08-shuttles.plan \
	levels/lava/09-menagerie.plan \
	levels/lava/10-no-way-back.plan \
	levels/lava/11-pistons.plan \
	levels/lava/12-furnace.plan \
	levels/lava/13-spring-cave.plan \
	levels/lava/14-rotten-bridges.plan \
	levels/lava/15-scaffold.plan \
	levels/lava/16-old-well.plan \
	levels/lava/17-warren.plan \
	levels/lava/18-trapdoors.plan \
	levels/lava/19-stepping-springs.plan \
	levels/lava/20-geode.plan \
	levels/lava/21-ferry.plan \
	levels/lava/22-hoists.plan \
	levels/lava/23-all-change.plan \
	levels/lava/24-low-bridges.plan \
	levels/lava/25-casting-hall.plan \
	levels/lava/26-slag-run.plan \
	levels/lava/27-blast-tower.plan \
	levels/lava/28-crucible.plan \
	levels/key/01-three-then-two.plan \
	levels/key/02-side-door.plan \
	levels/key/03-two-ways.plan \
	levels/key/04-a-drop-of-wax.plan \
	levels/key/05-decoy.plan \
	levels/key/06-last-candle.plan \
	levels/key/07-wax-in-the-cellar.plan \
	levels/key/08-ring-road.plan \
	levels/key/09-hall-of-doors.plan \
	levels/key/10-nine-chambers.plan \
	levels/key/11-there-and-back.plan \
	levels/key/12-locksmith.plan \
	levels/key/13-warm-underfoot.plan \
	levels/key/14-pacing.plan \
	levels/key/15-no-way-back.plan \
	levels/key/16-turnstiles.plan \
	levels/key/17-crucible.plan \
	levels/key/18-flues.plan \
	levels/key/19-casting-floor.plan \
	levels/key/20-blast-furnace.plan \
	levels/key/21-first-impression.plan \
	levels/key/22-worth-keeping.plan \
	levels/key/23-twice-across.plan \
	levels/key/24-back-stairs.plan \
	levels/key/25-dipping-room.plan \
	levels/key/26-a-pair-of-moulds.plan \
	levels/key/27-long-gallery.plan \
	levels/key/28-master-key.plan \
	levels/pegs/01-cross.plan \
	levels/pegs/02-chain.plan \
	levels/pegs/03-plus.plan \
	levels/pegs/04-fireplace.plan \
	levels/pegs/05-pyramid.plan \
	levels/pegs/06-arrow.plan \
	levels/pegs/07-diamond.plan \
	levels/pegs/08-english-board.plan \
	levels/pegs/09-french-board.plan \
	levels/pegs/10-lopsided-board.plan \
	levels/pegs/11-wieglebs-board.plan \
	levels/pegs/12-great-diamond.plan \
	levels/pegs/13-six-ways.plan \
	levels/pegs/14-ten-cells.plan \
	levels/pegs/15-star.plan \
	levels/pegs/16-triangle.plan \
	levels/pegs/17-queens-cell.plan \
	levels/pegs/18-wings.plan \
	levels/pegs/19-comb.plan \
	levels/pegs/20-hive.plan \
	levels/pegs/21-twins.plan \
	levels/pegs/22-belt.plan \
	levels/pegs/23-shooting-star.plan \
	levels/pegs/24-southern-cross.plan \
	levels/pegs/25-comet.plan \
	levels/pegs/26-cassiopeia.plan \
	levels/pegs/27-plough.plan \
	levels/pegs/28-great-comet.plan

# Levels that pose a question. The id of lessons/GAME-N-NAME.plan is courses/GAME-N.
LESSONS = \
	lessons/shade-1-walking.plan \
	lessons/shade-2-turning.plan \
	lessons/shade-3-exposure.plan \
	lessons/shade-4-checkpoint.plan \
	lessons/shade-5-exit.plan \
	lessons/bullets-1-timer.plan \
	lessons/bullets-2-warning.plan \
	lessons/bullets-3-ring.plan \
	lessons/bullets-4-barrier.plan \
	lessons/bullets-5-strategies.plan \
	lessons/key-1-walking.plan \
	lessons/key-2-one-lock.plan \
	lessons/key-3-two-locks.plan \
	lessons/key-4-undo.plan \
	lessons/key-5-side-lock.plan

nobase_dist_pkgdata_DATA = $(LEVELS) $(LESSONS)
nodist_libshadechase_a_SOURCES = levels/shipped.c
EXTRA_DIST += levels/embed.sh levels/packs.txt
CLEANFILES += levels/shipped.c

levels/shipped.c: levels/embed.sh levels/local.mk levels/packs.txt $(LEVELS) $(LESSONS)
	$(AM_V_GEN)$(MKDIR_P) levels && \
	(cd $(srcdir) && $(SHELL) levels/embed.sh $(LEVELS:.plan=) $(LESSONS:.plan=)) \
		>$@.new && mv $@.new $@
