# Formatting, static analysis and type checks, over the tests too.

OUR_FILES := $(sort $(shell find firmware board sim tests docs -name node_modules -prune -o -type f -print))
C_FILES := $(filter %.c %.h,$(OUR_FILES))
SH_FILES := .ci/run .ci/need $(filter %.sh,$(OUR_FILES))
PY_FILES := $(filter %.py,$(OUR_FILES))

AVR_C := $(filter-out board/link_order.c,$(filter board/%.c tests/image/probes/%.c,$(C_FILES)))
HOST_C := $(filter-out $(AVR_C),$(filter %.c,$(C_FILES)))
# What is built for both. Only the host runs the text's packer.
SHARED_C := $(filter-out firmware/text/packer/%,$(filter firmware/%,$(HOST_C)))

# clang lacks two of avr-gcc's built-ins.
TIDY_AVR_FLAGS := --target=avr -mmcu=atmega328p -Os -isystem /usr/lib/avr/include \
	-Wno-avr-rtlib-linking-quirks $(FIRMWARE_FLAGS) '-D__builtin_avr_wdr()='

# These take a file's name.
its_board_flags = $($(or $(findstring handheld,$1),$(findstring shield,$1),uno)_FLAGS)
its_own_flags = $(call lcd_flag,$1)
tidy_flags = $(call its_own_flags,$1) \
	$(if $(filter $(AVR_C),$1),$(TIDY_AVR_FLAGS) $(call its_board_flags,$1),$(TEST_FLAGS))
its_compiler = $(if $(filter $(AVR_C) $(SHARED_C),$1), \
	avr-gcc $(AVR_FLAGS) $(FIRMWARE_FLAGS) $(call its_board_flags,$1),$(CC) $(TEST_FLAGS) $(WARNINGS))

CPPCHECK := cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability \
	--inline-suppr --std=c11 -Ifirmware -Iboard -DVERSION='"$(VERSION)"'

TIDY := $(addprefix tidy-,$(AVR_C) $(HOST_C))
.PHONY: lint-all lint-format lint-cppcheck lint-scripts $(TIDY)

lint: ## compiler warnings, clang-format, clang-tidy, cppcheck, shellcheck, flake8 and mypy
	@.ci/need firmware sim test lint $(EXTRA_LINT_NEEDS)
	+@$(MAKE) $(JOBS) lint-all
	@echo 'Lint found nothing.'

lint-all: lint-format lint-cppcheck lint-scripts lint-clangd $(EXTRA_LINT) $(TIDY)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

$(TIDY): tidy-%: | $(TEXTS)
	@$(call its_compiler,$*) $(call its_own_flags,$*) -Werror -fsyntax-only $*
	@said=$$(clang-tidy --quiet $* -- $(call tidy_flags,$*) 2>&1) || { echo "$$said"; exit 1; }

CPPCHECK_AVR := $(CPPCHECK) --platform=avr8 --library=avr -D__flash= '-DEMPTY_INTERRUPT(v)='
SHIELD_C := $(filter board/shield/% firmware/buttons/%,$(AVR_C) $(SHARED_C))

lint-cppcheck: | $(TEXTS)
	@$(CPPCHECK_AVR) $(uno_FLAGS) $(call lcd_flag,20x4) $(filter-out $(SHIELD_C),$(AVR_C) $(SHARED_C))
	@$(CPPCHECK_AVR) $(shield_FLAGS) $(call lcd_flag,shield) $(SHIELD_C)
	@$(CPPCHECK) --library=posix $(call lcd_flag,20x4) -Isim -Itests -DBUILD='"$(BUILD)"' $(filter-out $(SHARED_C),$(HOST_C))

lint-scripts:
	@shellcheck -x $(SH_FILES)
	@flake8 $(PY_FILES)
	@mypy --strict --no-error-summary --cache-dir=$(BUILD)/mypy $(PY_FILES)

format: | need-lint ## lay the C out as lint wants it
	clang-format -i $(C_FILES)
