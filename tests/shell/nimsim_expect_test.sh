#!/bin/sh
# Expectations fail when they should, and say where. tests/scenarios/both shows them holding.
. tests/shell/tap.sh

cp "$BUILD/uno/nim.hex" "$scratch/alone.hex"
cd "$scratch" || exit

# run 'LINE;LINE...' OPTION...
run() {
    printf '%s\n' "$1" | tr ';' '\n' >s.nim
    shift
    "$nimsim" "$@" s.nim
}

nim_2k='press 1###'
numbers='press 31 2 100# 11# 1 ##' # against the machine
for size in 20x4 16x2; do
    # unmet NAME PATTERN SCRIPT
    unmet() {
        check "$size: $1" gives 1 "$2" run "$3" --size $size
    }
    unmet 'a wrong row' 'the board 7 7 7 7 7 7 6, but it is 7 7 7 7 7 7 7$' "$nim_2k;expect-board 7 7 7 7 7 7 6"
    unmet 'too few rows, even in the middle of a drawing' 'but it is 7 7 7 7 7 7 7$' "$nim_2k;down 2;expect-board 7 7 7"
    unmet 'too many' 'but it is 100 11$' "$numbers;expect-board 100 11 0"
    unmet 'a row half way through a move' 'but it is 7 2 7' "$nim_2k 25;expect-board 7 4 7 7 7 7 7"
    unmet 'a heap' 'but it is 21$' 'press 613#;expect-board 15 6'
    unmet 'a menu is no board' 'there is none' 'expect-board 1'
    unmet "nor is a hint's binary" 'there is none' "$nim_2k A;expect-board 111 111 111 111 111 111 111"
    unmet 'even where all is even' 'there is none' 'press 31 2 9# 9# 1 ## A;expect-board 1001 1001'
    unmet 'or where the rule changes' 'there is none' 'press 32 2 9# 1# 1 ## A;expect-board 1001 1'
    unmet 'nor a unit that is off' 'there is none' "$nim_2k;wait 3600000;expect-board 7 7 7 7 7 7 7"
    unmet 'the wrong player' "expected player 2's turn, but .* player 1's" "$nim_2k;expect-turn 2"
    unmet 'no machine between friends' "but .* player 1's" "$nim_2k;expect-turn you"
    unmet 'no friend against the machine' 'but .* your turn' "$numbers;expect-turn 1"
    unmet 'the machine has no turn yet' 'but .* your turn' "$numbers;expect-turn machine"
    unmet 'nobody has one at the menu' nobody "$nim_2k D;expect-turn 1"
    unmet 'nor once the game is over' nobody "$nim_2k 17 27 37 47 57 67 76;expect-turn 2"
done

check 'a board of eight rows' gives 2 'at most 7 rows' run 'expect-board 1 1 1 1 1 1 1 1'
check 'a row too large' gives 2 "'2001' is not" run 'expect-board 2001'
check 'commas' gives 2 "'7,7' is not" run 'expect-board 7,7'
check 'a name for a turn' gives 2 "'ONE' is not 1, 2, you or machine" run 'expect-turn ONE'
check 'no symbols' gives 2 'expect-board needs the .* .elf' run 'expect-board 7' --image alone.hex

# marks COLUMN TEXT, against the row "2@@@@@@@    6@@@@@@@".
marks() {
    gives 1 "^ \{$1\}^ row 2 first differs in column $1\$" run "$nim_2k;expect-row 2 $2" &&
        [ "$(tail -n 2 said | head -n 1)" = ' 2●●●●●●●    6●●●●●●●' ]
}
check 'expect-row marks the first cell' marks 1 '3@@@@@@@ 6@@@@@@@'
check 'a cell after objects' marks 8 '2@@@@@@ 6@@@@@@@'
check 'the start of a gap' marks 9 '2@@@@@@@@ 6@@@@@@@'
check 'a cell after a gap' marks 13 '2@@@@@@@  7@@@@@@@'
check 'what the text leaves out' marks 13 '2@@@@@@@'
check 'a space that counts' marks 10 '"2@@@@@@@ 6@@@@@@@"'
check 'the end of the row' marks 21 '2@@@@@@@ 6@@@@@@@@'

check 'expect-not with too long a text' gives 0 '^s.nim:2: warning: this can never fail: .* 21 cells' \
    run 'wait 1;expect-not 123456789 123456789 1'
check 'or too long for the 16 x 2' gives 0 'a row has 16' run 'expect-not 123456789 1234567' --size 16x2
check 'or with too many spaces that count' gives 0 '21 cells' run 'expect-not "1                   2"'
for character in é '{' '~' '|' ⑧ '…'; do
    check "or with $character" gives 0 "never fail: the LCD has no '$character'" run "expect-not a${character}8"
done

is_quiet() {
    run 'expect-not 123456789     123456789X;expect-not @{1}●③▀█░_!<>@@@@@@{7}{7}{7}' 2>&1 | tee said && [ ! -s said ]
}
check 'no warning for what just fits' is_quiet
