# The tests and the bench.

PORTABLE_SOURCES := $(filter-out firmware/main.c,$(FIRMWARE_SOURCES))
SUPPORT := $(wildcard tests/support/*.c)
TEST_FLAGS := $(SIM_FLAGS) -Ifirmware -Itests -DBUILD='"$(BUILD)"'
SANITIZE := $(if $(DEBUGGING),-O0 -g3 -DFOR_DEBUGGER,-O2 -g) -fno-pie -fdata-sections \
	-fsanitize=address,undefined -fno-sanitize-recover=all

# Support code is linked from an archive, so that each program takes only the files that it uses.
$(BUILD)/%/support.a:
	@rm -f $@
	@$(AR) rcs $@ $^

# ---- On the host, with sanitizers, against a fake board ----

UNIT_SUPPORT := $(filter-out %_test.c,$(wildcard tests/unit/*.c))

# These run a second time, with the firmware for the 16 x 2.
BOTH_LCDS := tests/unit/monkey_test.c $(wildcard tests/unit/*_lcd_test.c)

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c)) \
	$(BOTH_LCDS:tests/unit/%.c=$(BUILD)/tests/unit-16x2/%)

# Each screen's drawing goes through tests/unit/drawing.c.
SCREEN_NAMES := $(shell sed -n 's/^ *SCREEN([A-Z_0-9]*, \([a-z_0-9]*\)).*/\1/p' firmware/screens/list.h)

# $1 ends the folders' names: nothing for the 20 x 4, or -16x2.
unit_objects = $(addprefix $(BUILD)/sanitized$1/,firmware.o $(UNIT_SUPPORT:.c=.o) support.a)

define unit_rules
$(BUILD)/sanitized$1/%.o: %.c Makefile | need-sim need-test $(TEXTS)
	@mkdir -p $$(@D)
	@$$(CC) $$(TEST_FLAGS) $(call lcd_flag,$1) $$(WARNINGS) $$(SANITIZE) -MMD -MP -c $$< -o $$@

$(BUILD)/sanitized$1/firmware.o: tests/unit/ram.ld \
		$(patsubst %.c,$(BUILD)/sanitized$1/%.o,$(PORTABLE_SOURCES) $(call lcd_source,$1) \
		$(call lcd_text,$1)/texts.c)
	@$$(LD) -r $(SCREEN_NAMES:%=--wrap=%_draw) -T $$^ -o $$@

$(BUILD)/sanitized$1/support.a: $(patsubst %.c,$(BUILD)/sanitized$1/%.o,$(SUPPORT) sim/base/base.c \
	sim/inspect/zx_screen.c firmware/text/packer/cutting.c)

$(BUILD)/tests/unit$1/%: $(BUILD)/sanitized$1/tests/unit/%.o $(call unit_objects,$1)
	@mkdir -p $$(@D)
	@$$(CC) $$(SANITIZE) -no-pie $$^ -lcmocka -lm -o $$@
endef
$(eval $(call unit_rules,))
$(eval $(call unit_rules,-16x2))

$(BUILD)/tests/failing_unit: $(BUILD)/sanitized/tests/shell/failing_unit.o $(call unit_objects,)
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) -no-pie $^ -lcmocka -lm -o $@

include tests/language/languages.mk

# ---- On the real images ----

IMAGE_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/image/*_test.c))
IMAGE_SUPPORT := $(filter-out %_test.c,$(wildcard tests/image/*.c))
RIG_OBJECTS := $(SIM_OBJECTS) $(BUILD)/rig/support.a

$(BUILD)/rig/%.o: %.c Makefile | need-sim need-test $(TEXTS)
	@mkdir -p $(@D)
	@$(CC) $(TEST_FLAGS) $(call lcd_flag,20x4) $(WARNINGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/rig/support.a: $(patsubst %.c,$(BUILD)/rig/%.o,$(IMAGE_SUPPORT) $(SUPPORT) \
	$(wildcard firmware/game/*.c firmware/store/*.c) firmware/drivers/wiring.c)

$(BUILD)/tests/image/%: $(BUILD)/rig/tests/image/%.o $(RIG_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(SIM_LIBS) -lcmocka -o $@

$(BUILD)/tests/probes.elf: $(wildcard tests/image/probes/*) | need-firmware
	@mkdir -p $(@D)
	@avr-gcc -mmcu=atmega328p -Os -std=gnu11 $(uno_FLAGS) $(WARNINGS) $(filter %.c,$^) -o $@

$(BUILD)/tests/bootloader_rig: $(BUILD)/rig/tests/shell/bootloader_rig.o $(SIM_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(SIM_LIBS) -o $@

$(BUILD)/tests/recording_rig: $(BUILD)/rig/tests/shell/recording_rig.o $(SIM_OBJECTS) \
		$(addprefix $(BUILD)/host/sim/front/,terminal/finger.o terminal/recording.o script/text.o \
		files/logs.o files/output.o)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(SIM_LIBS) -o $@

$(BUILD)/tests/bench: $(patsubst %.c,$(BUILD)/rig/%.o,$(wildcard tests/bench/*.c)) $(RIG_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(SIM_LIBS) -o $@

# ---- Running them ----

SOAKED := $(addprefix $(BUILD)/tests/,image/monkey_test unit/monkey_test image/faults_test image/shield_test \
	image/saves_test unit/store_faults_test)
TESTS := $(SOAKED) $(filter-out $(SOAKED),$(UNIT_TESTS) $(IMAGE_TESTS)) $(LANGUAGE_TESTS) $(EXTRA_TESTS) \
	$(wildcard tests/shell/*_test.sh)

# ONLY=word keeps the programs whose paths have the word in them, and those with a TEST() or a
# scenario whose name has. run.sh then has the latter run only that. It must be on the command line,
# so that a stray variable never leaves tests out.
WORD := $(if $(filter command line,$(origin ONLY)),$(ONLY))
ifneq ($(WORD),)
ifneq ($(shell echo '$(subst ',?,$(WORD))' | grep -c '[^A-Za-z0-9_./-]'),0)
$(error ONLY is one word of a test's name or path, such as ONLY=undo; not '$(WORD)')
endif
with_word = $(foreach path,$1,$(if $(findstring $(WORD),$(path:$(BUILD)/%=%)),$(path)))
HAVE_SUCH_TEST := $(patsubst %.c,$(BUILD)/%,$(shell grep -l '^TEST.[a-z0-9_]*$(WORD)' tests/*/*_test.c))
HAVE_SUCH_TEST += $(HAVE_SUCH_TEST:$(BUILD)/tests/unit/%=$(BUILD)/tests/unit-16x2/%) \
	$(if $(strip $(call with_word,$(wildcard tests/scenarios/*/*.nim))),tests/shell/scenarios_test.sh)
TESTS := $(filter $(call with_word,$(TESTS)) $(HAVE_SUCH_TEST),$(TESTS))
ifeq ($(TESTS),)
$(error No test program, TEST() or scenario has '$(WORD)' in its name)
endif
endif

# $(call for_tests,PATTERNS,THINGS) is the things, if any such test is to run.
for_tests = $(if $(filter $1,$(TESTS)),$2)

.PHONY: test-programs run-tests
test-programs: $(TESTS) $(call for_tests,tests/shell/scenarios_test.sh,$(ALL_HEX) $(NIMSIM)) \
	$(call for_tests,$(filter-out $(UNIT_TESTS) $(LANGUAGE_TESTS) tests/shell/scenarios_test.sh,$(TESTS)), \
		$(ALL_HEX) $(BUDGETS) $(NIMSIM) $(BUILD)/tests/probes.elf $(BUILD)/tests/bootloader_rig \
		$(BUILD)/handheld/fuses.bin $(PINMAP)) \
	$(call for_tests,tests/shell/languages_test.sh tests/shell/language_file_test.sh,$(LANGUAGE_TEST_INPUTS)) \
	$(call for_tests,tests/shell/working_test.sh,$(BUILD)/tests/failing_unit) \
	$(call for_tests,tests/shell/record_test.sh,$(BUILD)/tests/recording_rig) \
	$(call for_tests,$(EXTRA_TESTS),$(EXTRA_TEST_PROGRAMS))

NEED_TESTS := .ci/need firmware budget sim flash test
NO_EXTRAS := EXTRA_TESTS= EXTRA_TEST_PROGRAMS=

# Where the system's own packages will not do for the extra tests, all the others still run.
test: ## run every test, or those that match ONLY=word
	@$(NEED_TESTS)
	+@.ci/need $(call for_tests,$(EXTRA_TESTS),$(EXTRA_TEST_NEEDS)); case $$? in \
	0) $(MAKE) $(JOBS) run-tests ;; \
	3) $(MAKE) $(JOBS) run-tests $(NO_EXTRAS) && echo 'Not run: $(notdir $(EXTRA_TESTS))' && \
		{ .ci/need $(EXTRA_TEST_NEEDS) || :; } ;; \
	*) exit 1 ;; \
	esac

run-tests: test-programs
	@MAKEFLAGS= BUILD='$(BUILD)' TEST_FILTER='$(WORD)' tests/run.sh $(BUILD)/tests/logs $(TESTS)

REPORTS := $(BUILD)/reports

# The report is made even if a scenario fails. avr-libc's lines are left out of it.
.PHONY: coverage
coverage: | need-coverage ## run the scenarios; report in build/reports, as JUnit XML and HTML
	+@$(MAKE) $(JOBS) all
	@rm -rf $(REPORTS)
	@mkdir -p $(REPORTS)
	@BUILD='$(BUILD)' REPORTS=$(REPORTS) tests/run.sh $(BUILD)/tests/logs tests/shell/scenarios_test.sh; \
	status=$$?; \
	lcov --quiet $$(printf ' --add-tracefile %s' $(REPORTS)/*.info) --output-file $(REPORTS)/all.info && \
	lcov --quiet --extract $(REPORTS)/all.info '$(CURDIR)/*' --output-file $(REPORTS)/all.info && \
	genhtml --quiet --no-function-coverage --title 'The scenarios' --prefix '$(CURDIR)' \
		--output-directory $(REPORTS)/coverage $(REPORTS)/all.info && \
	lcov --summary $(REPORTS)/all.info 2>&1 | grep 'lines' && \
	echo 'The report is $(REPORTS)/coverage/index.html' && exit $$status

SOAK ?= 20
SEED ?= 1000

soak: ## run the random tests SOAK times as long, from SEED
	@$(NEED_TESTS)
	+@$(MAKE) $(JOBS) test-programs $(NO_EXTRAS)
	@SOAK=$(SOAK) SEED=$(SEED) TEST_TIME_LIMIT=0 tests/run.sh $(BUILD)/tests/logs $(SOAKED)

$(BUILD)/bench.txt: $(BUILD)/tests/bench $(ALL_HEX) $(BUDGETS)
	@echo 'BENCH   takes a few minutes'
	@$< >$@ || { cat $@; exit 1; }

FIGURES := $(BUILD)/bench.txt docs/performance.md README.md

bench: $(BUILD)/bench.txt ## measure speed, size and power in simulated time
	@cat $<
	@tests/checks/figures.py $(FIGURES)

.PHONY: figures
figures: $(BUILD)/bench.txt ## copy the bench's figures into the docs
	@tests/checks/figures.py --write $(FIGURES)
