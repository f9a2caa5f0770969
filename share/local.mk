# Bash finds a completion by the command's name, so the file is installed without its ending.
completion_DATA = share/shadechase

# It goes among the documents, where no sshd looks.
examplesdir = $(docdir)/examples
examples_DATA = share/sshd_config

EXTRA_DIST += share/shadechase.bash share/sshd_config.in
CLEANFILES += $(completion_DATA) $(examples_DATA)

share/shadechase: share/shadechase.bash
	$(AM_V_GEN)$(MKDIR_P) share && sed 1d $(srcdir)/share/shadechase.bash >$@

share/sshd_config: share/sshd_config.in Makefile
	$(AM_V_GEN)$(MKDIR_P) share && sed 's|@bindir[@]|$(bindir)|' $(srcdir)/share/sshd_config.in >$@
