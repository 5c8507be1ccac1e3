# The web page, its tests and its lint. npm's packages are installed under build/, out of the source.

WEB_PAGE := $(BUILD)/web/index.html
WEB_LOCALES := $(shell sed -n "s/^ *suffix: '-\(.*\)',/\1/p" sim/web/languages.ts)
WEB_IMAGES := $(addprefix $(BUILD)/,$(filter-out handheld%,$(IMAGES) $(foreach code,$(WEB_LOCALES),$(IMAGES:%=%-$(code)))))
WEB_SOURCES := $(wildcard sim/web/*.* sim/web/*/*.*)
WEB_TEST_SOURCES := $(wildcard tests/web/*.ts tests/web/*/*.ts)

NODE_DIR := $(BUILD)/node
NODE_PACKAGES := $(NODE_DIR)/installed
WITH_NODE := NODE_PATH='$(abspath $(NODE_DIR))/node_modules'
NODE_BIN := $(WITH_NODE) $(NODE_DIR)/node_modules/.bin

.PHONY: web web-pictures lint-web format-web

web: $(WEB_PAGE) ## build build/web/index.html, which plays and flashes in a browser

# Two libraries ask for Node 20, but they run only in the bundle, so npm's warning is hushed.
$(NODE_PACKAGES): sim/web/package.json sim/web/package-lock.json | need-web
	@mkdir -p $(@D)
	@cp $^ $(@D)
	@echo 'NPM     $(@D)'
	@cd $(@D) && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

# Makes a program for Node of one TypeScript file.
$(NODE_DIR)/%.mjs: %.ts $(WEB_SOURCES) $(WEB_TEST_SOURCES) $(NODE_PACKAGES)
	@$(NODE_BIN)/esbuild $< --bundle --platform=node --format=esm --target=node18 \
		--main-fields=module,main --log-level=warning \
		--external:esbuild --external:gettext-parser --external:playwright-core \
		--sourcemap=inline --outfile=$@ \
		--banner:js='#!/usr/bin/env -S node --enable-source-maps --test-reporter=tap'
	@chmod +x $@

$(WEB_PAGE): $(NODE_DIR)/sim/web/build.mjs $(WEB_SOURCES) $(WEB_IMAGES:%=%/nim.hex) Makefile
	@mkdir -p $(@D)
	@$(WITH_NODE) node $< $@ $(VERSION) $(BUILD)

web-pictures: $(NODE_DIR)/tests/web/pictures.mjs $(WEB_PAGE) | need-browser ## photograph the page, and draw the wiring, for the docs
	@BUILD='$(BUILD)' node $< docs/images

EXTRA_TESTS += $(patsubst %.ts,$(NODE_DIR)/%.mjs,$(filter %_test.ts,$(WEB_TEST_SOURCES)))
EXTRA_TEST_PROGRAMS += $(WEB_PAGE) $(NODE_DIR)/serial.js $(NODE_DIR)/optiboot.hex
EXTRA_TEST_NEEDS += web browser

# The stand-in for Web Serial, which the tests put into the page.
$(NODE_DIR)/serial.js: tests/web/board/serial.ts $(WEB_SOURCES) $(WEB_TEST_SOURCES) $(NODE_PACKAGES)
	@$(NODE_BIN)/esbuild $< --bundle --log-level=warning --outfile=$@

# With the blinks that keep a real Uno deaf at first, Optiboot needs the next size of boot section.
$(NODE_DIR)/optiboot.elf: | need-firmware need-test
	@mkdir -p $(@D)
	@avr-gcc -w -mmcu=atmega328p -Os -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=3 \
		-nostartfiles -nostdlib -Wl,--section-start=.text=0x7c00,--section-start=.version=0x7ffe \
		/usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot/optiboot.c -o $@

WEB_FILES := $(filter-out %.mk %.json,$(WEB_SOURCES)) $(WEB_TEST_SOURCES)
PRETTIER := $(NODE_BIN)/prettier --no-config --print-width=100 --tab-width=4 --single-quote --log-level=warn

EXTRA_LINT += lint-web
EXTRA_LINT_NEEDS += web

lint-web: $(NODE_PACKAGES)
	@$(PRETTIER) --check $(WEB_FILES)
	@$(NODE_BIN)/tsc --project sim/web
	@$(NODE_BIN)/eslint --config sim/web/eslint.config.cjs --max-warnings=0 $(filter %.ts,$(WEB_FILES))

format-web: $(NODE_PACKAGES) ## lay the web page's source out as lint wants it
	@$(PRETTIER) --write $(WEB_FILES)
