# `make help` lists the targets. V=1 shows the commands.

BUILD    ?= build
PREFIX   ?= /usr/local
CXXFLAGS ?= -O1
# For `make bench`: a git revision, or a tckit program.
BASELINE ?= 0a8d993
WARNINGS := -Wall -Wextra -Wshadow -Wconversion
INCLUDES := -Ijudge -Itools -I. -I$(BUILD)/harnesses -isystem $(BUILD)/include
# A seed must give the same inputs on every processor.
AS_ON_X86 := -fsigned-char -ffp-contract=off
COMPILE   = $(CXX) -std=c++20 $(AS_ON_X86) $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CXXFLAGS) $(TUNING) -pthread
LINK      = $(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread $^ $(LDLIBS) -o $@
# iconv is part of glibc, but a library of its own on macOS and with conda's compilers.
LDLIBS   += $(shell echo 'int main() {}' | $(CXX) -x c++ - $(LDFLAGS) -liconv -o /dev/null 2>/dev/null && echo -liconv)
VERSION  := $(shell sed -n 's/.*version = "\(.*\)";/\1/p' judge/base/version.h)
CORES    := $(shell getconf _NPROCESSORS_ONLN)

MAKEFLAGS += -j$(CORES) --no-print-directory --no-builtin-rules
$(V).SILENT:
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: all check pack test lint bench fuzz cross install uninstall dist clean help
ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# Names reach the shell as variables, never as part of a command's text.
export P T B BASELINE PREFIX DESTDIR

# In order: a module may include only those before it. The judge builds and is tested without tools/.
SITES   := statement/steps statement/topcoder statement/leetcode statement
JUDGE   := $(addprefix judge/,base markup process problem $(SITES) lexer program book \
           languages/cpp languages/python languages/java languages plugins library workspace verdict report cli setup)
HUNT    := $(wildcard $(addprefix tools/hunt/,rules grammar inputs habits edits shrink stress commands))
KNIGHT  := $(wildcard tools/knight)
KIT     := $(JUDGE) $(HUNT)
READERS := $(addprefix judge/,base markup problem $(SITES))

tests_in   = $(sort $(wildcard $1/*_test.cpp))
sources_in = $(filter-out %_test.cpp %_fuzz.cpp $1/main.cpp,$(sort $(wildcard $1/*.cpp)))
sources_of = $(foreach folder,$1,$(call sources_in,$(folder)))
objects    = $(patsubst %,$(BUILD)/obj/%.o,$1)

TESTED    := $(foreach folder,$(KIT) $(KNIGHT) tools/checkout,$(if $(call tests_in,$(folder)),$(folder)))
HARNESSES := $(patsubst judge/languages/%/runtime,%,$(wildcard judge/languages/*/runtime))
PROGRAMS  := $(BUILD)/tckit $(if $(KNIGHT),$(BUILD)/knight)

# A first `make check` would mostly wait for the compiler. So until there is a whole kit, it builds only what
# judging needs, unoptimised, as two units of about the same cost. A doubtful case needs the hunt's rules.
reading := $(call sources_of,$(READERS) judge/lexer judge/book judge/library judge/workspace)
running := $(filter-out $(reading),$(call sources_of,$(filter-out judge/setup,$(JUDGE)))) judge/cli/main.cpp
accepted = $(shell $(CXX) -Werror $1 -E -x c++ /dev/null >/dev/null 2>&1 && echo $1)
HASTE    = -O0 $(call accepted,-ffold-simple-inlines) $(call accepted,--param=ggc-min-heapsize=600000)
doubts   = $(shell grep -rls '^. unchecked: ' cases)
whole    = $(or $(wildcard $(call objects,judge/cli)),$(filter-out check pack,$(MAKECMDGOALS)),$(doubts))
JUDGING := $(BUILD)/$(if $(whole),tckit,judge)

all: $(PROGRAMS) ## build tckit and knight

check: $(JUDGING) ## judge every solution; P=Class picks one
	$< check $${P:+"$$P"}

pack: $(JUDGING) ## print the file to submit for P=Class
	$(if $(value P),,$(error name the class, as in: make pack P=KnightsTour))
	$< pack "$$P"

test: $(BUILD)/tests $(PROGRAMS) ## run the tests; T=text picks files by name
	TCKIT_BUILD=$(BUILD) $< $${T:+"--source-file=*$$T*"}

lint: $(BUILD)/include/found $(patsubst %,$(BUILD)/harnesses/%_runtime.inc,$(HARNESSES) book) ## check format, lint and the order of modules
	JUDGE='$(JUDGE)' HUNT='$(HUNT)' tools/lint -std=c++20 $(WARNINGS) $(INCLUDES)

bench: $(BUILD)/bench $(PROGRAMS) ## time the kit against baselines; B=name picks a group
	TCKIT_BUILD=$(BUILD) $< $${B:+"$$B"}

fuzz: $(BUILD)/fuzz ## fuzz the readers for ten minutes; needs clang++
	mkdir -p $(BUILD)/corpus
	$< -max_total_time=600 -artifact_prefix=$(BUILD)/ $(BUILD)/corpus judge/statement/fixtures

cross: ## compile for ARM macOS, without running; needs zig
	+MAKE='$(MAKE)' tools/cross $(BUILD)/macos

install: $(PROGRAMS) ## install under PREFIX, inside DESTDIR if that is set
	mkdir -p "$$DESTDIR$$PREFIX/bin" "$$DESTDIR$$PREFIX/share/bash-completion/completions" \
	    "$$DESTDIR$$PREFIX/share/zsh/site-functions"
	install -m 755 $^ "$$DESTDIR$$PREFIX/bin"
	$< completion >$(BUILD)/completion
	install -m 644 $(BUILD)/completion "$$DESTDIR$$PREFIX/share/bash-completion/completions/tckit"
	$< completion zsh >$(BUILD)/completion
	install -m 644 $(BUILD)/completion "$$DESTDIR$$PREFIX/share/zsh/site-functions/_tckit"
	printf 'installed tckit and knight in %s\n' "$$DESTDIR$$PREFIX/bin"

uninstall: ## remove what install put there
	for file in bin/tckit bin/knight share/bash-completion/completions/tckit share/zsh/site-functions/_tckit; do \
	    rm -f "$$DESTDIR$$PREFIX/$$file"; done

dist: ## pack the sources into a tarball in build/
	tools/dist $(BUILD) tckit-$(VERSION)

clean: ## remove build/
	rm -rf $(BUILD)

help: ## list these targets
	awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

$(BUILD)/tckit: $(call objects,$(KIT) $(if $(HUNT),tools/hunt/commands,judge/setup)/main)
	$(LINK)

# It leaves a stand-in for tckit, which builds the whole kit when it is first called.
$(BUILD)/judge: $(call objects,alone/running alone/reading)
	$(LINK)
	test -e $(BUILD)/tckit || judge/cli/stand-in $(BUILD)/tckit

$(BUILD)/knight: $(call objects,tools/knight tools/knight/main $(READERS) judge/cli/command_line)
	$(LINK)

$(BUILD)/tests: $(call objects,$(TESTED:=/tests) $(KIT) $(KNIGHT) judge/testing judge/testing/main)
	$(LINK)

$(BUILD)/bench: $(call objects,tools/bench $(KIT) tools/knight judge/testing)
	$(LINK)

$(BUILD)/fuzz: judge/statement/reader_fuzz.cpp $(wildcard $(READERS:=/*.cpp) $(READERS:=/*.h))
	mkdir -p $(@D)
	clang++ -std=c++20 $(INCLUDES) -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    $< $(call sources_of,$(READERS)) -o $@

$(call objects,tools/bench tools/knight): TUNING := -O2
$(call objects,$(addprefix tools/hunt/,rules inputs edits)): TUNING := $(if $(filter -O1,$(CXXFLAGS)),-O2)
$(call objects,alone/running alone/reading): TUNING = $(HASTE) -w
$(call objects,$(TESTED:=/tests) judge/testing judge/testing/main): TUNING = $(HASTE)
$(call objects,$(TESTED:=/tests) judge/testing/main): | $(BUILD)/include/found

# These must be there before a first compile can list them.
$(call objects,alone/running $(HARNESSES:%=judge/languages/%)): $(HARNESSES:%=$(BUILD)/harnesses/%_runtime.inc)
$(call objects,alone/reading judge/book): $(BUILD)/harnesses/book_runtime.inc

# A folder is one translation unit, and its tests another: the standard headers are then read once
# a module instead of once a file.
together = $(addprefix -include ,$(filter-out $(lastword $1),$1)) $(lastword $1)

# -MP leaves out the last file, which a later version may not have.
define compile_together
	$(if $(announced),,$(eval announced := yes)echo 'compiling the kit...' >&2)
	mkdir -p $(@D)
	$(COMPILE) -MMD -MP -MF $(@:.o=.d) $(call together,$1) -c -o $@
	echo "$(lastword $1):" >>$(@:.o=.d)
endef

$(BUILD)/obj/alone/%.o: $$($$*)
	$(call compile_together,$($*))

$(BUILD)/obj/%/tests.o: $$(call tests_in,$$*)
	$(call compile_together,$(call tests_in,$*))

unit = $(or $(wildcard $1.cpp),$(call sources_in,$1))

$(BUILD)/obj/%.o: $$(call unit,$$*)
	$(call compile_together,$(call unit,$*))

# The judge carries the book and each language's harness as text. That of C++ includes two of the judge's own headers.
book_shares := judge/book/runtime/aids.h $(sort $(wildcard judge/book/entries/*.cpp))
cpp_shares := judge/process/platform.h judge/process/protocol.h

$(BUILD)/harnesses/%_runtime.inc: judge/languages/embed $$($$*_shares) $$(sort $$(wildcard judge/languages/$$*/runtime/*.*))
	mkdir -p $(@D)
	$< judge $(patsubst judge/%,%,$(filter-out $<,$^)) >$@

$(BUILD)/include/found:
	judge/testing/get-doctest $(@D) $(CXX) $(CPPFLAGS)
	touch $@

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
