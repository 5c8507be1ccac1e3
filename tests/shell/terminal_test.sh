#!/bin/sh
# Play in the terminal.
. tests/shell/tap.sh
. tests/shell/tmux.sh

plays() {
    start && shows '1 NIM 2K' && terminal send-keys 1 Enter Enter Enter 5 BSpace 2 3 &&
        shows '| 2●●●●  ' && shows 'TWO ROW? |' && shows '| 2  O O O O *$' && shows '|YOUR TURN,TWO'
}
check 'plays, with the ZX81 screen beside the LCD' plays

switches_off() {
    terminal send-keys l d && shows 'Switched off' && terminal send-keys 1 && shows 'TWO ROW? |'
}
check 'a long press' switches_off

cycles_power() {
    terminal send-keys 4 && shows '4 HOW MANY' && terminal send-keys p && shows 'TWO ROW? |'
}
check 'a power cycle' cycles_power

# Ctrl-Left, the console's F1, rxvt's Shift-Delete, Alt-1, a report, and F2, which ends in Q.
ignores_sequences() {
    terminal send-keys -l "$(printf '\033[1;5D\033[[A\033[3$\0331\033]11;rgb:1/2/3\007\033OQ\033O5D4')" &&
        shows '4 HOW MANY' && shows '| 1●●●●●●●' && terminal send-keys BSpace && shows 'TWO ROW? |'
}
check 'escape sequences do nothing' ignores_sequences

has_a_pad() {
    terminal send-keys KP1 && shows '1 HOW MANY' && terminal send-keys 'KP*' && shows 'TWO ROW? |' &&
        terminal send-keys -l "$(printf '\033Oq')" && shows '1 HOW MANY' &&
        terminal send-keys -l "$(printf '\033Oj')" && shows 'TWO ROW? |'
}
check 'the numeric pad types digits, in either of its modes' has_a_pad

refuses_a_second() {
    terminal new-window "$nimsim; sleep 60" && shows 'another nimsim' && terminal kill-window
}
check 'a second window is refused' refuses_a_second

resumes() {
    terminal send-keys 1 7 q && shows 'restored 2' && start && shows 'ONE ROW? |' &&
        [ "$(ls "$XDG_STATE_HOME/nimsim")" = uno.eeprom ]
}
check 'quitting keeps the game, to the last key' resumes

survives() {
    kill -s "$1" "$(cat "$scratch/pid")" && shows 'restored 2' && start
}
for signal in TERM HUP ABRT; do
    check "SIG$signal leaves the terminal as it was" survives "$signal"
done

has_three_columns() {
    terminal send-keys q && shows 'restored 2' && start '--keypad 4x3' && shows '\[1\]  \[2\]  \[3\]  *|' &&
        terminal send-keys d 4 && shows '4 HOW MANY'
}
check 'a 4x3 keypad has no letters' has_three_columns

# A custom game asks for a number, with the cursor after it.
shows_the_cursor() {
    terminal send-keys q && shows 'restored 2' && start "--eeprom $scratch/new" &&
        terminal send-keys 3 1 3 && shows '7_' && terminal capture-pane -pe | grep "7$(printf '\033')\[7m.*_"
}
check 'the cursor is in reverse' shows_the_cursor

stops_waiting() {
    terminal send-keys q && shows 'restored 2' && start "--gdb $((30000 + $$ % 2000))" &&
        shows 'Waiting for gdb' && kill "$(cat "$scratch/pid")" && shows 'restored 2' &&
        start "--gdb $((30000 + $$ % 2000))" && shows 'Waiting for gdb' && terminal send-keys q &&
        shows 'restored 2'
}
check 'a signal or Q ends the wait for gdb' stops_waiting
