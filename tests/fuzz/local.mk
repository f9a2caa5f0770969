# `make fuzz` runs each target for FUZZ_SECONDS, and keeps what it learns in fuzz/ for next time.
# `make fuzz-TARGET` runs one, and `make -j` runs several at once.
# tests/data/fuzz/TARGET holds inputs that are run first: seeds, and any that has found a fault.
FUZZ_CC = clang
FUZZ_SECONDS = 600
FUZZ_RUNS = fuzz-plan fuzz-pack fuzz-files fuzz-settings fuzz-decoder fuzz-drive fuzz-screens fuzz-contests \
	fuzz-put fuzz-requests
FUZZ_CFLAGS = -std=c11 -O1 -g1 -ffp-contract=off -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_FLAGS =
REQUEST_READERS = $(srcdir)/src/commands/host/request.c $(srcdir)/src/server/keys.c \
	$(srcdir)/src/console/local_time.c $(srcdir)/src/console/report.c \
	$(srcdir)/src/console/user_locale.c

EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/contests.c \
	tests/fuzz/decoder.c tests/fuzz/drive.c tests/fuzz/files.c tests/fuzz/pack.c tests/fuzz/plan.c \
	tests/fuzz/put.c tests/fuzz/requests.c tests/fuzz/screens.c tests/fuzz/settings.c

.PHONY: fuzz fuzz-library $(FUZZ_RUNS)
fuzz: $(FUZZ_RUNS)

fuzz-library:
	@$(MKDIR_P) fuzz/library
	@source=`cd $(srcdir) && pwd` && cd fuzz/library && \
	{ test -f Makefile || "$$source/configure" -q CC=$(FUZZ_CC) \
	      CFLAGS='$(FUZZ_CFLAGS) -fsanitize=fuzzer-no-link'; } && $(MAKE) -s libshadechase.a

$(FUZZ_RUNS): fuzz-library
	@data=$(srcdir)/tests/data; target=`echo $@ | sed s/fuzz-//`; more= flags=; \
	case $$target in \
	plan) seeds="$$data/cases $$data/format-1 $(srcdir)/lessons" length=4096;; \
	pack) seeds=$$data/brought length=2048;; \
	put) seeds=$$data/cases length=2048;; \
	files | contests) seeds= length=400;; \
	settings) seeds=$$data/format-1 length=400;; \
	decoder) seeds=$$data/keys length=400;; \
	requests) seeds= length=400 flags=-close_fd_mask=2 \
	    more='$(REQUEST_READERS) $(LIBSSH_CFLAGS) $(LIBSSH_LIBS)';; \
	*) seeds= length=120;; \
	esac; \
	if test -d $$data/fuzz/$$target; then seeds="$$seeds $$data/fuzz/$$target"; fi; \
	$(MKDIR_P) fuzz/$$target-inputs && \
	$(FUZZ_CC) $(FUZZ_CFLAGS) -fsanitize=fuzzer $(AM_CPPFLAGS) -o fuzz/$$target \
	    $(srcdir)/tests/fuzz/$$target.c $$more fuzz/library/libshadechase.a $(LIBS) && \
	fuzz/$$target -max_total_time=$(FUZZ_SECONDS) -max_len=$$length -verbosity=0 \
	    -print_final_stats=1 -artifact_prefix=fuzz/$$target- $$flags $(FUZZ_FLAGS) \
	    fuzz/$$target-inputs $$seeds

clean-local:
	rm -rf fuzz
