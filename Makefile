# `make help` lists the targets. V=1 shows the commands.

BUILD    ?= build
CXXFLAGS ?= -O1
WARNINGS := -Wall -Wextra -Wshadow -Wconversion
INCLUDES := -Ijudge -Itools -I. -isystem $(BUILD)/include
COMPILE   = $(CXX) -std=c++20 $(WARNINGS) $(INCLUDES) $(CPPFLAGS) $(CXXFLAGS) -pthread
LINK      = $(CXX) $(CXXFLAGS) $(LDFLAGS) -pthread $^ $(LDLIBS) -o $@

MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN) --no-print-directory --no-builtin-rules
$(V).SILENT:
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: all test bench clean

# In order: a module may include only those before it.
MODULES := text process problem statement constraints harness workspace compile verdict stress report cli

tests_in   = $(sort $(wildcard $1/*_test.cpp))
sources_in = $(filter-out %_test.cpp %_fuzz.cpp $1/main.cpp,$(sort $(wildcard $1/*.cpp)))
objects    = $(patsubst %,$(BUILD)/obj/%.o,$1)

JUDGE   := $(wildcard $(addprefix judge/,$(MODULES)))
KNIGHT  := $(wildcard tools/knight)
TESTING := judge/testing
TESTED  := $(foreach folder,$(JUDGE) $(KNIGHT),$(if $(call tests_in,$(folder)),$(folder)))

all: $(BUILD)/tests

test: $(BUILD)/tests $(if $(KNIGHT),$(BUILD)/knight)
	TCKIT_BUILD=$(BUILD) $(BUILD)/tests $(if $(T),--source-file='*$(T)*')

bench: $(BUILD)/bench
	TCKIT_BUILD=$(BUILD) $(BUILD)/bench $(B)

clean:
	rm -rf $(BUILD)

$(BUILD)/knight: $(call objects,$(KNIGHT) tools/knight/main $(filter %/text %/problem %/statement,$(JUDGE)))
	$(LINK)

$(BUILD)/tests: $(call objects,$(TESTED:=/tests) $(JUDGE) $(KNIGHT) $(TESTING) $(TESTING)/main)
	$(LINK)

$(BUILD)/bench: $(call objects,tools/bench $(JUDGE) $(KNIGHT) $(TESTING))
	$(LINK)

$(call objects,tools/bench $(KNIGHT)): CXXFLAGS += -O2
$(call objects,$(TESTED:=/tests) $(TESTING)/main): CXXFLAGS += -O0
$(call objects,$(TESTED:=/tests) $(TESTING)/main): | $(BUILD)/include/found

# A folder is one translation unit, and its tests another: the standard headers are then read once
# a module instead of once a file. `make lint` checks that each file also compiles alone.
together = $(addprefix -include ,$(filter-out $(lastword $1),$1)) $(lastword $1)

define compile_together
	mkdir -p $(@D)
	$(COMPILE) -MMD -MP -MF $(@:.o=.d) $(call together,$1) -c -o $@
endef

$(BUILD)/obj/%/main.o: %/main.cpp
	$(call compile_together,$<)

$(BUILD)/obj/%/tests.o: $$(call tests_in,$$*)
	$(call compile_together,$(call tests_in,$*))

$(BUILD)/obj/%.o: $$(call sources_in,$$*)
	$(call compile_together,$(call sources_in,$*))

$(BUILD)/include/found:
	tools/get-doctest $(@D) $(CXX) $(CPPFLAGS)
	touch $@

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
