dist_man_MANS = man/shadechase.6 man/shadechase-plan.5 man/shadechase-host.7 \
	man/shadechase-levels.7 man/shadechase-programs.7 man/shadechase-progress.7 \
	man/shadechase-terminal.7 man/shadechase-contests.7

japaneseman5dir = $(mandir)/ja/man5
dist_japaneseman5_DATA = man/ja/shadechase-plan.5
japaneseman6dir = $(mandir)/ja/man6
dist_japaneseman6_DATA = man/ja/shadechase.6
japaneseman7dir = $(mandir)/ja/man7
dist_japaneseman7_DATA = man/ja/shadechase-host.7 man/ja/shadechase-levels.7 \
	man/ja/shadechase-programs.7 man/ja/shadechase-progress.7 man/ja/shadechase-terminal.7 \
	man/ja/shadechase-contests.7

# The page on hosting names the example where it really is.
install-data-hook:
	page='$(DESTDIR)$(man7dir)'/`echo shadechase-host | sed '$(transform)'`.7 && \
	sed 's|/usr/local/share/doc/shadechase|$(docdir)|' $(srcdir)/man/shadechase-host.7 >"$$page"
	sed 's|/usr/local/share/doc/shadechase|$(docdir)|' $(srcdir)/man/ja/shadechase-host.7 \
		>'$(DESTDIR)$(japaneseman7dir)/shadechase-host.7'
