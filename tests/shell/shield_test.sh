#!/bin/sh
# The shield in make, in nimsim's options and scripts, and in the terminal.
. tests/shell/tap.sh
. tests/shell/tmux.sh

# run SCRIPT OPTION...
run() {
    script=$1
    shift
    printf '%b\n' "$script" | "$nimsim" "$@" -
}

check 'another image shorts D10' gives 1 'D10 was driven high' \
    run 'wait 100' --board shield --image "$BUILD/uno-16x2/nim.hex"
check 'buttons go by name or letter, in any case' run 'press UP d Lr\nhold Select 60\nexpect ALL 5' --board shield
check 'a key is no button' gives 2 "'1' is not up, down, left, right or select" run 'press up 1' --board shield
check 'only one is held' gives 2 "'ud' is not one key" run 'hold ud 100' --board shield
check 'it has no ribbon' gives 2 'needs a board with a keypad' run 'ribbon 87654321' --board shield
check 'an uno has no ladder' gives 2 'needs --board shield' run 'ladder clone'
check 'it has no keypad' gives 2 'no keypad' run show --board shield --keypad 4x4
check 'no other LCD' gives 2 'only a parallel 16x2' run show --board shield --size 20x4
check 'no backpack' gives 2 'only a parallel 16x2' run show --board shield --lcd i2c
check 'and no other pins' gives 2 'for the uno board' run show --board shield --pins board/uno/tutorial.pins
check 'make refuses the other LCD too' gives 2 'not for the shield' make firmware BOARD=shield LCD=20x4

# The other images leave the levels alone, and the shield's takes up their game.
shares_a_save() {
    set -- --eeprom "$scratch/eeprom"
    run 'press 1### 23' "$@" && run 'press udlrs s\nexpect-board 7 4 7 7 7 7 7\npress s' --board shield "$@" &&
        run 'expect-board 6 4 7 7 7 7 7\npress 31' "$@" && run 'expect-board 6 4 6 7 7 7 7' --board shield "$@"
}
check 'a save goes between the shield and the uno' shares_a_save

no_screen_asks() {
    ! grep -rn 'BOARD_HAS_BUTTONS\|FIVE_BUTTONS\|buttons/' firmware/screens
}
check 'no screen asks which board it is on' no_screen_asks

plays_in_the_terminal() {
    start "--board shield --record $scratch/played.nim" && shows 'PRESS UP' && shows '\[select\]' &&
        terminal send-keys Up Down Left Right Enter Enter Down && shows '▶ COMPUTER' &&
        terminal send-keys Enter Enter Enter Enter Enter Right Up && shows 'TAKE 2?  oooxx' &&
        terminal send-keys Space && shows '▶ HINT' && terminal send-keys n q && shows 'restored 2' &&
        grep '{>} HINT' "$scratch/played.nim" && "$nimsim" --board shield "$scratch/played.nim"
}
check 'the arrows and Enter play it, and the recording replays' plays_in_the_terminal
