#!/bin/sh
# Usage: run.sh LOG_FOLDER PROGRAM...
# Runs test programs side by side. Each prints a line "ok ..." or "not ok ..." for each of its tests.
# TEST_FILTER asks each for only the tests with that word in their names, unless its own name has it.
set -eu

if [ "$1" = --one ]; then
    log=$2/$(echo "$3" | tr / _).log
    status=0
    case ${3#"${BUILD:-build}"/} in *"${TEST_FILTER-}"*) unset TEST_FILTER ;; esac
    CMOCKA_MESSAGE_OUTPUT=TAP timeout "${TEST_TIME_LIMIT:-1200}" "$3" </dev/null >"$log" 2>&1 || status=$?
    if ! grep -q '^not ok' "$log" && { [ "$status" -ne 0 ] || ! grep -q '^ok' "$log"; }; then
        echo "not ok - $3 ended with status $status" >>"$log"
    fi
    if grep -q '^not ok' "$log"; then
        printf 'FAIL %s\n%s\n' "$3" "$(grep -v '^ok' "$log" | sed 's/^/     /')"
    else
        printf '%4d %s\n' "$(grep -c '^ok' "$log")" "$3"
    fi
    exit 0
fi

logs=$1
shift
rm -rf "$logs"
mkdir -p "$logs"
# One more than there are cores, since some spend their time waiting for a port or a terminal.
printf '%s\n' "$@" | xargs -P $(($(nproc) + 1)) -n 1 "$0" --one "$logs"
passed=$(cat "$logs"/*.log | grep -c '^ok' || true)
failed=$(cat "$logs"/*.log | grep -c '^not ok' || true)
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
