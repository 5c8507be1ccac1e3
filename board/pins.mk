# PINS=path/NAME.pins builds an image of the uno for that wiring. See docs/pins.md.

PINMAP := $(BUILD)/pinmap
PINMAP_SOURCES := sim/pinmap.c sim/wiring/pin_file.c sim/wiring/pin_map.c sim/base/base.c sim/base/lines.c

$(PINMAP): $(PINMAP_SOURCES) $(wildcard sim/wiring/*.h sim/base/*.h) board/avr/pins.h Makefile | need-firmware
	@mkdir -p $(@D)
	@$(CC) -O1 -std=gnu11 -Isim -Iboard $(WARNINGS) $(PINMAP_SOURCES) -o $@

ifneq ($(PINS),)

# The path may have spaces and quotes in it, so only the shell takes it apart.
QUOTED_PINS := '$(subst ','\'',$(PINS))'
PINS_NAME := $(shell basename -- $(QUOTED_PINS) | LC_ALL=C sed -n 's/^\([A-Za-z0-9_-]\{1,64\}\)\.[Pp][Ii][Nn][Ss]$$/\1/p')

ifneq ($(BOARD),uno)
$(error PINS is for the uno board: the $(BOARD)'s pins are fixed)
endif
ifeq ($(PINS_NAME),)
$(error PINS is a file called NAME.pins, with only letters, digits, - and _ in NAME; not '$(PINS)')
endif

USUAL_IMAGE := $(IMAGE)
IMAGE := $(patsubst uno%,uno-$(PINS_NAME)%,$(IMAGE))
PINNED_IMAGE := $(IMAGE)

ifneq ($(filter $(IMAGE) uno-$(PINS_NAME),$(IMAGES) $(TRANSLATED_IMAGES)),)
$(error uno-$(PINS_NAME) is the name of one of the project's own images: rename $(PINS))
endif

# Another file may have had this name, so it is read every time. The header is replaced only if it
# has changed.
.PHONY: read-pins
$(BUILD)/$(IMAGE)/chosen_pins.h: $(PINMAP) read-pins
	@mkdir -p $(@D)
	@lines=$$($(PINMAP) header $(QUOTED_PINS)) || { rm -f $(@D)/nim.hex; exit 1; }; \
	case $(BACKPACK)$$lines in usual* | *PIN_SDA*) ;; *) \
		echo $(QUOTED_PINS)': BACKPACK=$(BACKPACK) needs A4 and A5, which have another use here' >&2; exit 1 ;; \
	esac; \
	lines="/* For $(USUAL_IMAGE). */$$(printf '\n%s' "$$lines")"; \
	[ "$$lines" = "$$(cat $@ 2>/dev/null)" ] || echo "$$lines" >$@

$(BUILD)/$(IMAGE)/program.o: $(BUILD)/$(IMAGE)/chosen_pins.h

endif

# These take an image's name. NAME could be anything, so it is left out before the rest is read.
without_pins = $(if $(filter $(PINNED_IMAGE),$1),$(USUAL_IMAGE),$1)
pins_flags = $(if $(filter $(PINNED_IMAGE),$1),-I$(BUILD)/$1 -DOTHER_PINS='"chosen_pins.h"')
