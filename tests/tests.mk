# The tests and the bench.

PORTABLE_SOURCES := $(filter-out firmware/main.c,$(FIRMWARE_SOURCES))
SUPPORT := $(wildcard tests/support/*.c)
TEST_FLAGS := $(SIM_FLAGS) -Ifirmware -Iboard -Itests -DBUILD='"$(BUILD)"'
SANITIZE := -O2 -g -fno-pie -fdata-sections -fsanitize=address,undefined -fno-sanitize-recover=all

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
define unit_rules
$(BUILD)/sanitized$1/%.o: %.c Makefile | need-sim need-test $(TEXTS)
	@mkdir -p $$(@D)
	@$$(CC) $$(TEST_FLAGS) $(call lcd_flag,$1) $$(WARNINGS) $$(SANITIZE) -MMD -MP -c $$< -o $$@

$(BUILD)/sanitized$1/firmware.o: tests/unit/ram.ld \
		$(patsubst %.c,$(BUILD)/sanitized$1/%.o,$(PORTABLE_SOURCES) $(call lcd_source,$1) \
		$(call lcd_text,$1)/texts.c)
	@$$(LD) -r $(SCREEN_NAMES:%=--wrap=%_draw) -T $$^ -o $$@

$(BUILD)/sanitized$1/support.a: $(patsubst %.c,$(BUILD)/sanitized$1/%.o,$(SUPPORT) sim/base/base.c sim/inspect/zx_screen.c)

$(BUILD)/tests/unit$1/%: $(BUILD)/sanitized$1/tests/unit/%.o $(BUILD)/sanitized$1/firmware.o \
		$(UNIT_SUPPORT:%.c=$(BUILD)/sanitized$1/%.o) $(BUILD)/sanitized$1/support.a
	@mkdir -p $$(@D)
	@$$(CC) $$(SANITIZE) -no-pie $$^ -lcmocka -lm -o $$@
endef
$(eval $(call unit_rules,))
$(eval $(call unit_rules,-16x2))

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

$(BUILD)/tests/bench: $(patsubst %.c,$(BUILD)/rig/%.o,$(wildcard tests/bench/*.c)) $(RIG_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ $(SIM_LIBS) -o $@

# ---- Running them ----

SOAKED := $(addprefix $(BUILD)/tests/,image/monkey_test unit/monkey_test image/faults_test \
	image/saves_test unit/store_faults_test)
TESTS := $(SOAKED) $(filter-out $(SOAKED),$(UNIT_TESTS) $(IMAGE_TESTS)) $(EXTRA_TESTS) \
	$(wildcard tests/shell/*_test.sh)

.PHONY: test-programs run-tests
test-programs: $(TESTS) $(ALL_HEX) $(BUDGETS) $(NIMSIM) $(BUILD)/tests/probes.elf \
	$(BUILD)/tests/bootloader_rig $(BUILD)/handheld/fuses.bin $(EXTRA_TEST_PROGRAMS)

NEED_TESTS := .ci/need firmware budget sim flash test
NO_EXTRAS := EXTRA_TESTS= EXTRA_TEST_PROGRAMS=

# Where the system's own packages will not do for the extra tests, all the others still run.
test: ## run every test
	@$(NEED_TESTS)
	+@.ci/need $(EXTRA_TEST_NEEDS); case $$? in \
	0) $(MAKE) $(JOBS) run-tests ;; \
	3) $(MAKE) $(JOBS) run-tests $(NO_EXTRAS) && echo 'Not run: $(notdir $(EXTRA_TESTS))' && \
		{ .ci/need $(EXTRA_TEST_NEEDS) || :; } ;; \
	*) exit 1 ;; \
	esac

run-tests: test-programs
	@MAKEFLAGS= BUILD='$(BUILD)' tests/run.sh $(BUILD)/tests/logs $(TESTS)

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
