#!/bin/sh
# Runs each script in tests/scenarios on every unit that its folder is for. TEST_FILTER keeps those
# with that word in their paths. REPORTS names a folder for each unit's JUnit XML and coverage.
. tests/shell/tap.sh

# run_all NAME FOLDERS OPTION...
run_all() {
    name=$1 folders=$2 count=0 status=0
    shift 2
    [ -z "${REPORTS-}" ] || set -- "$@" --junit "$REPORTS/$name.xml" --coverage "$REPORTS/$name.info"
    for folder in $folders; do
        for script in "tests/scenarios/$folder"/*.nim; do
            case $script in *"${TEST_FILTER-}"*) set -- "$@" "$script" && count=$((count + 1)) last=$script ;; esac
        done
    done
    [ $count != 0 ] || return 0
    "$nimsim" "$@" >"$scratch/output" 2>&1 || status=$?
    sed "/^\(not \)\{0,1\}ok - /{ s/\$/ on $name/; b; }; s/^/# /" "$scratch/output"
    if [ $status != 0 ] || grep -q ': warning: ' "$scratch/output"; then
        echo "not ok - the scenarios on $name end with status $status, or warn"
    elif [ $count = 1 ]; then # nimsim gives one script no line
        echo "ok - $last on $name"
    fi
}

run_all uno 'any both uno' --lcd parallel
run_all uno-i2c 'any uno i2c' --lcd i2c --address 0x3F
run_all uno-mjkdz 'any uno i2c' --lcd mjkdz
run_all handheld 'any both handheld' --board handheld
run_all uno-16x2 '16x2 both' --size 16x2 --lcd parallel
run_all uno-i2c-16x2 16x2 --size 16x2 --lcd i2c
run_all uno-mjkdz-16x2 16x2 --size 16x2 --lcd mjkdz
run_all shield shield --board shield
