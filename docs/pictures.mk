# The pictures of screens, from the scripts in docs/scripts.

FRAME_TESTS := $(addprefix $(BUILD)/tests/,unit/screen_rules_lcd_test unit-16x2/screen_rules_lcd_test)

pictures: $(NIMSIM) $(ALL_HEX) $(FRAME_TESTS) | need-pictures ## remake the screens, their sheets and the animation in docs/images
	docs/scripts/shoot.sh $(NIMSIM) docs/images
	rm -rf $(BUILD)/film
	mkdir $(BUILD)/film
	cd $(BUILD)/film && ../nimsim '$(CURDIR)/docs/scripts/film.nim'
	convert -delay 6 $(BUILD)/film/*.png -layers Optimize -strip docs/images/game.gif
	docs/scripts/sheet.sh $(word 1,$(FRAME_TESTS)) $(BUILD)/frames-20x4 docs/images/screens-20x4.png
	docs/scripts/sheet.sh $(word 2,$(FRAME_TESTS)) $(BUILD)/frames-16x2 docs/images/screens-16x2.png
