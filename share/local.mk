# Bash finds a completion by the command's name, so the file is installed without its ending.
completion_DATA = share/shadechase

# These go among the documents, where neither sshd nor systemd looks.
examplesdir = $(docdir)/examples
examples_DATA = share/shadechase.service share/sshd_config

EXTRA_DIST += share/shadechase.bash share/shadechase.service.in share/sshd_config.in
CLEANFILES += $(completion_DATA) $(examples_DATA)

share/shadechase: share/shadechase.bash
	$(AM_V_GEN)$(MKDIR_P) share && sed 1d $(srcdir)/share/shadechase.bash >$@

NAME_BINDIR = $(MKDIR_P) share && sed 's|@bindir[@]|$(bindir)|' $(srcdir)/$@.in >$@

share/shadechase.service: share/shadechase.service.in Makefile
	$(AM_V_GEN)$(NAME_BINDIR)

share/sshd_config: share/sshd_config.in Makefile
	$(AM_V_GEN)$(NAME_BINDIR)
