#!/bin/sh
# Usage: hardware.sh FABRICATION FOLDER
# Checks the handheld's design and what `make fabrication` made of it. Then it plants faults in a
# copy, one at a time, to show that each check can fail. FOLDER is for its own use.
set -eu

design=board/handheld
fabrication=$1
work=$2
checks=$(dirname "$0")
copy=$work/copy
export PYTHONPATH=$design/tools PYTHONDONTWRITEBYTECODE=1

# ---- The checks. Each reads the copy. ----

net=$copy/handheld.net
pcb=$copy/handheld.kicad_pcb

erc() { grep 'ERC messages: 0 ' "$copy/handheld.rpt" || ! cat "$copy/handheld.rpt"; }
netlist() { "$checks/netlist.py" "$net" "$copy/parts.csv"; }
drc() { $design/tools/pcb.py check "$pcb"; }
layout() { "$checks/layout.py" "$net" "$pcb"; }
pinouts() { "$checks/pinouts.py" "$net" "$pcb"; }
supply() { "$checks/supply.py" "$net"; }
gerbers() { "$checks/gerbers.py" "$copy/handheld-gerbers.zip" "$pcb"; }
solids() { "$checks/solids.py" "$copy"/*.stl; }
ready() { "$checks/ready_hardware.py" board/ready/hardware "$copy"; }
fit() { "$checks/fit.py" "$copy" "$@"; }

fresh_copy() {
    rm -rf "$copy"
    cp -R $design "$copy"
    cp "$work/kicad/handheld.net" "$work/kicad/handheld.rpt" "$fabrication"/*.stl \
        "$fabrication"/*.zip "$copy"
}

"$checks/kicad.sh" $design/handheld.kicad_sch "$work/kicad"
fresh_copy
for check in erc netlist drc layout pinouts supply gerbers solids ready fit; do
    $check
done

# shellcheck source=tests/checks/planted_faults.sh
. "$checks/planted_faults.sh"
echo 'The design passes, and every planted fault is caught.'
