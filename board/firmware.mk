# The firmware images: building, proving and flashing them.

include board/uno/board.mk board/handheld/board.mk board/shield/board.mk

# An image has these, one file of firmware/view/lcd, and the packed text. The shield's has the files
# for its buttons in place of the keypad's.
BUTTON_SOURCES := $(sort $(wildcard firmware/buttons/*.c))
FIRMWARE_SOURCES := $(filter-out $(BUTTON_SOURCES),$(sort $(wildcard firmware/*.c firmware/*/*.c)))
KEYPAD_SOURCES := firmware/keys.c firmware/drivers/debounce.c firmware/drivers/keypad_trial.c \
	firmware/screens/self_test.c board/avr/keypad.c board/avr/sleep.c
FIRMWARE_HEADERS := $(wildcard firmware/*.h firmware/*/*.h firmware/*/*/*.h firmware/*/*/*/*.h)
FIRMWARE_FLAGS := -std=gnu11 -fshort-enums -Ifirmware -Iboard -DVERSION='"$(VERSION)"'

# This and all that uses it are expanded late, since make may first have to install the compiler.
AVR_GCC_VERSION = $(firstword $(subst ., ,$(shell avr-gcc -dumpversion 2>/dev/null)))

# Each of these was measured to save flash or time: the old with avr-gcc 5.4, and the new with 14.
# Ubuntu's 7 is untried, and is taken to be like 5.
SMALLER_IF_OLD := -fno-tree-dominator-opts -fira-algorithm=priority
SMALLER_IF_NEW := -fno-tree-loop-distribute-patterns -fno-ivopts -fno-ssa-phiopt
SMALLER = -mcall-prologues -mstrict-X -fno-move-loop-invariants -fno-tree-loop-ivcanon \
	-fno-tree-scev-cprop -fno-ipa-sra -fno-inline-small-functions \
	$(if $(filter 5 6 7,$(AVR_GCC_VERSION)),$(SMALLER_IF_OLD),$(SMALLER_IF_NEW))

# No jump tables, so that every jump is direct and the stack can be proved; and no switch tables,
# which would be copied into RAM.
AVR_FLAGS = -mmcu=atmega328p -Os -g -flto -flto-partition=none -mrelax -fno-jump-tables \
	-fno-tree-switch-conversion $(SMALLER) -ffunction-sections -fdata-sections \
	$(WARNINGS) -Waddr-space-convert

# avr-gcc 12 and 13 take a register's address for a null pointer, and warn (GCC bug 105523).
AVR_FLAGS += $(if $(filter 12 13,$(AVR_GCC_VERSION)),--param=min-pagesize=0)

# These take an image's name, or any other name that may have the LCD's size in it.
for_buttons = $(findstring shield,$(call without_pins,$1))$(findstring firmware/buttons/,$1)
lcd_of = $(if $(call for_buttons,$1)$(findstring 16x2,$(call without_pins,$1)),16x2,20x4)
lcd_source = firmware/view/lcd/$(call lcd_of,$1).c
lcd_text = $(BUILD)/text-$(if $(call for_buttons,$1),shield,$(call lcd_of,$1))
lcd_flag = -DLCD_$(subst x,X,$(call lcd_of,$1)) -I$(call lcd_text,$1) $(if $(call for_buttons,$1),-DFIVE_BUTTONS)

# These take an image's name.
board_of = $(firstword $(subst -, ,$1))
board_sources = $(sort $(wildcard board/avr/*.c board/$(call board_of,$1)/*.c))
board_flags = $($(call board_of,$1)_FLAGS) $(call pins_flags,$1) $(call language_flags,$1) \
	$(if $(findstring mjkdz,$(call without_pins,$1)),-DBACKPACK_MJKDZ)

firmware: $(BUILD)/$(IMAGE)/nim.hex ## build build/IMAGE/nim.hex and nim.elf

# The packer reads the catalogue once for each LCD and once for the shield, and writes that one's
# messages.h and texts.c.
PACKER_SOURCES := $(wildcard firmware/text/packer/*.c firmware/zx81/*.c)
TEXTS := $(foreach lcd,20x4 16x2 shield,$(BUILD)/text-$(lcd)/messages.h $(BUILD)/text-$(lcd)/texts.c)

$(BUILD)/text-%/packer: $(wildcard firmware/view/lcd/*.c) $(PACKER_SOURCES) $(FIRMWARE_HEADERS) \
		board/board.h Makefile | need-firmware
	@mkdir -p $(@D)
	@$(CC) -O1 $(FIRMWARE_FLAGS) $(call lcd_flag,$*) $(WARNINGS) $(call lcd_source,$*) $(PACKER_SOURCES) -lgettextpo -o $@

$(BUILD)/text-%/messages.h: $(BUILD)/text-%/packer $(CATALOGUE)
	@$< names $(CATALOGUE) >$@

$(BUILD)/text-%/texts.c: $(BUILD)/text-%/packer $(CATALOGUE) $(BUILD)/text-%/messages.h
	@$< tables $(CATALOGUE) >$@

usual_sources = $(call text_source,$1) $(FIRMWARE_SOURCES) $(call lcd_source,$1) $(call board_sources,$1)
image_sources = $(if $(call for_buttons,$1), \
	$(filter-out $(KEYPAD_SOURCES),$(call usual_sources,$1)) $(BUTTON_SOURCES),$(call usual_sources,$1))

$(BUILD)/link_order: board/link_order.c Makefile | need-firmware
	@mkdir -p $(@D)
	@$(CC) -O2 -std=gnu11 $(WARNINGS) $< -o $@

# The whole program is optimised at once into one object file, with what it needs of the libraries.
# The empty linker script keeps every section apart, the start-up code included.
# A newer compiler must be told, in a step of its own, to turn that into machine code.
COMBINE = avr-gcc $(filter-out -mrelax,$(AVR_FLAGS)) -r -nostdlib -Wl,-T,/dev/null
WHOLE_PROGRAM = -fwhole-program -Wl,-u,main -lgcc -lc
IS_NEWER = $(filter-out 5 6 7 8,$(AVR_GCC_VERSION))

$(BUILD)/%/program.o: $(TEXTS) $(FIRMWARE_SOURCES) $(BUTTON_SOURCES) $(FIRMWARE_HEADERS) $(wildcard firmware/view/lcd/*.c \
		board/*.h board/*/*.[ch] board/*/board.mk) board/firmware.mk Makefile | need-firmware
	@mkdir -p $(@D)
	@echo 'AVR-GCC $(@D)/nim.elf'
	@$(call tally_language,$*)
	@$(COMBINE) $(FIRMWARE_FLAGS) $(call board_flags,$*) $(call lcd_flag,$*) $(call image_sources,$*) \
		$(if $(IS_NEWER),-o $@.lto && $(COMBINE) -flinker-output=nolto-rel $@.lto) $(WHOLE_PROGRAM) -o $@

$(foreach image,$(IMAGE) $(TRANSLATED_IMAGES),$(eval $(BUILD)/$(image)/program.o: $(call language_texts,$(image))))

# Then its functions are put in the order that makes the calls shortest, and it is linked.
$(BUILD)/%/nim.elf: $(BUILD)/%/program.o $(BUILD)/link_order
	@avr-objdump -htr $< | $(BUILD)/link_order >$(@D)/order.ld
	@avr-ld -r -mavr5 -T $(@D)/order.ld $< -o $(@D)/ordered.o
	@avr-gcc -mmcu=atmega328p -mrelax -Wl,--gc-sections $(@D)/ordered.o -o $@
	@$(call check_language_fits,$*,$@)

$(BUILD)/%.hex: $(BUILD)/%.elf
	@avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/%/budget.txt: $(BUILD)/%/nim.elf $(addprefix tests/checks/,budget.py stack.py listing.py) | need-budget
	@tests/checks/budget.py $< >$@ || { cat $@; exit 1; }

budget: $(BUILD)/$(IMAGE)/budget.txt ## prove the RAM and flash limits from the linked image
	@cat $<

FLASH_SETTINGS = BOARD='$(BOARD)' PORT='$(PORT)' PROGRAMMER='$(PROGRAMMER)' \
	ERASE_BOOTLOADER='$(ERASE_BOOTLOADER)' AVRDUDE_FLAGS='$(AVRDUDE_FLAGS)'

flash: $(BUILD)/$(IMAGE)/nim.hex | need-flash ## write the image; takes PORT or PROGRAMMER
	@$(FLASH_SETTINGS) board/flash.sh image $<

fuses: $(BUILD)/handheld/fuses.bin | need-flash ## set the handheld board's fuses; takes PROGRAMMER
	@$(FLASH_SETTINGS) board/flash.sh fuses $<

$(BUILD)/handheld/fuses.bin: board/handheld/fuses/fuses.c | need-firmware
	@mkdir -p $(@D)
	@avr-gcc -mmcu=atmega328p -std=gnu11 $(WARNINGS) -c $< -o $(@:.bin=.o)
	@avr-objcopy -O binary -j .fuse $(@:.bin=.o) $@
