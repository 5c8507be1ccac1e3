#!/bin/sh
# Usage: shoot.sh NIMSIM FOLDER
# Saves the still pictures of screens into the folder.
set -eu

nimsim=$(realpath "$1")
scripts=$(realpath "$(dirname "$0")")
cd "$2"
"$nimsim" "$scripts/playing.nim"
"$nimsim" --size 16x2 "$scripts/16x2.nim"
"$nimsim" --keypad 4x3 "$scripts/4x3.nim"
"$nimsim" --lcd i2c "$scripts/self-test.nim"
"$nimsim" --board shield "$scripts/shield.nim"
"$nimsim" --board handheld "$scripts/battery.nim"

save=$(mktemp)
trap 'rm -f "$save"' EXIT
cp "$scripts/../../tests/data/format-2.eeprom" "$save"
"$nimsim" --size 16x2 --eeprom "$save" "$scripts/map.nim"
mv map.png small-map.png
"$nimsim" --eeprom "$save" "$scripts/map.nim"
