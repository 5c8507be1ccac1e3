# The test of the screens' rules, again for each language and LCD; and a translator's sheets from it.
# Messages have the same numbers in every language, so it links most of the English test's objects.

$(BUILD)/tests/pseudo: tests/language/pseudo.c Makefile | need-firmware
	@mkdir -p $(@D)
	@$(CC) -O1 -std=gnu11 $(WARNINGS) $< -lgettextpo -o $@

$(WORDS)/pseudo.po: $(BUILD)/tests/pseudo $(TEMPLATE)
	@$^ >$@

$(foreach lcd,$(EDITIONS),$(eval $(call language_rules,$(lcd),$(WORDS))))

LANGUAGE_TESTS := $(foreach code,$(LOCALES) pseudo,$(foreach lcd,20x4 16x2, \
	$(BUILD)/tests/language/$(code)/screen_rules_$(lcd)_test))

# For the tests in tests/shell. The web page has these images too, so they cost no more.
LANGUAGE_TEST_INPUTS := $(TEMPLATE) $(foreach code,$(LOCALES),$(foreach image,uno uno-16x2 shield, \
	$(BUILD)/$(image)-$(code)/nim.hex $(BUILD)/$(image)-$(code)/budget.txt)) $(WORDS)/pseudo/shield.c

SAY_TRANSLATED := $(shell grep -l TRANSLATED $(PORTABLE_SOURCES) firmware/view/lcd/*.c)

# $1 is the LCD, and $2 is the folder of its English objects.
define language_test_rules
$2/translated/%.o: %.c Makefile | need-sim need-test $(TEXTS)
	@mkdir -p $$(@D)
	@$$(CC) $$(TEST_FLAGS) $(call lcd_flag,$1) -DTRANSLATED $$(WARNINGS) $$(SANITIZE) -MMD -MP -c $$< -o $$@

$2/languages/%/catalogue.o: tests/unit/catalogue.c Makefile | need-sim need-test $(TEXTS)
	@mkdir -p $$(@D)
	@$$(CC) $$(TEST_FLAGS) $(call lcd_flag,$1) -DFORMS='"$(WORDS)/$$*/$1.forms"' $$(WARNINGS) -O2 -g -MMD -MP -c $$< -o $$@

$2/languages/%/firmware.o: tests/unit/ram.ld $2/$(WORDS)/%/$1.o \
		$(foreach file,$(PORTABLE_SOURCES) $(call lcd_source,$1), \
			$2/$(if $(filter $(file),$(SAY_TRANSLATED)),translated/)$(file:.c=.o))
	@mkdir -p $$(@D)
	@$$(LD) -r $(SCREEN_NAMES:%=--wrap=%_draw) -T $$^ -o $$@

$(BUILD)/tests/language/%/screen_rules_$1_test: $2/languages/%/firmware.o $2/languages/%/catalogue.o \
		$(patsubst %.c,$2/%.o,tests/unit/screen_rules_lcd_test.c \
			$(filter-out %/catalogue.c,$(UNIT_SUPPORT))) $2/support.a
	@mkdir -p $$(@D)
	@$$(CC) $$(SANITIZE) -no-pie $$^ -lcmocka -lm -o $$@
endef
$(eval $(call language_test_rules,20x4,$(BUILD)/sanitized))
$(eval $(call language_test_rules,16x2,$(BUILD)/sanitized-16x2))

SHEETS := $(foreach lcd,20x4 16x2,$(WORDS)/$(LANGUAGE_CODE)/screens-$(lcd).png)

$(WORDS)/$(LANGUAGE_CODE)/screens-%.png: $(BUILD)/tests/language/$(LANGUAGE_CODE)/screen_rules_%_test | need-pictures
	@docs/scripts/sheet.sh $< $(@D)/frames-$* $@

.PHONY: sheets
sheets: ## picture the screens of LOCALE, on a sheet for each LCD
	$(if $(LANGUAGE_CODE),,$(error Name a language, as in: make sheets LOCALE=es. The English ones are in docs/images))
	@.ci/need firmware sim test pictures
	+@$(MAKE) $(JOBS) $(SHEETS)
	@$(call tally_language,$(IMAGE))
	@printf 'See %s\n' $(SHEETS)
