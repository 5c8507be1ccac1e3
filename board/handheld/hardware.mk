# The handheld's board and case: the files to order and print from, their checks and their pictures.

HANDHELD := board/handheld
FABRICATION := $(BUILD)/fabrication
PRINTED := $(patsubst %,$(FABRICATION)/%.stl,front back door floor caps spacers)
READY_HARDWARE := $(READY)/hardware
BOARD_SOURCES := $(addprefix $(HANDHELD)/,handheld.kicad_pcb handheld.kicad_pro)
CASE_SOURCES := $(addprefix $(HANDHELD)/case/,print.scad parts.scad shapes.scad dimensions.scad)

.PHONY: fabrication case ready-hardware kicad-6 hardware-check hardware-pictures schematic

fabrication: ## write the handheld's Gerbers, STLs and parts list to build/fabrication
	@$(HANDHELD)/tools/kicad_fits.sh 6 9
	@.ci/need fabrication case
	@$(HANDHELD)/tools/kicad_fits.sh 6 9
	+@$(MAKE) $(JOBS) $(FABRICATION)/handheld-gerbers.zip $(PRINTED) $(FABRICATION)/parts.csv

case: | need-case ## write only the STLs, which need no KiCad
	+@$(MAKE) $(JOBS) $(PRINTED)

# ready_test.sh reads SOURCES.sha256, and so fails once a source has changed without these files.
ready-hardware: fabrication ## refresh the Gerbers, STLs and parts list in board/ready
	rm -rf $(READY_HARDWARE)
	mkdir -p $(READY_HARDWARE)
	cp $(FABRICATION)/handheld-gerbers.zip $(FABRICATION)/parts.csv $(READY_HARDWARE)
	/usr/bin/python3 -m zipfile -c $(READY_HARDWARE)/handheld-stls.zip $(PRINTED)
	sha256sum $(BOARD_SOURCES) $(CASE_SOURCES) $(READY_HARDWARE)/*.zip >$(READY_HARDWARE)/SOURCES.sha256

$(FABRICATION)/handheld-gerbers.zip: $(BOARD_SOURCES) $(addprefix $(HANDHELD)/tools/,pcb.py kicad_6.py kicad_cli.py)
	$(HANDHELD)/tools/pcb.py check $<
	rm -rf $(BUILD)/gerbers $@
	mkdir -p $(BUILD)/gerbers $(@D)
	$(HANDHELD)/tools/pcb.py plot $< $(BUILD)/gerbers
	/usr/bin/python3 -m zipfile -c $@ $(BUILD)/gerbers/*

$(FABRICATION)/%.stl: $(CASE_SOURCES)
	@mkdir -p $(@D)
	@echo 'openscad $@'
	@said=$$(openscad --hardwarnings -D 'part="$*"' -o $@ $< 2>&1) || { echo "$$said"; exit 1; }

$(FABRICATION)/parts.csv: $(HANDHELD)/parts.csv
	install -D -m 644 $< $@

# The schematic is read by typing into KiCad 6's editor.
kicad-6:
	@$(HANDHELD)/tools/kicad_fits.sh 6

hardware-check: kicad-6 ## check the schematic, board, case and soft start
	+@$(MAKE) fabrication need-hardware
	tests/checks/hardware.sh $(FABRICATION) $(BUILD)/hardware

hardware-pictures: fabrication | need-hardware need-rendering need-pictures ## redraw the board and case
	$(HANDHELD)/tools/pictures.sh $(FABRICATION) $(BUILD)/hardware-pictures docs/images

schematic: kicad-6 ## plot the schematic to its PDF
	@.ci/need hardware
	tests/checks/kicad.sh $(HANDHELD)/handheld.kicad_sch $(BUILD)/schematic plot
	cp $(BUILD)/schematic/handheld.pdf $(HANDHELD)/
