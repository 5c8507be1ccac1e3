# The languages: one .po file each. An image in one is named as the English image is, and then -CODE.

LANGUAGES := firmware/text/languages
LOCALES := $(sort $(basename $(notdir $(wildcard $(LANGUAGES)/*.po))))

# Empty for English. Other programs set LOCALE too, so the environment's counts only if it is ours.
LANGUAGE_CODE := $(filter-out en,$(if $(findstring environment,$(origin LOCALE)),$(filter $(LOCALES),$(LOCALE)),$(LOCALE)))

ifneq ($(shell echo '$(subst ',?,$(LANGUAGE_CODE))' | grep -c '[^A-Za-z0-9_]'),0)
$(error LOCALE is a code such as es or pt_BR, not '$(LOCALE)')
endif
ifneq ($(filter-out $(LOCALES),$(LANGUAGE_CODE)),)
ifeq ($(filter language,$(MAKECMDGOALS)),)
$(error LOCALE is one of en $(LOCALES), not '$(LOCALE)'. To start it: make language LOCALE=$(LOCALE))
endif
endif

IMAGE := $(IMAGE)$(LANGUAGE_CODE:%=-%)
TRANSLATED_IMAGES := $(foreach code,$(LOCALES),$(IMAGES:%=%-$(code)))

CATALOGUE := firmware/text/nim.pot
WORDS := $(BUILD)/languages
TEMPLATE := $(WORDS)/template.pot

# The words are packed for each LCD, and for the shield's buttons.
EDITIONS := 20x4 16x2 shield

# These take an image's name.
locale_of = $(filter $(LOCALES),$(lastword $(subst -, ,$(call without_pins,$1))))
edition_of = $(patsubst $(BUILD)/text-%,%,$(call lcd_text,$1))
language_flags = $(if $(call locale_of,$1),-DTRANSLATED)
text_source = $(if $(call locale_of,$1),$(WORDS)/$(call locale_of,$1)/$(call edition_of,$1).c,$(call lcd_text,$1)/texts.c)
# A language must fit every LCD, whichever is being built for.
language_texts = $(foreach code,$(call locale_of,$1),$(EDITIONS:%=$(WORDS)/$(code)/%.c))
tally_language = $(if $(call locale_of,$1),$(WORDS)/packer-20x4 tally $(CATALOGUE) $(LANGUAGES)/$(call locale_of,$1).po)

# This takes the ELF file too. More would overwrite an old Nano's bootloader.
check_language_fits = $(if $(call locale_of,$1),avr-size $2 | awk 'NR == 2 && $$1 + $$2 > 30720 { \
	print "$(LANGUAGES)/$(call locale_of,$1).po: $1 is " $$1 + $$2 " bytes of 30720: shorten its longest pages"; \
	exit 1 }' >&2)

$(WORDS)/packer-%: $(wildcard firmware/view/lcd/*.c board/board.h firmware/text/*.h firmware/text/packer/* \
		firmware/view/*.h firmware/zx81/* firmware/game/sizes.h) Makefile | need-firmware
	@mkdir -p $(@D)
	@$(CC) -O1 -DTRANSLATED $(FIRMWARE_FLAGS) $(call lcd_flag,$*) $(WARNINGS) $(call lcd_source,$*) \
		$(PACKER_SOURCES) -lgettextpo -o $@

# Packs the languages of the folder $2 for the edition $1.
define language_rules
$(WORDS)/%/$1.c: $2/%.po $(WORDS)/packer-$1 $(CATALOGUE)
	@mkdir -p $$(@D)
	@$(WORDS)/packer-$1 forms $(CATALOGUE) $$< >$$(@:.c=.forms)
	@$(WORDS)/packer-$1 tables $(CATALOGUE) $$< >$$@
endef
$(foreach lcd,$(EDITIONS),$(eval $(call language_rules,$(lcd),$(LANGUAGES))))

# ---- For translators ----

.PHONY: language languages

# Each packer adds its own room to the comments.
$(TEMPLATE): $(EDITIONS:%=$(WORDS)/packer-%) $(CATALOGUE)
	@cp $(CATALOGUE) $@
	@$(foreach edition,$(EDITIONS),$(WORDS)/packer-$(edition) template $@ >$@.next && mv $@.next $@ &&) :

language: $(TEMPLATE) | need-language ## start the .po file of a new LOCALE
	@firmware/text/new_language.sh $(TEMPLATE) $(LANGUAGES) '$(LANGUAGE_CODE)'

languages: $(TEMPLATE) | need-language ## bring each language's .po file up to date with the catalogue
	@for file in $(LOCALES:%=$(LANGUAGES)/%.po); do \
		msgmerge --quiet --previous --output-file=$(WORDS)/merged.po $$file $(TEMPLATE) && \
		{ cmp -s $(WORDS)/merged.po $$file || cp $(WORDS)/merged.po $$file; } && \
		msgfmt --check --statistics --verbose --output-file=/dev/null $$file || exit; \
	done
