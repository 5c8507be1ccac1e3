#!/bin/sh
# make release, make dist and make install, from a copy of the source that is then deleted.
. tests/shell/tap.sh

copy="$scratch/a copy"
mkdir "$copy" "$scratch/unpacked"
tar -cf - --exclude=node_modules .ci Makefile firmware board sim tests docs | tar -xf - -C "$copy"

# Three images stand for all of a release's, which would take long to build again.
make_in_copy() {
    make -C "$copy" IMAGES='uno handheld uno-16x2 shield' RELEASED='uno handheld shield-es' CFLAGS=-O0 "$@"
}
check 'dist and install' make_in_copy dist install DESTDIR="$scratch/a root" PREFIX=/opt/nim
tar -xf "$copy"/build/nim-*.tar.gz -C "$scratch/unpacked" --strip-components=1

rm "$copy"/board/ready/*.hex "$copy/board/ready/SHA256SUMS" "$copy/board/ready/README.md"
check 'make release' make_in_copy release
check 'keeps the hardware files' diff -r board/ready/hardware "$copy/board/ready/hardware"
check 'leaves what the source builds' make_in_copy release-check
check "with the archive's checksums" cmp "$copy/board/ready/SHA256SUMS" "$scratch/unpacked/SHA256SUMS"
cp "$copy/board/ready/nim-uno.hex" "$copy/board/ready/nim-handheld.hex"
check 'a stale ready image is named' gives 2 'nim-handheld.hex differ' make_in_copy release-check
rm -rf "$copy"

archive_is_whole() {
    cd "$scratch/unpacked" && [ "$(sha256sum -c SHA256SUMS | grep -c OK)" -eq "$(find . -name '*.hex' | wc -l)" ] &&
        grep -q 'avrdude .*nim-uno.hex' FLASHING.md && grep -q 'avrdude .*hfuse' handheld.md
}
check 'the archive has its checksums and instructions' archive_is_whole

for hex in "$scratch"/unpacked/*.hex; do
    image=$(basename "$hex" .hex)
    check "the same source gives the same $image.hex" cmp "$BUILD/${image#nim-}/nim.hex" "$hex"
done

runs_installed() {
    cd / && echo 'expect NIM 2K' | PATH="$scratch/a root/opt/nim/bin" nimsim "$@" -
}
check 'the installed nimsim finds its image' runs_installed
check 'and that of the handheld' runs_installed --board handheld
check 'and that for the 16 x 2' runs_installed --size 16x2
