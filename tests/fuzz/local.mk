# `make fuzz` runs each target for FUZZ_SECONDS, and keeps what it learns in fuzz/ for next time.

FUZZ_CC = clang
FUZZ_SECONDS = 600
FUZZ_TARGETS = plan settings decoder
FUZZ_CFLAGS = -std=c11 -O1 -g -ffp-contract=off -fsanitize=address,undefined -fno-sanitize-recover=all
EXTRA_DIST += tests/fuzz/decoder.c tests/fuzz/fuzz.h tests/fuzz/plan.c tests/fuzz/settings.c

.PHONY: fuzz
fuzz:
	@$(MKDIR_P) fuzz/library
	@source=`cd $(srcdir) && pwd` && cd fuzz/library && \
	{ test -f Makefile || "$$source/configure" -q CC=$(FUZZ_CC) \
	      CFLAGS='$(FUZZ_CFLAGS) -fsanitize=fuzzer-no-link'; } && $(MAKE) -s libshadechase.a
	@for target in $(FUZZ_TARGETS); do \
	    case $$target in decoder) seeds=keys length=400;; *) seeds=cases length=4096;; esac; \
	    $(MKDIR_P) fuzz/$$target-inputs && \
	    $(FUZZ_CC) $(FUZZ_CFLAGS) -fsanitize=fuzzer $(AM_CPPFLAGS) -o fuzz/$$target \
	        $(srcdir)/tests/fuzz/$$target.c fuzz/library/libshadechase.a $(LIBS) && \
	    fuzz/$$target -max_total_time=$(FUZZ_SECONDS) -max_len=$$length -verbosity=0 \
	        -print_final_stats=1 -artifact_prefix=fuzz/$$target- fuzz/$$target-inputs \
	        $(srcdir)/tests/data/$$seeds $(srcdir)/tests/data/format-1 || exit; \
	done

clean-local:
	rm -rf fuzz
