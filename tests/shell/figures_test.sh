#!/bin/sh
# The check that holds the docs to the bench. The page's own tables stand in for the bench's output.
. tests/shell/tap.sh

page=$scratch/page.md
readme=$scratch/readme.md
cp docs/performance.md "$page"
cp README.md "$readme"
mkdir "$scratch/bin"

with_compiler() {
    printf '#!/bin/sh\necho %s\n' "$1" >"$scratch/bin/avr-gcc"
    chmod +x "$scratch/bin/avr-gcc"
    shift
    PATH=$scratch/bin:$PATH tests/checks/figures.py "$@" docs/performance.md "$page" "$readme"
}

spoil() {
    sed "$2" "$1" >"$scratch/spoilt" && mv "$scratch/spoilt" "$1"
}

check 'the README has the words for each figure' with_compiler 5.4.0 --write
check 'fresh figures pass' with_compiler 5.4.0

spoil "$readme" 's/[0-9,]* bytes of RAM/12 bytes of RAM/'
check 'a stale README is caught' gives 1 '12 bytes of RAM' with_compiler 5.4.0
check 'another compiler skips' gives 0 'Skipped.*14.2.0' with_compiler 14.2.0
check 'the README is refreshed' with_compiler 5.4.0 --write

spoil "$page" 's/^| RAM | [0-9,]*/| RAM | 12/'
check 'a stale page is caught' gives 1 'RAM | 12 ' with_compiler 5.4.0
check 'the page is refreshed' with_compiler 5.4.0 --write
check 'and is as it was' cmp "$page" docs/performance.md

spoil "$page" '/^| Speed/d'
check 'a missing table is caught' gives 1 "no table headed 'Speed'" with_compiler 5.4.0
