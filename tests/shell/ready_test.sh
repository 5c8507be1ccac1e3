#!/bin/sh
# The images in board/ready are whole, play, and are of this version. Between releases they lag behind
# the source, so comparing the two is left to make release-check.
. tests/shell/tap.sh

version=$(sed -n 's/^VERSION := //p' Makefile)

sums_agree() {
    cd board/ready && LC_ALL=C sh -c 'sha256sum *.hex' | diff - SHA256SUMS
}
check 'each ready image has its checksum' sums_agree

# A move of NIM 2K outlives the power, and then the settings show the version. These words are the same
# in every language.
plays() {
    hex=$1
    set --
    case $hex in *handheld*) set -- --board handheld ;; *mjkdz*) set -- --lcd mjkdz ;; esac
    case $hex in *16x2*) set -- "$@" --size 16x2 ;; esac
    "$nimsim" --image "$hex" "$@" - <<END
expect NIM 2K
press 1###
expect ONE
press 13
await 1200 TWO
wait 500
power-cycle
await 3000 TWO
expect-not NIM 2K
press D5
expect V$version
END
}
plays_with_buttons() {
    printf '%s\n' 'press udlrs s ssss uus' 'wait 600' power-cycle 'await 3000 2 TWO' 'hold s 900' \
        'press dds ddddds' "expect V$version" | "$nimsim" --image "$1" --board shield -
}
for hex in board/ready/nim-*.hex; do
    case $hex in *shield*) player=plays_with_buttons ;; *) player=plays ;; esac
    check "$hex plays, and is version $version" $player "$hex"
done

documented() {
    for name in $(cd board/ready && printf '%s\n' nim-*.hex | sed -E 's/-(es|de)\./\./'); do
        grep -q "\`$name\`" board/ready/README.md || { echo "$name is missing"; return 1; }
    done
}
check 'the README there says which image to take' documented

translated() {
    for name in uno uno-16x2 shield handheld; do
        ls "board/ready/nim-$name-es.hex" "board/ready/nim-$name-de.hex" || return
    done
}
check 'four images come in each other language' translated

# The hardware files never lag. make hardware-check makes them again, and compares them whole.
hardware=board/ready/hardware

made_from_sources() {
    cd "$1" && sha256sum -c $hardware/SOURCES.sha256 && cmp board/handheld/parts.csv $hardware/parts.csv && return
    echo 'run make ready-hardware'
    return 1
}
check 'the hardware files were made from these sources' made_from_sources .
cp -R board "$scratch"
echo 'wall = 3;' >>"$scratch/board/handheld/case/dimensions.scad"
check 'a source that has changed since is named' gives 1 'dimensions.scad: FAILED' made_from_sources "$scratch"
check 'the Gerbers have every layer, pad and hole of the board' env PYTHONPATH=board/handheld/tools \
    python3 -B tests/checks/gerbers.py $hardware/handheld-gerbers.zip board/handheld/handheld.kicad_pcb
stl_count() {
    python3 -m zipfile -l $hardware/handheld-stls.zip | grep -c '\.stl '
}
check 'the six printed parts are there' gives 0 '^6$' stl_count

# offered VERSION COMMAND...: a system with no KiCad, whose apt has that one. Whatever tried to install
# anything would find no programs to do it with.
offered() {
    mkdir -p "$scratch/bin"
    printf '#!/bin/sh\necho "  Candidate: %s"\n' "$1" >"$scratch/bin/apt-cache"
    chmod +x "$scratch/bin/apt-cache"
    ln -sf "$(command -v sed)" "$(command -v make)" "$(command -v find)" "$(command -v grep)" "$scratch/bin"
    shift
    PATH=$scratch/bin "$@"
}
check "Ubuntu 24.04's KiCad is refused before it is installed" \
    gives 2 'this system has 7.0.11' offered 7.0.11+dfsg-1build4 make fabrication
check 'and the ready files are offered' grep -q $hardware "$scratch/said"
check "Debian 13's will do for ordering" offered 9.0.2+dfsg-1 board/handheld/tools/kicad_fits.sh 6 9
check 'but not for the checks' gives 2 'needs KiCad 6,' offered 9.0.2+dfsg-1 make hardware-check
