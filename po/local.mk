# The tarball has the compiled catalogues, so that it builds without gettext's tools.
EXTRA_DIST += $(CATALOGUES) $(CATALOGUES:.gmo=.po) po/extract.sh po/levels.awk \
	po/setting-words
MAINTAINERCLEANFILES = $(CATALOGUES)
CLEANFILES += po/shadechase.pot

.po.gmo:
	$(AM_V_GEN)$(MKDIR_P) po && msgfmt --check -o $@ $<

# lay_out FOLDER: puts each catalogue where gettext looks for it.
LAY_OUT = lay_out() { \
	for language in $(LINGUAS); do \
		from=po/$$language.gmo; test -f $$from || from=$(srcdir)/$$from; \
		$(MKDIR_P) "$$1/$$language/LC_MESSAGES" && \
		$(INSTALL_DATA) $$from "$$1/$$language/LC_MESSAGES/$(PACKAGE).mo" || return; \
	done; }

# The program looks beside itself first, so it needs no installing.
noinst_DATA = po/laid-out
po/laid-out: $(CATALOGUES)
	$(AM_V_GEN)$(LAY_OUT); lay_out locale && $(MKDIR_P) po && touch $@

install-data-local: $(CATALOGUES)
	$(LAY_OUT); lay_out '$(DESTDIR)$(localedir)'

uninstall-local:
	for language in $(LINGUAS); do \
		rm -f '$(DESTDIR)$(localedir)'/$$language/LC_MESSAGES/$(PACKAGE).mo; \
	done

mostlyclean-local:
	rm -rf locale po/laid-out

.PHONY: po/shadechase.pot update-po check-po
po/shadechase.pot:
	$(AM_V_GEN)$(MKDIR_P) po && (cd $(srcdir) && $(SHELL) po/extract.sh) >$@

# Brings new and changed texts into each language.
update-po: po/shadechase.pot
	for language in $(LINGUAS); do \
		msgmerge --quiet --update --backup=none --no-location --no-wrap \
			$(srcdir)/po/$$language.po po/shadechase.pot || exit; \
	done

# Fails on a text that is missing or fuzzy in any language.
check-po: po/shadechase.pot
	for language in $(LINGUAS); do \
		msgcmp --no-fuzzy-matching $(srcdir)/po/$$language.po po/shadechase.pot || exit; \
	done
