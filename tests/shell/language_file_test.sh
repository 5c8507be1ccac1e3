#!/bin/sh
# What the build makes of a translator's file: it folds it, falls back to English, or says why not.
. tests/shell/tap.sh

catalogue=firmware/text/nim.pot
words=$BUILD/languages
file=$scratch/zz.po

# start [FOLDS]: a file with only its header, which is lines 1 and 2.
start() {
    printf '%s\n' 'msgid ""' "msgstr \"Content-Type: text/plain; charset=UTF-8\\nX-Fold: ${1-}\\n\"" >"$file"
}

# add CONTEXT TEXT [FLAG]: takes the English from the template. The first entry's msgstr is on line 7.
add() {
    english=$(msggrep --no-wrap --msgctxt -e "^$1\$" "$words/template.pot" |
        sed -n '/^msgctxt/,/^msgstr/{/^msgctxt/d;/^msgstr/d;s/^msgid //;s/^"//;s/"$//;p;}' | tr -d '\n')
    printf '\n#, %s\nmsgctxt "%s"\nmsgid "%s"\nmsgstr "%s"\n' "${3-no-wrap}" "$1" "$english" "$2" >>"$file"
}

# pack COMMAND LCD
pack() {
    "$words/packer-$2" "$1" "$catalogue" "$file"
}

# carries LCD NAME FORM...: those, and no others.
carries() {
    pack forms "$1" >"$scratch/forms" || return
    name=$2
    shift 2
    sed -n "/^msgctxt \"$name [0-9]*\"/{n;s/^msgid \"//;s/\"\$//;p;}" "$scratch/forms" >"$scratch/carried"
    printf '%s\n' "$@" | diff - "$scratch/carried"
}

# ---- Folding ----

# folds FOLDS TEXT FOLDED
folds() {
    start "$1"
    add RIGHT "$2"
    check "folds ${2%%\\*}" carries 20x4 RIGHT "$3"
}
folds 'äÄ=AE öÖ=OE üÜ=UE' 'Äpfel süß\ngrößer' 'AEPFEL SUESS\nGROESSER'
folds 'üÜ=U' '¿Cuál? ¡Pingüino!' 'CUAL? PINGUINO.'
# shellcheck disable=SC1112 # the curly apostrophe is what is being tested
folds '' 'L’œuf « à » ça…' 'L\"OEUF \" A \" CA...'
folds 'é=ee' 'é É' 'EE E'
start 'äÄ=AE'
add RIGHT 'Wär'
sed -i 's/$/\r/' "$file"
check "Windows' line ends" carries 20x4 RIGHT WAER

# ---- Falling back ----

entries=$(grep -c '^msgctxt' "$catalogue")
start
add RIGHT 'Bien'
add YOU_WIN_BOARD 'Too long for any screen, with a {colour} and ñ' fuzzy
add WON ''
add STREAK 'Racha {score}' && sed -i 's/^msgid "STREAK/msgid "ONCE IT SAID/' "$file"
check 'a fuzzy entry is in English' carries 20x4 YOU_WIN_BOARD 'YOU WIN.'
check 'and an empty one' carries 20x4 WON 'WON {digit}/3'
check 'and one for an older wording' carries 20x4 STREAK 'STREAK {score}  BEST {other_score}'
check 'the build counts them' gives 0 \
    "zz.po: $((entries - 1)) of $entries entries fall back to English ($((entries - 2)) missing, 1 fuzzy)" \
    pack tally 20x4
start
add ASK_NAME_1 'Nombre 1?'
check "the two players' questions fall back together" carries 20x4 ASK_NAME_1 'NAME-PLAYER 1?'

# ---- Forms ----

start
add ASK_WHO_IS_FIRST 'Yo o tú?'
check 'a short translation does not oust the brief entry' carries 16x2 ASK_WHO_IS_FIRST 'YOU MOVE FIRST?'
start
add BACK '{key} Retourner|{key} Fin'
check 'each pane has the first form that fits' carries 20x4 BACK '{key} RETOURNER' '{key} FIN'
check 'and an LCD carries no others' carries 16x2 BACK '{key} RETOURNER'

# refuses WHAT LCD MESSAGE CONTEXT TEXT
refuses() {
    start
    add "$4" "$5"
    check "refuses $1" gives 1 "zz.po:7: $4: .*$3" pack tables "$2"
}
refuses 'what is too wide' 20x4 '20x4: it is 21 wide.* 20 x 1' ASK_OPPONENT 'Twenty-one characters'
refuses 'what is too wide for the 16 x 2' 16x2 '16x2: it is 17 wide.* 16 x 1' ASK_OPPONENT 'Seventeen letters'
check 'which the 20 x 4 takes' pack tables 20x4
refuses 'what is too wide for the shield' shield "shield's 16x2: it is 9 wide.* 8 x 1" TAKE_TO_WIN 'To a win:'
refuses 'what folding makes too wide' 16x2 '17 wide' ASK_OPPONENT 'Sixteen letterß?'
refuses 'what a long name makes too wide' 16x2 '17 wide' STARTS '{name} to start?'
refuses 'a line too many' 20x4 '4 lines.* 20 x 3' RIGHT 'a\nb\nc\nd'
refuses 'a long form, though a brief one follows' 20x4 '21 wide' ASK_WHO_IS_FIRST 'Twenty-one characters'
refuses 'more than the display file has room for' 16x2 '12 wide.* 11 x 1' LISTING_AGAIN 'Twelve chars'
refuses 'any form over a stated width' 20x4 '10 wide.* 9 x 1' YOUR_SCORE 'Points {score}|P {score}'
refuses 'a lost placeholder' 20x4 '20x4.*lacks {row}' ASK_SIZE 'Size?'
refuses 'another placeholder' 16x2 '16x2.*has {digit}' ASK_SIZE '{row} {digit}?'
refuses 'a translated placeholder' 20x4 'has {fila}' ASK_SIZE '{fila}?'
refuses 'a form with no key' 20x4 'lacks {key}' BACK '{key} Retourner|Fin'
refuses 'an empty form' 20x4 'empty' RIGHT 'Bien|'
refuses 'marks that have moved' 20x4 'start with {bits}' MARKED_ODD 'Odd {bits}'
refuses 'a line that the widest marks would make too long' 20x4 'over 20 wide' MARKED_ODD '{bits} nicht gerade|{bits}'
refuses 'a table with no room for its key' 20x4 '19 wide.* 16 x 1' PERFECT_SCORES 'Profi   {wins}     {losses}'
refuses 'a singular with nothing to count' 20x4 'only for an entry with {count}' RIGHT '[1]Un|Deux'
refuses 'a singular with no plural' 20x4 'a form for other counts' KEY_COUNT '[1]Une {taken}'
refuses 'what it cannot fold' 20x4 'lacks "ñ"' RIGHT 'Señal'
refuses 'a letter that languages fold differently' 20x4 'lacks "ä".*X-Fold' RIGHT 'Bär'
refuses 'an accent that is apart' 20x4 'apart from its letter' RIGHT "$(printf 'Si\314\201')"

start
add ASK_NAME_2 'Dos?'
add ASK_NAME_1 'Primero?'
check 'refuses a question that another would show through' gives 1 'zz.po:7: .*cover' pack tables 20x4
start 'ä AE'
check 'a bad X-Fold' gives 1 'X-Fold has "ä"' pack tables 20x4
start
sed -i 's/UTF-8/ISO-8859-1/' "$file"
check 'another encoding' gives 1 'save it as UTF-8' pack tables 20x4
start
sed -i '1s/^/\xEF\xBB\xBF/' "$file"
check 'a byte-order mark' gives 1 'byte-order mark' pack tables 20x4

# ---- Through make ----

in_scratch() {
    make BUILD="$BUILD" LANGUAGES="$scratch" "$@"
}

starts_a_language() {
    rm "$file" && in_scratch language LOCALE=zz && msgfmt --check -o /dev/null "$file" &&
        gives 0 "$entries of $entries entries" pack tally 20x4
}
check 'make language starts a file that msgfmt accepts' starts_a_language
check 'and never replaces one' gives 2 'there already' in_scratch language LOCALE=zz

says_what_is_needed() {
    [ "$(grep -c '^#\. Where: ..*: ' "$file")" -eq "$entries" ] &&
        [ "$(grep -c '^#\. Room on the 20x4: ' "$file")" -eq "$entries" ] &&
        [ "$(grep -c '^#\. Room on the 16x2: ' "$file")" -eq "$entries" ]
}
check 'each entry says where it shows, and its room' says_what_is_needed

brings_up_to_date() {
    start
    add RIGHT 'Bien'
    in_scratch languages && says_what_is_needed && carries 20x4 RIGHT BIEN
}
check 'make languages adds entries, and keeps the words' brings_up_to_date

start
add ASK_OPPONENT 'Seventeen letters'
check 'either LCD stops the build' gives 2 'zz.po:7: .*16x2: it is 17 wide' in_scratch firmware LOCALE=zz
rm -rf "${words:?}/zz"
check 'an unknown language' gives 2 "one of en de es.*make language LOCALE=xx" make firmware LOCALE=xx
check 'a code that is no code' gives 2 'a code such as' make language LOCALE=../x
