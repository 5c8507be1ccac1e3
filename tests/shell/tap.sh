# shellcheck shell=sh
# Shared by the shell tests, which run from the top of the checkout.
set -u

BUILD=${BUILD:-build}
# shellcheck disable=SC2034 # for the tests
nimsim=$(realpath "$BUILD/nimsim")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL ONLY DEBUG PORT PROGRAMMER ERASE_BOOTLOADER BOARD PINS BACKPACK LCD LOCALE AVRDUDE_FLAGS

# check NAME COMMAND...: the command succeeds.
check() {
    name=$1
    shift
    if ("$@") >"$scratch/output" 2>&1; then
        echo "ok - $name"
    else
        echo "not ok - $name"
        sed 's/^/# /' "$scratch/output"
    fi
}

# gives STATUS PATTERN COMMAND...: it ends with that status, having printed a match.
gives() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >"$scratch/said" 2>&1 || status=$?
    cat "$scratch/said"
    echo "status $status"
    [ "$status" -eq "$wanted" ] && grep -q -e "$pattern" "$scratch/said"
}
