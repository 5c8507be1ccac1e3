#!/bin/sh
# --record: play in a terminal, and have the script replay it to the nanosecond.
. tests/shell/tap.sh
. tests/shell/tmux.sh

rig=$(realpath "$BUILD/tests/recording_rig")
hex=$(realpath "$BUILD/uno/nim.hex")
cd "$scratch" || exit

# The trace has the time of every edge on every pin.
replays_any_play() {
    for seed in $(seq "$((${SOAK:-1} * 6))"); do
        "$rig" "$hex" "$seed" "$seed.nim" played.vcd && "$nimsim" --seed "$seed" --vcd again.vcd "$seed.nim" &&
            cmp played.vcd again.vcd || return
    done
}
check 'seeded play, with an idle hour' replays_any_play

# record NAME OPTION...
record() {
    name=$1
    shift
    start "--record $scratch/$name.nim --vcd $scratch/$name.vcd $*"
}

replays() {
    terminal send-keys q && shows 'To replay it: nimsim' && shows 'restored 2' && cat "$1.nim" || return
    # shellcheck disable=SC2046 # a word for each option
    "$nimsim" $(sed -n '1s/^# Recorded on: nimsim//p' "$1.nim") --vcd again.vcd "$1.nim" >said 2>&1
    status=$?
    cat said
    [ $status = 0 ] && [ ! -s said ] && cmp "$1.vcd" again.vcd
}

# The easy machine moves by chance, which comes from the timing of the keys.
plays_the_machine() {
    record chance --seed 7 && terminal send-keys n 3 1 3 9 Enter 7 Enter 5 Enter 1 Enter Enter n &&
        shows '2 so far' && terminal send-keys 1 2 Enter && shows 'TOOK' &&
        terminal send-keys n 2 1 Enter n h Enter n && shows '5 so far' && terminal send-keys p n t n 1 2 &&
        replays chance && grep -x 'expect-board 9 7 5' chance.nim && grep -x 'expect-turn you' chance.nim &&
        grep -x 'hold # 1400' chance.nim && [ "$(grep -c '^expect-row' chance.nim)" = 28 ]
}
check 'chance, a hold, a power cut and the self-test' plays_the_machine

notes_the_screen() {
    record small --size 16x2 --lcd i2c && terminal send-keys 1 Enter Enter Enter 2 3 n && shows '1 so far' &&
        terminal send-keys -l "$(printf '\033[A')" && terminal send-keys 4 n && replays small &&
        grep '^expect-row 1 ".*{[1-7]}' small.nim || return
    sed 's/^press 2$/press 1/' small.nim >changed.nim
    gives 1 expected "$nimsim" --size 16x2 --lcd i2c changed.nim
}
check 'on the 16 x 2, where the notes catch a change' notes_the_screen

sleeps() {
    record off --board handheld && terminal send-keys l d n && shows 'Switched off' &&
        terminal send-keys 1 n && replays off
}
check 'the handheld, switched off and on' sleeps
check 'the game that play keeps is left alone' test ! -e "$XDG_STATE_HOME"

# refuses PATTERN OPTION...
refuses() {
    pattern=$1
    shift
    terminal send-keys "clear; cd $scratch; $nimsim $*; echo status \$?" Enter && shows "$pattern" && shows 'status 2'
}
never_overwrites() {
    : >empty && ln -s nowhere link && cp off.nim copy &&
        refuses 'will not write over off.nim' --record off.nim && cmp off.nim copy &&
        refuses 'will not write over empty' --record empty && [ ! -s empty ] &&
        refuses 'will not write over link' --record link && [ ! -e nowhere ]
}
check 'it never overwrites a file' never_overwrites

leaves_nothing() {
    refuses 'is the recording' --record new --vcd new && [ ! -e new ]
}
check 'play that never begins leaves no script' leaves_nothing
check 'not with a script' gives 2 'is for play' "$nimsim" --record new off.nim
check 'nor from a saved game' gives 2 'starts blank' "$nimsim" --record new --eeprom game
check 'nor under gdb' gives 2 'cannot go with --gdb' "$nimsim" --record new --gdb 1234
