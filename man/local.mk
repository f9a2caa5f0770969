dist_man_MANS = man/shadechase.6 man/shadechase-plan.5 man/shadechase-host.7

japanesemandir = $(mandir)/ja/man6
dist_japaneseman_DATA = man/ja/shadechase.6

# The page on hosting names the example where it really is.
install-data-hook:
	page='$(DESTDIR)$(man7dir)'/`echo shadechase-host | sed '$(transform)'`.7 && \
	sed 's|/usr/local/share/doc/shadechase|$(docdir)|' $(srcdir)/man/shadechase-host.7 >"$$page"
