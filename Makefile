# `make help` lists the targets. Each folder's .mk file has the rules for what is in it.

VERSION := 1.2.0

BOARD ?= uno
BACKPACK ?= usual
LCD ?= $(if $(filter shield,$(BOARD)),16x2,20x4)
PREFIX ?= /usr/local

# DEBUG=1 builds the host's programs for a debugger, in a folder of their own.
DEBUGGING := $(filter 1 yes,$(DEBUG))
BUILD := build$(if $(DEBUGGING),/debug)

ifeq ($(filter $(BOARD),uno handheld shield),)
$(error BOARD is uno, shield or handheld, not '$(BOARD)')
endif
ifeq ($(filter $(BOARD)/$(BACKPACK),$(BOARD)/usual uno/mjkdz),)
$(error BACKPACK is usual or, for the uno board, mjkdz; not '$(BACKPACK)')
endif
ifeq ($(filter $(LCD),20x4 16x2),)
$(error LCD is 20x4 or 16x2, not '$(LCD)')
endif
ifeq ($(BOARD)/$(LCD),handheld/16x2)
$(error LCD=16x2 is for the uno board; the handheld is built round a 20x4)
endif
ifeq ($(BOARD)/$(LCD),shield/20x4)
$(error LCD=20x4 is not for the shield, which has a 16x2)
endif

IMAGES := uno uno-mjkdz handheld uno-16x2 uno-mjkdz-16x2 shield
IMAGE := $(BOARD)$(if $(filter mjkdz,$(BACKPACK)),-mjkdz)$(if $(filter uno/16x2,$(BOARD)/$(LCD)),-16x2)
ALL_HEX := $(IMAGES:%=$(BUILD)/%/nim.hex)
BUDGETS := $(IMAGES:%=$(BUILD)/%/budget.txt)
NIMSIM := $(BUILD)/nimsim

# Warnings are errors in CI and lint. A user's compiler may be newer, and warn of more, or falsely.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wundef -Wcast-qual -Wvla -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes $(if $(filter yes,$(WERROR)),-Werror)

# For a sub-make: use every core, unless told how many to use.
JOBS = $(if $(findstring jobserver,$(MAKEFLAGS)),,-j$$(nproc 2>/dev/null || echo 2))

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.DEFAULT_GOAL := all
.PHONY: all help play firmware nimsim budget flash fuses test soak bench lint format pictures \
	install uninstall clean

all: $(ALL_HEX) nimsim ## build every image and the simulator

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z_.-]*:.*## / { printf "%-22s %s\n", $$1, $$2 }' $(filter-out %.d,$(MAKEFILE_LIST))
	@echo
	@echo 'BOARD=uno|shield|handheld, BACKPACK=usual|mjkdz and LCD=20x4|16x2 choose the image.'
	@echo 'PINS=path/NAME.pins builds it for an uno that is wired another way.'
	@echo 'LOCALE=$(subst $() ,|,en $(LOCALES)) chooses its language.'
	@echo 'ONLY=word chooses among the tests, and DEBUG=1 builds them for a debugger, in build/debug.'

play: firmware nimsim ## play in the terminal; ARGS go to nimsim
	@$(NIMSIM) --board $(BOARD) $(if $(filter mjkdz,$(BACKPACK)),--lcd mjkdz) \
		$(if $(filter 16x2,$(LCD)),--size 16x2) $(if $(PINS),--pins $(QUOTED_PINS)) \
		$(LANGUAGE_CODE:%=--locale %) $(ARGS)

# A part with tools of its own joins `make test` and `make lint` by adding to these.
#   EXTRA_TESTS           programs that print "ok" and "not ok" lines; built if need be, then run
#   EXTRA_TEST_PROGRAMS   whatever else must be built before the tests run
#   EXTRA_TEST_NEEDS      the groups in .ci/packages that those need
#   EXTRA_LINT            targets that lint
#   EXTRA_LINT_NEEDS      the groups that those need
include firmware/text/languages.mk board/pins.mk board/firmware.mk board/release.mk sim/sim.mk board/handheld/hardware.mk
-include sim/web/web.mk
include tests/tests.mk tests/lint.mk tests/clangd.mk docs/pictures.mk

INSTALLED := $(IMAGES) $(if $(LANGUAGE_CODE),$(IMAGES:%=%-$(LANGUAGE_CODE)))

install: $(NIMSIM) $(INSTALLED:%=$(BUILD)/%/nim.hex) ## install nimsim and the images, LOCALE's too, under DESTDIR and PREFIX
	install -D $(NIMSIM) '$(DESTDIR)$(PREFIX)/bin/nimsim'
	for image in $(INSTALLED); do \
		install -D -m 644 -t '$(DESTDIR)$(PREFIX)/share/nimsim/'$$image \
			$(BUILD)/$$image/nim.hex $(BUILD)/$$image/nim.elf || exit; \
	done

uninstall: ## remove what install put there
	rm -rf '$(DESTDIR)$(PREFIX)/bin/nimsim' '$(DESTDIR)$(PREFIX)/share/nimsim'

clean: ## remove all that was built
	rm -rf $(BUILD) compile_commands.json

# need-GROUP installs a group of .ci/packages.
NEEDS := $(sort $(shell sed -n 's/^\([a-z][a-z0-9-]*\).*/need-\1/p' .ci/packages/*))
.PHONY: $(NEEDS)
$(NEEDS): need-%:
	@.ci/need $*

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
