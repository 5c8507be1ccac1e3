#!/bin/sh
# Usage: sheet.sh TEST FOLDER SHEET.png
# Has the test of the screens' rules save its frames in the folder, and lays them out as one sheet.
set -eu

rm -rf "$2"
mkdir -p "$2"
FRAMES=$2 "$1" >"$2/log" 2>&1 || echo "$1 failed, so frames may be wrong or missing: see $2/log" >&2
montage "$2"/*.pbm -bordercolor white -border 1 -bordercolor black -border 1 -tile 10x -geometry +4+4 \
    miff:- | convert - -scale 200% -type bilevel -strip "$3"
