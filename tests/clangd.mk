# compile_commands.json, which tells clangd and other editors' tools how each C file is compiled.

# The firmware is described as it is built for the chip, and all else as it is for the host.
# clang does not know one attribute that avr-libc gives to interrupt handlers.
editor_flags = $(call its_own_flags,$1) $(WARNINGS) $(if $(filter $(AVR_C) $(SHARED_C),$1), \
	$(TIDY_AVR_FLAGS) -Wno-unknown-attributes $(call its_board_flags,$1),$(TEST_FLAGS))

# The shell splits the flags as it would for the compiler, and this makes a JSON string of each line.
QUOTE_LINES := sed 's/[\\"]/\\&/g; s/.*/"&"/'

define compile_command
printf '%s{"directory": %s, "file": "$1", "arguments": [%s]}\n' "$$before" "$$folder" \
	"$$(printf '%s\n' clang $(call editor_flags,$1) -c $1 | $(QUOTE_LINES) | paste -s -d ,)"; before=,;
endef

# It is made afresh every time, since files come and go. Editors also need the generated headers.
.PHONY: compile_commands.json lint-clangd
compile_commands.json: $(TEXTS) | need-sim need-test ## describe the firmware and the host's code to clangd
	$(file >$(BUILD)/compile_commands.sh,$(foreach source,$(AVR_C) $(HOST_C),$(call compile_command,$(source))))
	@{ before='[' folder="$$(pwd | $(QUOTE_LINES))" sh $(BUILD)/compile_commands.sh && echo ']'; } >$@

# One file of each kind. clangd's refactorings, some of which fail on any code, are not tried.
CLANGD_SAMPLES := firmware/screens/play.c firmware/view/lcd/16x2.c firmware/app.h \
	firmware/text/packer/packer.c board/avr/clock.c board/handheld/handheld.c sim/chip/chip.c \
	tests/unit/host.c firmware/buttons/pointer.c

lint-clangd: compile_commands.json
	@for source in $(CLANGD_SAMPLES); do \
		clangd --check=$$source --check-lines=1 --clang-tidy=false --log=error || exit; \
	done
