# shellcheck shell=sh
# The second half of hardware.sh: faults, and what each check must say about them.
: "${copy:?}" "${work:?}" "${checks:?}"

# edit FILE SED_ARGUMENT...: changes a file of the copy.
edit() {
    file=$copy/$1
    shift
    sed -E "$@" "$file" >"$work/edited"
    if cmp -s "$file" "$work/edited"; then
        echo "A fault could not be planted in $file: $*" >&2
        exit 1
    fi
    mv "$work/edited" "$file"
}

# plant FAULT [FILE SED_ARGUMENT...]: starts again from the true design.
plant() {
    echo "Planted: $1"
    shift
    fresh_copy
    [ $# -eq 0 ] || edit "$@"
}

# caught WORDS CHECK...: the check must fail, and say those words.
caught() {
    words=$1
    shift
    if "$@" >"$work/said" 2>&1 || ! grep -m 1 -F "$words" "$work/said" >"$work/line"; then
        cat "$work/said"
        echo "The check '$*' did not fail with: $words" >&2
        exit 1
    fi
    echo "    $1: $(cat "$work/line")"
}

# move REFERENCE RIGHT DOWN: slides a footprint, and leaves its tracks behind.
move() {
    awk -v RS='\n  [(]footprint ' -v name="reference \"$1\"" -v right="$2" -v down="$3" '
        index($0, name) && match($0, /\n    [(]at [0-9.]+ [0-9.]+/) {
            split(substr($0, RSTART, RLENGTH), at, " ")
            $0 = substr($0, 1, RSTART) "    (at " (at[2] + right) " " (at[3] + down) \
                substr($0, RSTART + RLENGTH)
        }
        { printf "%s%s", (NR > 1 ? "\n  (footprint " : ""), $0 }
    ' "$copy/handheld.kicad_pcb" >"$work/edited"
    mv "$work/edited" "$copy/handheld.kicad_pcb"
}

# resize NAME VALUE: changes one of the case's dimensions.
resize() {
    edit case/dimensions.scad "s/^$1 = [^;]*/$1 = $2/"
}

# ---- Schematic ----

plant 'two columns swapped at the chip, a value changed, a pin left open' handheld.kicad_sch \
    -e '0,/label "COLUMN_4"/s//label "SWAPPED"/' -e '0,/label "COLUMN_3"/s//label "COLUMN_4"/' \
    -e 's/"SWAPPED"/"COLUMN_3"/' -e 's/"47k"/"4k7"/' -e '0,/^  \(no_connect/{//d}'
"$checks/kicad.sh" "$copy/handheld.kicad_sch" "$work/spoilt"
cp "$work/spoilt/handheld.net" "$work/spoilt/handheld.rpt" "$copy"
caught pin_not_connected erc
caught 'COLUMN_3: PB0 does not reach' netlist
caught 'R3: the schematic and parts list differ' netlist
caught 'U1 pin 14 is not on' layout
caught 'R3: the board and the schematic have different parts' layout

plant 'the 1 and 2 keys swapped' handheld.net '/\(node/{s/"SW1"/"X"/;s/"SW2"/"SW1"/;s/"X"/"SW2"/}'
caught 'SW1 is not wired and named as key 1' netlist

plant 'a transistor drawn as C B E' handheld.net '/"Q3"/{s/"E"/"X"/;s/"C"/"E"/;s/"X"/"C"/}'
caught 'Q3 pin 1 is E, not C' pinouts

plant 'no C4' handheld.net 's/"10n"/"1p"/'
caught 'may brown out' supply

plant 'R7 of 15 ohms' handheld.net 's/"47"/"15"/'
caught 'R7 is too small' supply

# ---- Board ----

board=handheld.kicad_pcb

plant 'a track missing' $board '0,/^  \(segment/{//d}'
caught unconnected_items drc

plant 'a track too wide for its gap' $board '/^  \(segment/s/width 0.3/width 0.7/'
caught '[clearance]' drc

plant "a track finer than the project's rule" $board '/^  \(segment/s/width 0.3/width 0.25/'
caught '[track_width]' drc

plant 'a screw under the piezo'
move H3 1.5 -7
caught npth_inside_courtyard drc

plant 'the legs of each TO-92 in reverse' $board \
    '/\(footprint .*TO-92/,/^  \)/{s/pad "1"/pad "X"/;s/pad "3"/pad "1"/;s/pad "X"/pad "3"/}'
caught "U2: the pads are not in the datasheet's order" pinouts

plant 'footprints mirrored, as if for the other side' $board '/^  \(footprint/s/B.Cu/F.Cu/'
caught "U1: the pads are not in the datasheet's order" pinouts
caught "J1: the pads are not in the datasheet's order" pinouts

plant 'a capacitor far from its pin'
move C6 0 10
caught 'C6 is far from U1 pin 7' layout
caught 'lacks a pad' gerbers
caught "the drills are not the board's holes" gerbers

plant 'the piezo and the gauge on the same tracks' $board \
    's/^(  \(net [0-9]+ )"\/(LCD_D7)"/\1"\/PIEZO"/;s/^(  \(net [0-9]+ )"\/LCD_D6"/\1"\/GAUGE"/'
caught "the gauge's node is near the piezo's" layout
caught "the gauge's node is longer" layout

plant 'the silkscreen wrong in three ways' $board \
    's/gr_text "#"/gr_text "0"/;s/gr_text "\+"/gr_text "-"/;s/gr_text "rev /gr_text "/'
caught 'SW15: the silkscreen does not say #' layout
caught 'does not say + at pin 1' layout
caught 'does not say rev' layout

plant 'a longer board with no pour and a surface pad' $board \
    -e '/^  \(gr_line/s/ 150\)/ 151)/' -e 's/filled_polygon/polygon/' -e '0,/\(drill 0.8\)/s///'
caught 'larger than 100 mm' layout
caught 'no ground pour' layout
caught 'not a through-hole part' layout

plant 'a zip of the copper alone'
python3 -m zipfile -e "$copy/handheld-gerbers.zip" "$copy/layers"
python3 -m zipfile -c "$copy/handheld-gerbers.zip" "$copy"/layers/*_Cu.*
caught 'needs one X2 Gerber of Profile' gerbers
caught 'handheld-Edge_Cuts.gm1 is not what' ready

# ---- Case ----

plant 'a facet missing' door.stl '2,8d'
caught 'door.stl is not closed' solids
caught 'door.stl is not what' ready

plant 'a floor that is printed on its posts' case/print.scad \
    's/translate\(\[0, 0, -floor_z\]\)/mirror([0, 0, 1]) translate([0, 0, board_thickness])/'
openscad -q -D 'part="floor"' -o "$copy/floor.stl" "$copy/case/print.scad"
caught 'floor.stl needs support' solids

plant 'the 5 key, the LCD and the piezo moved on the board'
move SW6 10 0
move DS1 2 0
move BZ1 0 2
caught 'cap 5 does not reach its switch' fit 'pressed caps' plungers
caught 'cap 5 is not over its switch' fit LCD screws
caught 'LCD and screws clash' fit LCD screws
caught 'the window is not over the LCD' fit cells floor
caught 'the sound holes are not over the piezo' fit cells floor

plant 'a capacitor under the bay'
move C4 0 4
caught 'board and back clash' fit board back

plant 'a capacitor beside the ISP header'
move C7 -3 0
caught 'ISP plug and other parts clash' fit 'ISP plug' 'other parts'

plant 'a bay too small for the cells'
resize holder_gap -0.5
caught 'cells and door clash' fit cells door

plant 'a front too low for the LCD'
resize bezel_gap -0.5
caught 'front and LCD clash' fit front LCD

plant 'an LCD whose holes are too small for M3'
resize lcd_hole 2.5
caught 'an M3 screw will not pass' fit LCD screws

plant 'switches with no room to travel'
resize switch_body '[6.3, 6.3, 7]'
caught 'pressed caps and board clash' fit 'pressed caps' board

plant 'flanges narrower than the holes'
resize cap_flange 0.2
caught 'cap D can fall out' fit 'pulled caps' front
