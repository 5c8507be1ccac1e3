#!/bin/sh
# Usage: kicad_fits.sh MAJOR_VERSION...
# Stops unless the KiCad that is installed, or else the one that apt would install, is one of those.
set -eu

if command -v kicad-cli >/dev/null; then
    found=$(kicad-cli version)
elif command -v pcbnew >/dev/null; then
    found=6 # kicad-cli came with 7
else
    found=$(LC_ALL=C apt-cache policy kicad 2>/dev/null | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p')
fi

for version; do
    case ${found:-$version} in "$version" | "$version".*) exit 0 ;; esac
done
echo "This needs KiCad $(echo "$*" | sed 's/ / or /g'), and this system has $found." >&2
echo "The files to order and print from are ready in board/ready/hardware, and make case needs no KiCad." >&2
exit 1
