#!/bin/sh
# nimsim destroys no file, and never ends well with its output lost.
. tests/shell/tap.sh

cp "$BUILD/uno/nim.hex" "$scratch/image"
cp tests/data/*.eeprom "$scratch"
cd "$scratch" || exit
echo show >show

# run 'printf format' OPTION...
run() {
    # shellcheck disable=SC2059 # the script is the format
    printf "$1" >script
    shift
    "$nimsim" "$@" script
}

# spares FILE PATTERN COMMAND...: it is refused, and the file is as it was.
spares() {
    file=$1
    shift
    cp "$file" copy && gives 2 "$@" && cmp "$file" copy
}

echo 'press 1' | tee game.nim >game.txt
ln -s game.nim link
ln show second-name
for log in --vcd --tones; do
    check "$log with its name forgotten" spares game.nim 'name missing' "$nimsim" $log game.nim
    check "$log likewise, whatever the script is called" spares game.txt 'name missing' "$nimsim" $log game.txt
    check "$log likewise, before another script" spares game.nim 'name missing' "$nimsim" $log link show
    check "$log over the script" spares show 'is the script' "$nimsim" $log second-name show
    check "$log over the image" spares image 'is the image' "$nimsim" $log image --image image show
    check "$log to a full disc" gives 2 'No space' run 'press 1\nwait 100' $log /dev/full
done
check 'both logs to one file' gives 2 'is the trace' "$nimsim" --vcd both --tones both show
check 'a log over an earlier one' "$nimsim" --vcd both --tones /dev/null show

run 'press 1###23' --eeprom game
check 'a log over the EEPROM' spares game 'is the EEPROM' "$nimsim" --eeprom game --vcd game show
check 'a screenshot over the EEPROM' spares game 'is the EEPROM' run 'screenshot game' --eeprom game
check 'a screenshot over a script' spares game.nim 'looks like a script' run 'screenshot game.nim'

cp game locked
chmod a-w locked
check 'a read-only EEPROM file' spares locked read-only run 'press 45' --eeprom locked
check 'a read-only log' spares locked read-only "$nimsim" --tones locked show

copies_text() {
    yes 'Dear diary' | head -c 1024 | tee diary >before && chmod 600 diary &&
        gives 0 'diary holds no save .* kept as diary.bak$' run 'press 1###' --eeprom diary &&
        cmp before diary.bak && ! cmp before diary && [ "$(stat -c %a diary.bak)" = 600 ] &&
        run 'expect-turn 1' --eeprom diary 2>said && [ ! -s said ]
}
check 'an EEPROM file that holds no save is copied first, once' copies_text

keeps_earlier_copies() {
    head -c 1024 /dev/zero >diary && gives 0 'diary.bak2$' run 'press 1###' --eeprom diary &&
        cmp before diary.bak && cp before diary && gives 0 'diary.bak$' run show --eeprom diary && [ ! -e diary.bak3 ]
}
check 'an earlier copy is neither replaced nor repeated' keeps_earlier_copies

long_name=$(printf %0255d 0)
cp before "$long_name"
check 'with no copy it is left alone' spares "$long_name" 'left as it is' run 'press 1###' --eeprom "$long_name"

needs_no_copy() {
    run show --eeprom "$1" 2>said && [ ! -s said ] && [ ! -e "$1.bak" ]
}
head -c 1024 /dev/zero | tr '\0' '\377' >blank.eeprom
cp game latest.eeprom
# That fixture still has a bay of format 1, so one of its own is also tried alone.
{ head -c 192 format-2.eeprom | tail -c 96 && head -c 928 blank.eeprom; } >bay-of-2.eeprom
for file in *.eeprom; do
    check "$file needs no copy" needs_no_copy "$file"
done

# It follows the advice that it is given.
converts_hex() {
    objcopy -I binary -O ihex game dump.eep && spares dump.eep 'Intel hex.*eeprom:r:FILE:r' run show --eeprom dump.eep &&
        sed -n 's/.* \(objcopy .*\) HEX_FILE FILE$/\1 dump.eep raw/p' said | sh && cmp game raw
}
check 'a dump in Intel hex' converts_hex
{ head -n 22 dump.eep && yes ''; } | head -c 1024 >just-so.eep
check 'even one of 1,024 bytes' spares just-so.eep 'Intel hex' run show --eeprom just-so.eep

follows_links() {
    ln -s far near && run 'press 1###' --eeprom near && ln far twin && run 'press 23' --eeprom near &&
        [ -L near ] && run 'expect TWO ROW?' --eeprom twin
}
check 'the EEPROM is written through links, even to a file yet to be made' follows_links

keeps_link() {
    ln -s /dev/full full.png && gives 2 'No space' run 'screenshot full.png' && [ -L full.png ]
}
check 'a failed screenshot does not delete a link' keeps_link

without_room() (
    ulimit -f 1
    "$nimsim" "$@"
)
fails_cleanly() {
    echo precious >old.png
    echo 'screenshot old.png' >old && spares old.png 'too large' without_room old &&
        echo 'screenshot new.png' >new && gives 2 'too large' without_room new && [ ! -e new.png ]
}
check 'a failed screenshot keeps the old file, and leaves no new one' fails_cleanly

to_full_disc() {
    "$nimsim" "$@" >/dev/full
}
to_nowhere() {
    "$nimsim" "$@" >&-
}
check 'output to a full disc' gives 2 'cannot write the output' to_full_disc show
check 'help to a full disc' gives 2 'cannot write the output' to_full_disc --help
check 'closed output does not land in a file' spares game 'cannot write the output' to_nowhere --eeprom game show

keeps_the_move() {
    printf 'press 1###23\nshow\n' >script
    gives 2 'cannot write' to_full_disc --eeprom moved script && run 'expect TWO ROW?' --eeprom moved
}
check 'lost output does not lose the game' keeps_the_move

# Leaves nimsim, as $!, in the middle of a script that would take hours.
start_long_script() {
    rm -f long out
    { printf 'press 1###23\nawait 2000 TWO ROW?\nshow\n' && yes 'hold 5 60000' | head -n 90000; } >script
    "$nimsim" --eeprom long script >out 2>&1 &
    for _ in $(seq 600); do
        grep -qs 'ROW?' out && return
        sleep 0.05
    done
    kill -s KILL $!
    return 1
}

is_interrupted() {
    start_long_script && kill -s "$1" $! || return
    wait $!
    [ $? = 2 ] && grep 'script:[0-9]*: interrupted' out && run 'expect TWO ROW?' --eeprom long
}
for signal in INT TERM; do
    check "SIG$signal in a script keeps the output and the game" is_interrupted $signal
done

refuses_a_second() {
    start_long_script || return
    gives 2 'another nimsim' "$nimsim" --eeprom long show
    refused=$?
    kill -s KILL $!
    wait $!
    [ $refused = 0 ] && "$nimsim" --eeprom long show
}
check 'one nimsim at a time has an EEPROM file, and leaves no lock behind' refuses_a_second
